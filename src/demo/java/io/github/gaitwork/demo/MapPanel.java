package io.github.gaitwork.demo;

import static io.github.gaitwork.demo.Picture.MARGIN;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.demo.CameraPath.Pose;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** The scene from above, with +X to the right and +Z down, coloured by one frame's visibility. */
final class MapPanel {
    static final int SIDE = 664;
    static final Color CAMERA = new Color(0x4cc2ff);
    static final Color SHADOW_ONLY = new Color(0xffa230);

    private static final Color CULLED = new Color(0x4b525d);
    private static final Color SUN = new Color(0xffe066);
    private static final Color[] CASCADES = {
        new Color(0xff6b81), new Color(0xc792ff), new Color(0x6ee7a0), new Color(0xf4f07a)
    };
    private static final int TOP = 44;

    private final Canvas canvas;
    private final Flight flight;
    private final int frame;
    private final Pose pose;
    private final DrawLists lists;

    MapPanel(Canvas canvas, Flight flight, int frame) {
        this.canvas = canvas;
        this.flight = flight;
        this.frame = frame;
        pose = flight.poses.get(frame);
        lists = flight.cull(frame);
    }

    void draw() {
        Aabb core = flight.path.core;
        String title = String.format(
                Locale.ROOT, "From above: %s, %,d objects, frame %d", flight.name, flight.objects.size(), frame);
        drawMap(
                title,
                MARGIN,
                (core.minX() + core.maxX()) / 2,
                (core.minZ() + core.maxZ()) / 2,
                flight.path.size * 1.15);
        double ahead = pose.cascades().get(2).far() * 0.45;
        drawMap(
                "Close-up of the nearer cascades",
                2 * MARGIN + SIDE,
                pose.eye().x() + ahead * Math.cos(pose.heading()),
                pose.eye().z() + ahead * Math.sin(pose.heading()),
                ahead * 4);
        drawLegend(TOP + SIDE + 28);
    }

    private void drawMap(String title, int left, double centreX, double centreZ, double span) {
        AffineTransform toPixels = AffineTransform.getTranslateInstance(left + SIDE / 2.0, TOP + SIDE / 2.0);
        toPixels.scale(SIDE / span, SIDE / span);
        toPixels.translate(-centreX, -centreZ);
        Rectangle2D area = new Rectangle2D.Double(left, TOP, SIDE, SIDE);
        canvas.text(title, left, TOP - 14, Canvas.INK);
        canvas.fill(area, Canvas.PANEL);
        canvas.clipped(area, () -> {
            drawObjects(toPixels, area);
            drawCamera(toPixels);
            drawSun(left + 44, TOP + 44);
        });
    }

    /** Large footprints go first and are faint, so that a floor or a roof hides nothing. */
    private void drawObjects(AffineTransform toPixels, Rectangle2D area) {
        record Footprint(Rectangle2D box, Color color) {
            double size() {
                return Math.sqrt(box.getWidth() * box.getHeight());
            }
        }
        IntStream.range(0, flight.objects.size())
                .mapToObj(id -> new Footprint(footprint(flight.objects.get(id).bounds(), toPixels), color(id)))
                .filter(print -> print.box().intersects(area))
                .sorted(Comparator.comparingDouble(Footprint::size).reversed())
                .forEach(print -> {
                    Rectangle2D box = print.box().createIntersection(area);
                    canvas.fill(box, faded(print.color(), Math.min(1, Math.pow(12 / print.size(), 1.4))));
                    if (print.size() > 12) {
                        canvas.outline(box, faded(print.color(), Math.min(1, 30 / print.size())), 1);
                    }
                });
    }

    /** At least a pixel each way, so that small and flat objects show. */
    private static Rectangle2D footprint(Aabb box, AffineTransform toPixels) {
        double[] corners = {box.minX(), box.minZ(), box.maxX(), box.maxZ()};
        toPixels.transform(corners, 0, corners, 0, 2);
        return new Rectangle2D.Double(
                corners[0], corners[1], Math.max(1, corners[2] - corners[0]), Math.max(1, corners[3] - corners[1]));
    }

    private Color color(int id) {
        return switch (lists.visibility(id)) {
            case CAMERA -> CAMERA;
            case SHADOW_ONLY -> SHADOW_ONLY;
            case CULLED -> CULLED;
        };
    }

    private void drawCamera(AffineTransform toPixels) {
        Path2D lap = new Path2D.Double();
        lap.moveTo(pose.eye().x(), pose.eye().z());
        for (int i = 1; i <= Flight.FRAMES; i++) {
            Vec3 eye = flight.poses.get((frame + i) % Flight.FRAMES).eye();
            lap.lineTo(eye.x(), eye.z());
        }
        canvas.outline(toPixels.createTransformedShape(lap), faded(Canvas.INK, 0.4), 1.2f);

        AffineTransform fromView = new AffineTransform(toPixels);
        fromView.translate(pose.eye().x(), pose.eye().z());
        fromView.rotate(pose.heading());
        drawSlice(fromView, 0, flight.path.far, Canvas.INK);
        for (int i = CASCADES.length - 1; i >= 0; i--) {
            Cascade cascade = pose.cascades().get(i);
            drawSlice(fromView, cascade.near(), cascade.far(), CASCADES[i]);
        }
        canvas.fill(
                new Ellipse2D.Double(fromView.getTranslateX() - 5, fromView.getTranslateY() - 5, 10, 10), Canvas.INK);
    }

    private void drawSlice(AffineTransform fromView, double near, double far, Color color) {
        Path2D slice = new Path2D.Double();
        slice.moveTo(near, -near * CameraPath.SPREAD);
        slice.lineTo(far, -far * CameraPath.SPREAD);
        slice.lineTo(far, far * CameraPath.SPREAD);
        slice.lineTo(near, near * CameraPath.SPREAD);
        Shape outline = fromView.createTransformedShape(slice);
        canvas.outline(outline, faded(Canvas.PAPER, 0.7), 5);
        canvas.outline(outline, color, 2.2f);
    }

    private void drawSun(double x, double y) {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(-20, 0);
        arrow.lineTo(20, 0);
        arrow.moveTo(11, -7);
        arrow.lineTo(20, 0);
        arrow.lineTo(11, 7);
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(CameraPath.SUNLIGHT.x(), CameraPath.SUNLIGHT.z());
        canvas.fill(new Ellipse2D.Double(x - 32, y - 32, 64, 64), Canvas.PAPER);
        canvas.outline(place.createTransformedShape(arrow), SUN, 3);
    }

    private void drawLegend(int baseline) {
        double x = canvas.key(count("camera", lists.camera().size()), MARGIN, baseline, CAMERA);
        x = canvas.key(count("shadow only", lists.shadowOnly().size()), x, baseline, SHADOW_ONLY);
        x = canvas.key(count("culled", flight.culled(lists)), x, baseline, CULLED);
        x = canvas.text("arrow: sunlight", x, baseline, SUN);
        canvas.text("ring: path", x + 18, baseline, Canvas.FAINT_INK);
        x = canvas.key("frustum", 2 * MARGIN + SIDE, baseline, Canvas.INK);
        x = canvas.text("casters in cascade", x, baseline, Canvas.FAINT_INK) + 12;
        for (int i = 0; i < CASCADES.length; i++) {
            x = canvas.key(count(Integer.toString(i), lists.cascade(i).size()), x, baseline, CASCADES[i]);
        }
    }

    private static String count(String label, int count) {
        return String.format(Locale.ROOT, "%s: %,d", label, count);
    }

    private static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
    }
}
