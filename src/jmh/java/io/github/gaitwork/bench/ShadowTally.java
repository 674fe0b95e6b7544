package io.github.gaitwork.bench;

import io.github.gaitwork.bench.ShadowWorld.Camera;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.ShadowLight;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Counts what shadow occlusion removes in all of a world's views, and checks that against {@link VisibleSpace}. */
final class ShadowTally {
    private static final class Count {
        private double before;
        private double after;
        private double needed;
        private int lost;

        void add(boolean kept, boolean isNeeded) {
            before++;
            after += kept ? 1 : 0;
            needed += isNeeded ? 1 : 0;
            lost += isNeeded && !kept ? 1 : 0;
        }

        void print(String what, int views) {
            System.out.printf(
                    "%s a frame: %,.1f without shadow occlusion, %,.1f with it (%.1f%% fewer), %,.1f by the oracle; %d lost%n",
                    what, before / views, after / views, 100 * (1 - after / before), needed / views, lost);
        }
    }

    private final ShadowWorld world;
    private final DrawLists plain = new DrawLists();
    private final DrawLists occluded = new DrawLists();
    private final Count draws = new Count();
    private final Count faces = new Count();

    private ShadowTally(ShadowWorld world) {
        this.world = world;
    }

    /** The oracle's picture is the size of the buffer, so nothing may be lost. */
    static void printAndCheck(ShadowWorld world) {
        ShadowTally tally = new ShadowTally(world);
        RayDepths depths = new RayDepths(world.buffer.width(), world.buffer.height());
        for (Camera camera : world.cameras) {
            world.frame(camera, camera.plain(), tally.plain);
            world.scene.query(camera.occluded(), tally.occluded);
            depths.trace(world.corners, VisibleSpace.matrix(camera.view()));
            VisibleSpace visible = new VisibleSpace(depths, camera.view());
            tally.countDraws(camera, visible);
            tally.countFaces(camera, visible);
        }
        System.out.println();
        tally.draws.print("Cascade draws", world.cameras.size());
        tally.faces.print("Light faces", world.cameras.size());
        if (tally.draws.lost + tally.faces.lost > 0) {
            throw new IllegalStateException("shadow occlusion removed something that reaches a visible point");
        }
    }

    private void countDraws(Camera camera, VisibleSpace visible) {
        for (int i = 0; i < camera.cascades().size(); i++) {
            Cascade cascade = camera.cascades().get(i);
            BitSet kept = new BitSet();
            IntStream.of(occluded.cascade(i).toArray()).forEach(kept::set);
            for (int id : plain.cascade(i).toArray()) {
                draws.add(kept.get(id), visible.isShadowedBy(world.scene.bounds(id), world.sunlight, cascade));
            }
        }
    }

    private void countFaces(Camera camera, VisibleSpace visible) {
        for (int i = 0; i < camera.lamps().size(); i++) {
            ShadowLight lamp = camera.lamps().get(i);
            for (int face = 0; face < lamp.faces(); face++) {
                if (plain.faceNeeded(i, face)) {
                    faces.add(occluded.faceNeeded(i, face), visible.isLitBy(lamp, face));
                }
            }
        }
    }
}
