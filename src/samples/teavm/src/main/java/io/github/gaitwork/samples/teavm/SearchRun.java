package io.github.gaitwork.samples.teavm;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import java.util.Map;

/** A crowd that moves through one array of matrices, and is searched and sorted along an axis on each frame. */
final class SearchRun {
    private static final int OBJECTS = 1_000;
    private static final int MOVERS = 300;
    private static final int FRAMES = 100;
    private static final int STRIDE = 20;
    private static final Aabb LOCAL = new Aabb(-1.5f, 0, -1, 2, 2.25f, 1);
    private static final Frustum CAMERA =
            Frustum.fromMatrix(Mat4.orthographic(-30, 30, 0, 20, -60, 60, MINUS_ONE_TO_ONE), MINUS_ONE_TO_ONE);

    private final Dice dice = new Dice(6);
    private final CullingScene scene = new CullingScene();
    private final SearchResults results = new SearchResults();
    private final DrawLists lists = new DrawLists();
    private final Digest bounds = new Digest();
    private final Tally inBoxes = new Tally();
    private final Tally inSpheres = new Tally();
    private final Tally alongRays = new Tally();
    private final Tally sorted = new Tally();

    private SearchRun() {}

    static void play(Map<String, String> report) {
        SearchRun run = new SearchRun();
        for (int id = 0; id < OBJECTS; id++) {
            run.scene.put(id, run.box(2), true);
            run.scene.setLayers(id, 1 + id % 3);
        }
        for (int frame = 0; frame < FRAMES; frame++) {
            run.moveCrowd();
            run.search(1 + frame % 3);
            run.sort();
        }
        report.put("crowd.bounds", run.bounds.toString());
        run.inBoxes.report(report, "search.box");
        run.inSpheres.report(report, "search.sphere");
        run.alongRays.report(report, "search.ray");
        run.sorted.report(report, "sortAxis");
    }

    private void moveCrowd() {
        float[] models = new float[MOVERS * STRIDE];
        for (int at = 0; at < models.length; at += STRIDE) {
            System.arraycopy(Mat4.translation(point()).toColumnMajor(), 0, models, at, 16);
            for (int i = 0; i < 12; i++) {
                // Thirds make the products inexact, as a rotation's are.
                models[at + i] = i % 4 == 3 ? 0 : dice.between(-3, 3) / 3;
            }
        }
        scene.moveAll(0, MOVERS, LOCAL, models, 0, STRIDE);
        for (int id = 0; id < MOVERS; id++) {
            bounds.add(scene.bounds(id));
        }
    }

    private void search(int layers) {
        for (int i = 0; i < 10; i++) {
            scene.findInBox(box(8), layers, results);
            record(inBoxes);
            scene.findInSphere(point(), dice.between(0, 20), layers, results);
            record(inSpheres);
            scene.findAlongRay(point(), direction(), i == 0 ? Float.POSITIVE_INFINITY : 80, layers, results);
            record(alongRays);
        }
    }

    private void record(Tally tally) {
        for (int i = 0; i < results.size(); i++) {
            tally.add((long) Float.floatToIntBits(results.distance(i)) << 32 | results.id(i));
        }
    }

    private void sort() {
        scene.cull(CullingView.of(CAMERA, List.of()).withSortAxis(direction()), lists);
        for (int id : lists.camera().toArray()) {
            sorted.add(id);
        }
    }

    private Aabb box(float halfSize) {
        return Aabb.fromCenterAndHalfSize(point(), new Vec3(halfSize, halfSize, halfSize));
    }

    private Vec3 point() {
        return new Vec3(dice.between(-60, 60), dice.between(0, 20), dice.between(-60, 60));
    }

    private Vec3 direction() {
        return new Vec3(dice.between(-4, 4), dice.oneIn(2) ? 0 : dice.between(-1, 1), dice.between(1, 4));
    }
}
