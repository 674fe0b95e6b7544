package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** One frame in rows: through the camera if there are occluders, then from above, over the character's timelines. */
final class Picture {
    static final int MARGIN = 24;
    static final int WIDTH = 3 * MapPanels.HEIGHT + 4 * MARGIN;

    private static final int TIMELINE_HEIGHT = 220;

    private Picture() {}

    /** Writes a PNG, and returns whether there was a font to label it with. */
    static boolean write(Flight flight, Timeline timeline, Path file) throws IOException {
        int mapsTop = flight.hasOccluders() ? ScreenPanels.HEIGHT + Panel.CAPTIONS : 0;
        int timelineTop = mapsTop + MapPanels.HEIGHT + Panel.CAPTIONS + 2 * MARGIN;
        Canvas canvas = new Canvas(WIDTH, timelineTop + TIMELINE_HEIGHT);
        Frame frame = mostTellingFrame(flight);
        if (flight.hasOccluders()) {
            new ScreenPanels(flight, frame).draw(canvas, 0);
        }
        new MapPanels(flight, frame).draw(canvas, mapsTop);
        new TimelinePanel(canvas, timeline, timelineTop).draw();
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(canvas.image, "png", out);
        }
        return canvas.hasFont;
    }

    private static Frame mostTellingFrame(Flight flight) {
        return IntStream.range(0, Flight.FRAMES)
                .mapToObj(flight::frame)
                .max(Comparator.comparingDouble(frame -> interest(flight, frame)))
                .orElseThrow();
    }

    /**
     * High where much is drawn while much else is hidden or, with no occluders, casts shadows from off screen. That rules
     * out a camera which faces a wall, or looks over them all.
     */
    private static double interest(Flight flight, Frame frame) {
        DrawLists lists = frame.lists();
        if (!flight.hasOccluders()) {
            return (double) frame.drawn().length * lists.shadowOnly().size();
        }
        double hiddenOnScreen = IntStream.of(frame.inFrustum())
                .filter(frame::isHidden)
                .mapToDouble(id ->
                        apparentHeight(flight.world.bounds(id), frame.pose().eye()))
                .sum();
        return frame.drawn().length * hiddenOnScreen;
    }

    /** In radians, and capped so that a few large boxes do not outweigh many small ones. */
    private static double apparentHeight(Aabb box, Vec3 eye) {
        double distance = Math.hypot(box.minX() - eye.x(), box.minZ() - eye.z());
        return Math.min(0.1, Math.atan2(box.maxY() - box.minY(), distance));
    }
}
