package io.github.gaitwork.demo;

import static io.github.gaitwork.demo.Palette.mix;

import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.demo.BoxImage.Projected;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** One frame through the camera, three times: what is drawn, what occlusion hid, and the buffer that hid it. */
final class ScreenPanels {
    static final int HEIGHT = 324;
    static final Color NEAR = new Color(0xf4f4f4);

    private static final Color FAR = new Color(0x262626);
    private static final Color WALL = new Color(0x7b8594);
    private static final Color SKY = new Color(0x0d1119);

    /** The buffer errs on the far side, but a box that is its own occluder must win the tie despite rounding. */
    private static final double TIE = 1.001;

    private interface Shader {
        Color at(int x, int y);
    }

    private final Flight flight;
    private final Frame frame;
    private final BoxImage drawn;
    private final BoxImage hidden;

    /** Only the city has levels of detail, and only its objects fill their boxes. */
    private final boolean isCity;

    /** The range of the buffer's depths, which its grey scale spans. */
    private final double nearest;

    private final double farthest;

    ScreenPanels(Flight flight, Frame frame) {
        this.flight = flight;
        this.frame = frame;
        drawn = new BoxImage(flight, frame.pose(), IntStream.of(frame.drawn()));
        hidden = new BoxImage(
                flight, frame.pose(), IntStream.of(frame.inFrustum()).filter(frame::isHidden));
        isCity = !flight.world.lodsOfMesh().isEmpty();
        farthest = flight.camera.far;
        nearest = IntStream.range(0, Camera.WIDTH * Camera.HEIGHT)
                .mapToDouble(pixel -> occluderDepth(pixel % Camera.WIDTH, pixel / Camera.WIDTH))
                .reduce(farthest / 2, Math::min);
    }

    void draw(Canvas canvas, int top) {
        drawCameraList(new Panel(canvas, 0, 3, top, HEIGHT));
        drawHidden(new Panel(canvas, 1, 3, top, HEIGHT));
        drawBuffer(new Panel(canvas, 2, 3, top, HEIGHT));
    }

    private void drawCameraList(Panel panel) {
        paint(panel, this::drawnColor);
        panel.canvas.clipped(panel.area, () -> frame.pose().lights().forEach(light -> drawLamp(panel, light)));
        panel.title(Report.format("Drawn: the boxes of the %,d objects in the camera's list", frame.drawn().length));
        if (isCity) {
            panel.note("level of detail");
            for (int level = 0; level < Palette.LEVELS.size(); level++) {
                panel.key(Integer.toString(level), frame.cameraCountAt(level), Palette.LEVELS.get(level));
            }
            panel.key("street light", Palette.LIGHT);
        } else {
            panel.key("drawn", Palette.CAMERA);
            panel.key("occluders", WALL);
        }
    }

    private void drawHidden(Panel panel) {
        paint(panel, (x, y) -> {
            Color front = mix(SKY, isCity && isBoxInFront(x, y) ? shaded(WALL, drawn, x, y) : backdrop(x, y), 0.7);
            return hidden.id(x, y) == BoxImage.NOTHING ? front : mix(front, shaded(Palette.HIDDEN, hidden, x, y), 0.85);
        });
        panel.title(Report.format(
                "Hidden: %,d of the %,d objects in the frustum", frame.hiddenCount(), frame.inFrustum().length));
        panel.key("hidden, and shown here through the walls", Palette.HIDDEN);
    }

    private void drawBuffer(Panel panel) {
        paint(
                panel,
                (x, y) -> Float.isFinite(occluderDepth(x, y))
                        ? mix(NEAR, FAR, remoteness(occluderDepth(x, y)))
                        : Color.BLACK);
        panel.title(Report.format("The occlusion buffer's own depths, %d x %d", Camera.WIDTH, Camera.HEIGHT));
        panel.key("near", NEAR);
        panel.key("far", mix(NEAR, FAR, 0.8));
        panel.note("black: no occluder");
    }

    private Color drawnColor(int x, int y) {
        if (!isBoxInFront(x, y)) {
            return backdrop(x, y);
        }
        if (isCity) {
            return shaded(Palette.LEVELS.get(frame.lists().lod(drawn.id(x, y))), drawn, x, y);
        }
        // A file's boxes are far larger than the meshes in them, so they are glass, and the occluders show through.
        return mix(backdrop(x, y), Palette.CAMERA, drawn.isEdge(x, y) ? 1 : 0.3 * drawn.brightness(x, y));
    }

    private boolean isBoxInFront(int x, int y) {
        return drawn.id(x, y) != BoxImage.NOTHING && drawn.depth(x, y) <= occluderDepth(x, y) * TIE;
    }

    private Color backdrop(int x, int y) {
        if (Float.isFinite(occluderDepth(x, y))) {
            return mix(WALL, Canvas.PANEL, remoteness(occluderDepth(x, y)));
        }
        return y < Camera.HEIGHT / 2 ? SKY : mix(SKY, Palette.CULLED, (double) y / Camera.HEIGHT - 0.4);
    }

    private Color shaded(Color color, BoxImage boxes, int x, int y) {
        double haze = 1 - 0.3 * remoteness(boxes.depth(x, y));
        return mix(SKY, color, boxes.brightness(x, y) * haze * (boxes.isEdge(x, y) ? 0.65 : 1));
    }

    private void drawLamp(Panel panel, ShadowLight light) {
        Projected at = drawn.project(
                light.position().x(), light.position().y(), light.position().z());
        boolean onScreen = at.x() >= 0 && at.x() < Camera.WIDTH && at.y() >= 0 && at.y() < Camera.HEIGHT;
        if (onScreen && at.depth() > flight.camera.near && at.depth() < occluderDepth((int) at.x(), (int) at.y())) {
            double scale = panel.area.getWidth() / Camera.WIDTH;
            double x = panel.area.getX() + at.x() * scale;
            double y = panel.area.getY() + at.y() * scale;
            double radius = 8 + 500 / at.depth();
            panel.canvas.glow(
                    new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius),
                    Palette.faded(Palette.LIGHT, 0.8));
            panel.canvas.fill(
                    new Ellipse2D.Double(x - radius / 5, y - radius / 5, radius / 2.5, radius / 2.5), Color.WHITE);
        }
    }

    /** From 0 to 1 on a logarithmic scale, which tells near things apart as well as far ones. */
    private double remoteness(double depth) {
        return Math.max(0, Math.min(1, Math.log(depth / nearest) / Math.log(farthest / nearest)));
    }

    /** The buffer's rows run up, and an image's down. */
    private float occluderDepth(int x, int y) {
        return frame.lists().occlusion().depthAt(x, Camera.HEIGHT - 1 - y);
    }

    private static void paint(Panel panel, Shader shader) {
        BufferedImage image = new BufferedImage(Camera.WIDTH, Camera.HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < Camera.HEIGHT; y++) {
            for (int x = 0; x < Camera.WIDTH; x++) {
                image.setRGB(x, y, shader.at(x, y).getRGB());
            }
        }
        panel.canvas.paste(image, panel.area);
    }
}
