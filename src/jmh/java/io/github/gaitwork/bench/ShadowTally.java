package io.github.gaitwork.bench;

import io.github.gaitwork.bench.ShadowWorld.Camera;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowLight;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Counts what both kinds of occlusion remove in all of a world's views, and checks that against {@link VisibleSpace}. */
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

        void addAll(IdList before, IdList after, IntPredicate isNeeded) {
            BitSet kept = new BitSet();
            IntStream.of(after.toArray()).forEach(kept::set);
            IntStream.of(before.toArray()).forEach(id -> add(kept.get(id), isNeeded.test(id)));
        }

        void print(String what, int views) {
            System.out.printf(
                    "%s a frame: %,.1f without occlusion, %,.1f with it (%.1f%% fewer), %,.1f by the oracle; %d lost%n",
                    what, before / views, after / views, 100 * (1 - after / before), needed / views, lost);
        }
    }

    private final ShadowWorld world;
    private final DrawLists plain = new DrawLists();
    private final DrawLists occluded = new DrawLists();
    private final Count cameraDraws = new Count();
    private final Count cascadeDraws = new Count();
    private final Count lampDraws = new Count();
    private final Count faces = new Count();

    private ShadowTally(ShadowWorld world) {
        this.world = world;
    }

    /** The oracle's picture is the size of the screen, so nothing may be lost. */
    static void printAndCheck(ShadowWorld world) {
        ShadowTally tally = new ShadowTally(world);
        RayDepths depths = new RayDepths(world.width, world.height);
        for (Camera camera : world.cameras) {
            world.scene.query(world.view(camera).withOcclusion(false), tally.plain);
            world.scene.query(world.view(camera).withShadowOcclusion(true), tally.occluded);
            depths.trace(world.corners, VisibleSpace.matrix(camera.view()));
            VisibleSpace visible = new VisibleSpace(depths, camera.view());
            tally.cameraDraws.addAll(
                    tally.plain.camera(), tally.occluded.camera(), id -> visible.shows(world.scene.bounds(id)));
            tally.countCascades(visible);
            tally.countLamps(camera, visible);
        }
        tally.print();
        tally.printEngineMaps("with occluders", world.scene);
        tally.printEngineMaps("with no occluder", world.open);
    }

    private void print() {
        int views = world.cameras.size();
        System.out.println();
        cameraDraws.print("Camera draws", views);
        cascadeDraws.print("Cascade draws", views);
        lampDraws.print("Lamp draws", views);
        faces.print("Lamp faces", views);
        System.out.printf(
                "All draws: %.3f times the oracle's%n",
                (cameraDraws.after + cascadeDraws.after + lampDraws.after)
                        / (cameraDraws.needed + cascadeDraws.needed + lampDraws.needed));
        if (cameraDraws.lost + cascadeDraws.lost + lampDraws.lost + faces.lost > 0) {
            throw new IllegalStateException("occlusion removed something that reaches a visible point");
        }
    }

    private void countCascades(VisibleSpace visible) {
        for (int i = 0; i < plain.cascadeCount(); i++) {
            Cascade cascade = plain.cascades().get(i);
            cascadeDraws.addAll(
                    plain.cascade(i),
                    occluded.cascade(i),
                    id -> visible.isShadowedBy(world.scene.bounds(id), world.sunlight, cascade));
        }
    }

    private void countLamps(Camera camera, VisibleSpace visible) {
        for (int i = 0; i < camera.lamps().size(); i++) {
            ShadowLight lamp = camera.lamps().get(i);
            for (int face = 0; face < lamp.faces(); face++) {
                int side = face;
                if (plain.faceNeeded(i, face)) {
                    faces.add(occluded.faceNeeded(i, face), visible.isLitBy(lamp, face));
                    lampDraws.addAll(
                            plain.light(i, face),
                            occluded.light(i, face),
                            id -> visible.isShadowedBy(world.scene.bounds(id), lamp, side));
                }
            }
        }
    }

    /** The fitted matrices stand for an engine's own, which likewise span a sphere around each slice. */
    private void printEngineMaps(String title, CullingScene scene) {
        double before = 0;
        double after = 0;
        for (Camera camera : world.cameras) {
            scene.query(world.view(camera), plain);
            List<Mat4> maps =
                    plain.cascades().stream().map(Cascade::viewProjection).toList();
            CullingView view = world.view(camera).withSunMaps(world.sunlight, maps, 2048);
            scene.query(view, plain);
            scene.query(view.withShadowOcclusion(true), occluded);
            for (int i = 0; i < maps.size(); i++) {
                before += plain.cascade(i).size();
                after += occluded.cascade(i).size();
            }
        }
        int views = world.cameras.size();
        System.out.printf(
                "Draws in an engine's own maps, %s: %,.1f, and %,.1f with shadow occlusion (%.1f%% fewer)%n",
                title, before / views, after / views, 100 * (1 - after / before));
    }
}
