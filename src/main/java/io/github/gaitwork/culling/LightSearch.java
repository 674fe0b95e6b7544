package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.Planes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.index.SphereSearch;
import io.github.gaitwork.culling.internal.shadow.LampShadows;
import io.github.gaitwork.culling.internal.shadow.LightFace;
import io.github.gaitwork.culling.internal.shadow.VisibleSpace;

/** Finds which faces of a light a camera needs, and the objects in each, with one search of the index a light. */
final class LightSearch {
    private final SphereSearch sphere = new SphereSearch();
    private final Selection inRange = new Selection();
    private final Selection[] inFace = new Selection[ShadowLight.CUBE_FACES];
    private final long[] slotsOfFace = new long[ShadowLight.CUBE_FACES];
    private final LampShadows shadows;

    /** By light: a bit for each face. */
    private int[] neededFaces = new int[0];

    LightSearch(VisibleSpace space) {
        shadows = new LampShadows(space);
        for (int face = 0; face < inFace.length; face++) {
            inFace[face] = new Selection();
        }
    }

    /** Replaces the passes with six for each light, whether or not it has that many faces. */
    void find(SceneParts scene, CullingView view, Passes passes) {
        passes.clear();
        if (neededFaces.length < view.lightCount()) {
            neededFaces = new int[2 * view.lightCount()];
        }
        for (int i = 0; i < view.lightCount(); i++) {
            ShadowLight light = view.light(i);
            int needed = view.seesNothing() ? 0 : facesInFrustum(light, view);
            if (needed != 0 && view.hasShadowOcclusion()) {
                needed = facesSeen(light, view, needed);
            }
            if (needed != 0) {
                findInRange(scene, view, light);
                shareAmongFaces(scene.index(), light, needed);
            }
            addPasses(needed, passes);
            neededFaces[i] = needed;
        }
    }

    /** Takes the casters that shade nothing visible out of the passes, except those of lights whose maps are kept. */
    void removeUnseen(SpatialIndex index, CullingView view, Passes passes) {
        for (int i = 0; i < view.lightCount(); i++) {
            ShadowLight light = view.light(i);
            select(light);
            for (int rest = light.keepsMaps() ? 0 : neededFaces[i]; rest != 0; rest &= rest - 1) {
                int face = Integer.numberOfTrailingZeros(rest);
                int pass = ShadowLight.CUBE_FACES * i + face;
                shadows.selectFace(light.face(face), view.shadowFilter());
                shadows.dropUnseen(index, passes.casters(), passes.start(pass), passes.start(pass + 1));
            }
        }
    }

    /** By light of the last view: a bit for each face. It is not a copy. */
    int[] neededFaces() {
        return neededFaces;
    }

    /** A bit for each face that, widened for the filter and cut off at the range, is wholly behind no plane of the camera. */
    private static int facesInFrustum(ShadowLight light, CullingView view) {
        Vec3 position = light.position();
        float[] planes = view.frustum().packed();
        double slope = light.face(0).lookupSlope(view.shadowFilter());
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
                if (apex + light.range() * light.face(face).extent(x, y, z, slope) < 0) {
                    needed &= ~(1 << face);
                }
            }
        }
        return needed;
    }

    /** Of some faces, those that may light something visible. */
    private int facesSeen(ShadowLight light, CullingView view, int faces) {
        select(light);
        int seen = 0;
        for (int rest = faces; rest != 0; rest &= rest - 1) {
            LightFace face = light.face(Integer.numberOfTrailingZeros(rest));
            shadows.selectFace(face, view.shadowFilter());
            seen |= shadows.lightsVisibleSpace(face) ? Integer.lowestOneBit(rest) : 0;
        }
        return seen;
    }

    private void select(ShadowLight light) {
        Vec3 position = light.position();
        shadows.selectLamp(position.x(), position.y(), position.z(), light.range());
    }

    private void findInRange(SceneParts scene, CullingView view, ShadowLight light) {
        Vec3 position = light.position();
        sphere.find(scene.index(), position.x(), position.y(), position.z(), light.range(), inRange);
        scene.settings().keepCasters(inRange, view.shadowLayers());
        scene.settings().keepLayers(inRange, light.layers());
    }

    /** Puts each object in range in the selection of each needed face that it touches. */
    private void shareAmongFaces(SpatialIndex index, ShadowLight light, int needed) {
        for (Selection ofFace : inFace) {
            ofFace.clear();
        }
        for (int entry = 0; entry < inRange.size(); entry++) {
            Block block = inRange.block(index, entry);
            for (long rest = inRange.slots(entry); rest != 0; rest &= rest - 1) {
                int touched = facesTouched(light, block, Long.numberOfTrailingZeros(rest));
                for (int faces = touched & needed; faces != 0; faces &= faces - 1) {
                    slotsOfFace[Integer.numberOfTrailingZeros(faces)] |= Long.lowestOneBit(rest);
                }
            }
            for (int face = 0; face < light.faces(); face++) {
                inFace[face].add(block, slotsOfFace[face]);
                slotsOfFace[face] = 0;
            }
        }
    }

    private void addPasses(int needed, Passes passes) {
        for (int face = 0; face < ShadowLight.CUBE_FACES; face++) {
            if ((needed >>> face & 1) == 0) {
                passes.addEmpty();
            } else {
                passes.add(inFace[face]);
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
    private static double gap(double min, double max) {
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
