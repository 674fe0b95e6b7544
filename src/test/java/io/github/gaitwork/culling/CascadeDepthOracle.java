package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Measures depths in a sun's map as a renderer would, by clipping a box's faces to the map's sides, in double. */
final class CascadeDepthOracle {
    /** To the map, with a depth from 0 at its near plane to 1 at its far one. */
    private final Matrix4d toMap;

    CascadeDepthOracle(Cascade cascade, DepthRange depth) {
        int low = Fixtures.isZeroToOne(depth) ? 0 : -1;
        int near = Fixtures.isReversed(depth) ? 1 : low;
        int far = Fixtures.isReversed(depth) ? low : 1;
        toMap = new Matrix4d()
                .scale(1, 1, 1.0 / (far - near))
                .translate(0, 0, -near)
                .mul(CascadeOracle.matrix(cascade.viewProjection()));
    }

    double depth(Vector3d point) {
        return toMap.transformPosition(point, new Vector3d()).z;
    }

    /** How many of the map's widths lie between its near and far planes. */
    double widthsDeep() {
        return toMap.getRow(0, new Vector3d()).length()
                / 2
                / toMap.getRow(2, new Vector3d()).length();
    }

    /** Of the part of a finite box that lies over the map, or infinity if none does. */
    double leastDepth(Aabb box) {
        float[] bounds = Fixtures.bounds(box);
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < 6; face++) {
            List<Vector3d> polygon = new ArrayList<>();
            for (int corner : new int[] {0, 1, 3, 2}) {
                int a = (face + 1) % 3;
                int b = (face + 2) % 3;
                polygon.add(toMap.transformPosition(new Vector3d()
                        .setComponent(face % 3, bounds[face])
                        .setComponent(a, bounds[a + 3 * (corner % 2)])
                        .setComponent(b, bounds[b + 3 * (corner / 2)])));
            }
            for (int side = 0; side < 4; side++) {
                polygon = clip(polygon, side / 2, side % 2 == 0 ? 1 : -1);
            }
            for (Vector3d corner : polygon) {
                least = Math.min(least, corner.z);
            }
        }
        return least;
    }

    private static List<Vector3d> clip(List<Vector3d> polygon, int axis, int sign) {
        List<Vector3d> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector3d from = polygon.get(i);
            Vector3d to = polygon.get((i + 1) % polygon.size());
            double fromInside = 1 + sign * from.get(axis);
            double toInside = 1 + sign * to.get(axis);
            if (fromInside >= 0) {
                kept.add(from);
            }
            if ((fromInside >= 0) != (toInside >= 0)) {
                kept.add(from.lerp(to, fromInside / (fromInside - toInside), new Vector3d()));
            }
        }
        return kept;
    }
}
