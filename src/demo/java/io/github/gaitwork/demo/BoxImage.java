package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.demo.Camera.Pose;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Boxes as the camera sees them, with one ray a pixel. Pixels count from the top left. */
final class BoxImage {
    static final int NOTHING = -1;

    /** How bright a face is, by its axis. */
    private static final double[] BRIGHTNESS = {0.82, 1, 0.6};

    /** In pixels. */
    private static final double FOCAL_LENGTH = Camera.WIDTH / 2.0 / Camera.SPREAD;

    /** A point on the screen, and its view depth. */
    record Projected(double x, double y, double depth) {}

    private final double[] eye;
    private final double cos;
    private final double sin;
    private final float near;
    private final int[] ids = new int[Camera.WIDTH * Camera.HEIGHT];
    private final float[] depths = new float[ids.length];
    private final byte[] axes = new byte[ids.length];

    BoxImage(Flight flight, Pose pose, IntStream shown) {
        eye = new double[] {pose.eye().x(), pose.eye().y(), pose.eye().z()};
        cos = Math.cos(pose.heading());
        sin = Math.sin(pose.heading());
        near = flight.camera.near;
        Arrays.fill(ids, NOTHING);
        Arrays.fill(depths, Float.POSITIVE_INFINITY);
        shown.forEach(id -> draw(id, flight.world.bounds(id)));
    }

    int id(int x, int y) {
        return ids[y * Camera.WIDTH + x];
    }

    float depth(int x, int y) {
        return depths[y * Camera.WIDTH + x];
    }

    /** From 0 to 1. */
    double brightness(int x, int y) {
        return BRIGHTNESS[axes[y * Camera.WIDTH + x]];
    }

    /** Whether the pixel is on a line, two pixels wide, between one face and another. */
    boolean isEdge(int x, int y) {
        return differs(x, y, Math.max(0, x - 2), y) || differs(x, y, x, Math.max(0, y - 2));
    }

    private boolean differs(int x, int y, int otherX, int otherY) {
        return id(x, y) != id(otherX, otherY) || brightness(x, y) != brightness(otherX, otherY);
    }

    Projected project(double x, double y, double z) {
        double depth = (x - eye[0]) * cos + (z - eye[2]) * sin;
        double right = (z - eye[2]) * cos - (x - eye[0]) * sin;
        double scale = FOCAL_LENGTH / depth;
        return new Projected(Camera.WIDTH / 2.0 + right * scale, Camera.HEIGHT / 2.0 - (y - eye[1]) * scale, depth);
    }

    private void draw(int id, Aabb box) {
        double[] min = {box.minX(), box.minY(), box.minZ()};
        double[] max = {box.maxX(), box.maxY(), box.maxZ()};
        Rectangle2D pixels = screenBounds(min, max);
        double[] ray = new double[3];
        for (int y = (int) pixels.getMinY(); y < pixels.getMaxY(); y++) {
            for (int x = (int) pixels.getMinX(); x < pixels.getMaxX(); x++) {
                double right = (x + 0.5 - Camera.WIDTH / 2.0) / FOCAL_LENGTH;
                ray[0] = cos - right * sin;
                ray[1] = (Camera.HEIGHT / 2.0 - y - 0.5) / FOCAL_LENGTH;
                ray[2] = sin + right * cos;
                cast(ray, id, min, max, y * Camera.WIDTH + x);
            }
        }
    }

    /** The whole screen for a box that crosses the near plane. */
    private Rectangle2D screenBounds(double[] min, double[] max) {
        Rectangle2D screen = new Rectangle2D.Double(0, 0, Camera.WIDTH, Camera.HEIGHT);
        List<Projected> corners = IntStream.range(0, 8)
                .mapToObj(i -> project(
                        (i & 1) == 0 ? min[0] : max[0], (i & 2) == 0 ? min[1] : max[1], (i & 4) == 0 ? min[2] : max[2]))
                .toList();
        if (corners.stream().anyMatch(corner -> corner.depth() < near)) {
            return screen;
        }
        Rectangle2D bounds =
                new Rectangle2D.Double(corners.get(0).x(), corners.get(0).y(), 0, 0);
        corners.forEach(corner -> bounds.add(corner.x(), corner.y()));
        return bounds.createIntersection(screen);
    }

    /** The slab test. A ray advances one unit of view depth for each of its own, and sees out of a box around the eye. */
    private void cast(double[] ray, int id, double[] min, double[] max, int pixel) {
        double enter = Double.NEGATIVE_INFINITY;
        double leave = depths[pixel];
        byte face = 0;
        for (byte axis = 0; axis < 3 && enter <= leave; axis++) {
            double toMin = (min[axis] - eye[axis]) / ray[axis];
            double toMax = (max[axis] - eye[axis]) / ray[axis];
            if (Math.min(toMin, toMax) > enter) {
                enter = Math.min(toMin, toMax);
                face = axis;
            }
            leave = Math.min(leave, Math.max(toMin, toMax));
        }
        if (enter >= near && enter <= leave) {
            ids[pixel] = id;
            depths[pixel] = (float) enter;
            axes[pixel] = face;
        }
    }
}
