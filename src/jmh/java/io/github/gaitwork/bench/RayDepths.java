package io.github.gaitwork.bench;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * The depth of the first front face along the ray through each pixel's centre, for a {@link ShadowWorld}'s camera. Each
 * level above the pixels holds the farthest of four below it.
 */
final class RayDepths {
    private final int width;
    private final int height;
    private final double pixelSize;
    private final double[][] levels;

    RayDepths(int width, int height) {
        this.width = width;
        this.height = height;
        pixelSize = 2 * Math.tan(ShadowWorld.FOV_Y / 2) / height;
        levels = new double[1 + Integer.SIZE - Integer.numberOfLeadingZeros(width - 1)][];
        Arrays.setAll(levels, level -> new double[count(width, level) * count(height, level)]);
    }

    /** Takes three corners for each triangle, in the world. */
    void trace(List<Vector3d> corners, Matrix4d view) {
        Arrays.fill(levels[0], Double.POSITIVE_INFINITY);
        for (int i = 0; i < corners.size(); i += 3) {
            trace(
                    view.transformPosition(corners.get(i), new Vector3d()),
                    view.transformPosition(corners.get(i + 1), new Vector3d()),
                    view.transformPosition(corners.get(i + 2), new Vector3d()));
        }
        for (int level = 1; level < levels.length; level++) {
            for (int y = 0, at = 0; y < count(height, level); y++) {
                for (int x = 0; x < count(width, level); x++) {
                    levels[level][at++] = Math.max(
                            Math.max(farthest(level - 1, 2 * x, 2 * y), farthest(level - 1, 2 * x + 1, 2 * y)),
                            Math.max(farthest(level - 1, 2 * x, 2 * y + 1), farthest(level - 1, 2 * x + 1, 2 * y + 1)));
                }
            }
        }
    }

    int levels() {
        return levels.length;
    }

    /** It is 0 off the screen. */
    double farthest(int level, int x, int y) {
        int columns = count(width, level);
        return x < columns && y < count(height, level) ? levels[level][y * columns + x] : 0;
    }

    /** A pixel's ray passes through (rayX, rayY, -1). */
    double rayX(int column) {
        return (column + 0.5 - width / 2.0) * pixelSize;
    }

    double rayY(int row) {
        return (row + 0.5 - height / 2.0) * pixelSize;
    }

    /** A ray hits a triangle if it lies inside the three planes through the eye and an edge. */
    private void trace(Vector3d a, Vector3d b, Vector3d c) {
        Vector3d[] edges = {b.cross(a, new Vector3d()), c.cross(b, new Vector3d()), a.cross(c, new Vector3d())};
        Vector3d normal = new Vector3d(edges[0]).add(edges[1]).add(edges[2]);
        double offset = normal.dot(a);
        if (offset <= 0 || Math.min(a.z, Math.min(b.z, c.z)) >= 0) {
            return;
        }
        boolean ahead = Math.max(a.z, Math.max(b.z, c.z)) < 0;
        double lowest = ahead ? Math.max(0, Math.min(row(a), Math.min(row(b), row(c)))) : 0;
        double highest = Math.min(height - 1, ahead ? Math.max(row(a), Math.max(row(b), row(c))) : height);
        for (int y = (int) Math.ceil(lowest); y <= highest; y++) {
            double first = 0;
            double last = width - 1;
            for (Vector3d edge : edges) {
                double atFirstColumn = edge.dot(rayX(0), rayY(y), -1);
                if (edge.x > 0) {
                    first = Math.max(first, -atFirstColumn / (edge.x * pixelSize));
                } else if (edge.x < 0) {
                    last = Math.min(last, -atFirstColumn / (edge.x * pixelSize));
                } else if (atFirstColumn < 0) {
                    last = -1;
                }
            }
            for (int x = (int) Math.ceil(first); x <= last; x++) {
                double depth = offset / normal.dot(rayX(x), rayY(y), -1);
                if (depth >= ShadowWorld.NEAR && depth < levels[0][y * width + x]) {
                    levels[0][y * width + x] = depth;
                }
            }
        }
    }

    private double row(Vector3d point) {
        return (point.y / -point.z - rayY(0)) / pixelSize;
    }

    private static int count(int pixels, int level) {
        return ((pixels - 1) >> level) + 1;
    }
}
