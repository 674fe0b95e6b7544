package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.Planes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.index.SphereSearch;

/** Finds which faces of a light a camera needs, and the objects in each, with one search of the index a light. */
final class LightSearch {
    private final SphereSearch sphere = new SphereSearch();
    private final Selection inRange = new Selection();
    private final long[] slotsOfFace = new long[ShadowLight.CUBE_FACES];

    /** A bit for each face that, cut off at the range, lies wholly behind none of the camera's planes. */
    static int neededFaces(ShadowLight light, Frustum camera) {
        Vec3 position = light.position();
        float[] planes = camera.packed();
        int needed = (1 << light.faces()) - 1;
        for (int at = 0; at < planes.length; at += Planes.STRIDE) {
            double x = planes[at];
            double y = planes[at + 1];
            double z = planes[at + 2];
            double apex = x * position.x() + y * position.y() + z * position.z() + planes[at + 3];
            if (apex >= 0) {
                continue;
            }
            if (apex + light.range() * Math.sqrt(x * x + y * y + z * z) < 0) {
                return 0;
            }
            for (int face = 0; face < light.faces(); face++) {
                if (apex + light.range() * light.face(face).reach(x, y, z) < 0) {
                    needed &= ~(1 << face);
                }
            }
        }
        return needed;
    }

    /** The objects within the light's range. The caller may narrow the selection before {@link #addToFaces}. */
    Selection findInRange(SpatialIndex index, ShadowLight light) {
        Vec3 position = light.position();
        sphere.find(index, position.x(), position.y(), position.z(), light.range(), inRange);
        return inRange;
    }

    /** Adds each object in range to the selection of each needed face that it touches. */
    void addToFaces(SpatialIndex index, ShadowLight light, int needed, Passes passes, int firstPass) {
        for (int entry = 0; entry < inRange.size(); entry++) {
            Block block = inRange.block(index, entry);
            for (long rest = inRange.slots(entry); rest != 0; rest &= rest - 1) {
                int touched = facesTouched(light, block, Long.numberOfTrailingZeros(rest));
                for (int faces = touched & needed; faces != 0; faces &= faces - 1) {
                    slotsOfFace[Integer.numberOfTrailingZeros(faces)] |= Long.lowestOneBit(rest);
                }
            }
            for (int face = 0; face < light.faces(); face++) {
                passes.selection(firstPass + face).add(block, slotsOfFace[face]);
                slotsOfFace[face] = 0;
            }
        }
    }

    /** A bit for each face. */
    private static int facesTouched(ShadowLight light, Block block, int slot) {
        Vec3 position = light.position();
        double minX = min(block, slot, 0, position.x(), light.range());
        double minY = min(block, slot, 1, position.y(), light.range());
        double minZ = min(block, slot, 2, position.z(), light.range());
        double maxX = max(block, slot, 0, position.x(), light.range());
        double maxY = max(block, slot, 1, position.y(), light.range());
        double maxZ = max(block, slot, 2, position.z(), light.range());
        return facesTouched(light, minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** A bit for each face that a finite box touches. The box is measured from the light. */
    static int facesTouched(
            ShadowLight light, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        if (light.faces() == 1) {
            return light.face(0).touches(minX, minY, minZ, maxX, maxY, maxZ) ? 1 : 0;
        }
        // A cube's face holds the points that are at least as far out on its axis as on the other two.
        double gapX = gap(minX, maxX);
        double gapY = gap(minY, maxY);
        double gapZ = gap(minZ, maxZ);
        return facesOfAxis(minX, maxX, Math.max(gapY, gapZ))
                | facesOfAxis(minY, maxY, Math.max(gapX, gapZ)) << 2
                | facesOfAxis(minZ, maxZ, Math.max(gapX, gapY)) << 4;
    }

    /** The distance from 0 to an interval, without a branch, which would be a coin toss. */
    static double gap(double min, double max) {
        return (Math.abs(min) + min + (Math.abs(max) - max)) / 2;
    }

    /** Bit 0 for the face that looks up the axis, and bit 1 for the one that looks down it. */
    private static int facesOfAxis(double min, double max, double gapAcross) {
        return (max >= gapAcross ? 1 : 0) | (-min >= gapAcross ? 2 : 0);
    }

    /** From the light, and cut off at its range, which makes an open bound finite. */
    private static double min(Block block, int slot, int axis, double light, double range) {
        double min = block.get(slot, Boxes.MIN + axis) - light;
        return min > -range ? min : -range;
    }

    private static double max(Block block, int slot, int axis, double light, double range) {
        double max = block.get(slot, Boxes.MAX + axis) - light;
        return max < range ? max : range;
    }
}
