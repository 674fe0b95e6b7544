package io.github.gaitwork.demo;

import static io.github.gaitwork.demo.Palette.faded;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.demo.Camera.Pose;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws into a panel from above, with +X to the right and +Z down. */
final class TopView {
    private final Canvas canvas;
    private final Rectangle2D area;
    private final Pose pose;
    private final AffineTransform toPixels;

    /** The span is the panel's height in world units. */
    TopView(Panel panel, Pose pose, double centreX, double centreZ, double span) {
        this.pose = pose;
        canvas = panel.canvas;
        area = panel.area;
        toPixels = AffineTransform.getTranslateInstance(area.getCenterX(), area.getCenterY());
        toPixels.scale(area.getHeight() / span, area.getHeight() / span);
        toPixels.translate(-centreX, -centreZ);
    }

    /** Centred on a point that is {@code ahead} of the eye. */
    static TopView closeUp(Panel panel, Pose pose, double ahead, double span) {
        double x = pose.eye().x() + ahead * Math.cos(pose.heading());
        double z = pose.eye().z() + ahead * Math.sin(pose.heading());
        return new TopView(panel, pose, x, z, span);
    }

    /** Large footprints go first and are faint, so that a floor or a roof hides nothing. */
    void objects(World world, IntFunction<Color> colorOfId) {
        record Footprint(Rectangle2D box, Color color) {
            double size() {
                return Math.sqrt(box.getWidth() * box.getHeight());
            }
        }
        IntStream.range(0, world.objects().size())
                .mapToObj(id -> new Footprint(footprint(world.bounds(id)), colorOfId.apply(id)))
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

    void route(List<Pose> poses) {
        Path2D lap = new Path2D.Double();
        lap.moveTo(poses.get(0).eye().x(), poses.get(0).eye().z());
        poses.forEach(next -> lap.lineTo(next.eye().x(), next.eye().z()));
        lap.closePath();
        canvas.outline(toPixels.createTransformedShape(lap), faded(Canvas.INK, 0.6), 1.4f);
    }

    /** Outlines the part of the frustum between two depths. */
    void frustum(double near, double far, Color color) {
        Path2D slice = new Path2D.Double();
        slice.moveTo(near, -near * Camera.SPREAD);
        slice.lineTo(far, -far * Camera.SPREAD);
        slice.lineTo(far, far * Camera.SPREAD);
        slice.lineTo(near, near * Camera.SPREAD);
        slice.closePath();
        slice.transform(AffineTransform.getRotateInstance(pose.heading()));
        slice.transform(
                AffineTransform.getTranslateInstance(pose.eye().x(), pose.eye().z()));
        Shape outline = toPixels.createTransformedShape(slice);
        canvas.outline(outline, faded(Canvas.PAPER, 0.7), 4);
        canvas.outline(outline, color, 1.8f);
    }

    void dot(Vec3 point, double pixels, Color color) {
        canvas.fill(circle(point, pixels + 1.5), Canvas.PAPER);
        canvas.fill(circle(point, pixels), color);
    }

    void glow(ShadowLight light) {
        canvas.glow(circle(light.position(), light.range() * toPixels.getScaleX()), faded(Palette.LIGHT, 0.5));
    }

    void sunArrow() {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(-16, 0);
        arrow.lineTo(16, 0);
        arrow.moveTo(8, -6);
        arrow.lineTo(16, 0);
        arrow.lineTo(8, 6);
        double x = area.getX() + 42;
        double y = area.getY() + 42;
        AffineTransform place = AffineTransform.getTranslateInstance(x, y - 8);
        place.rotate(Camera.SUNLIGHT.x(), Camera.SUNLIGHT.z());
        canvas.fill(new Ellipse2D.Double(x - 34, y - 34, 68, 68), Canvas.PAPER);
        canvas.outline(place.createTransformedShape(arrow), Palette.LIGHT, 3);
        canvas.text("sun", x - canvas.width("sun") / 2, y + 22, Palette.LIGHT);
    }

    private Ellipse2D circle(Vec3 centre, double pixels) {
        double[] at = {centre.x(), centre.z()};
        toPixels.transform(at, 0, at, 0, 1);
        return new Ellipse2D.Double(at[0] - pixels, at[1] - pixels, 2 * pixels, 2 * pixels);
    }

    /** At least a pixel each way, so that small and flat objects show. */
    private Rectangle2D footprint(Aabb box) {
        double[] corners = {box.minX(), box.minZ(), box.maxX(), box.maxZ()};
        toPixels.transform(corners, 0, corners, 0, 2);
        return new Rectangle2D.Double(
                corners[0], corners[1], Math.max(1, corners[2] - corners[0]), Math.max(1, corners[3] - corners[1]));
    }
}
