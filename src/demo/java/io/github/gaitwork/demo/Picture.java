package io.github.gaitwork.demo;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** One frame from above, whole and close up, over the character's timelines. */
final class Picture {
    static final int MARGIN = 24;
    static final int WIDTH = 2 * MapPanel.SIDE + 3 * MARGIN;

    private static final int TIMELINE_TOP = MapPanel.SIDE + 130;
    private static final int HEIGHT = TIMELINE_TOP + 220;

    private Picture() {}

    /** Writes a PNG, and returns whether there was a font to label it with. */
    static boolean write(Flight flight, Timeline timeline, Path file) throws IOException {
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        new MapPanel(canvas, flight, mostTellingFrame(flight)).draw();
        new TimelinePanel(canvas, timeline, TIMELINE_TOP).draw();
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(canvas.image, "png", out);
        }
        return canvas.hasFont;
    }

    /** The frame with the most shadows cast from off screen. */
    private static int mostTellingFrame(Flight flight) {
        return IntStream.range(0, Flight.FRAMES)
                .boxed()
                .max(Comparator.comparingInt(
                        frame -> flight.cull(frame).shadowOnly().size()))
                .orElseThrow();
    }
}
