package io.github.gaitwork.samples.teavm;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A wandering camera among buildings on rough ground. The buffer is small, since JavaScript's long is slow. */
final class OcclusionRun {
    private static final int BUILDINGS = 60;
    private static final int OBJECTS = 500;
    private static final int FRAMES = 60;
    private static final int CELLS = 12;
    private static final int LIGHTS = 12;
    private static final ShadowCascades SHADOWS =
            ShadowCascades.builder().distance(150).build();

    private final Dice dice = new Dice(5);
    private final OccluderSet occluders = new OccluderSet();
    private final OcclusionBuffer buffer = new OcclusionBuffer(160, 90);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final DrawLists shortened = new DrawLists();
    private final Digest depths = new Digest();
    private final Digest listed = new Digest();
    private final Digest shadowLists = new Digest();
    private int hidden;
    private int castersSaved;
    private int facesSaved;

    private OcclusionRun() {}

    static void play(Map<String, String> report) {
        OcclusionRun run = new OcclusionRun();
        run.build();
        for (int frame = 0; frame < FRAMES; frame++) {
            run.occluders.move(frame % BUILDINGS, run.place().toColumnMajor(), 0);
            run.cull(frame % 4 == 0);
        }
        report.put("occlusion.depths", run.depths.toString());
        report.put("occlusion.lists", run.listed.toString());
        report.put("occlusion.hidden", Integer.toString(run.hidden));
        report.put("shadowOcclusion.lists", run.shadowLists.toString());
        report.put("shadowOcclusion.casters", Integer.toString(run.castersSaved));
        report.put("shadowOcclusion.faces", Integer.toString(run.facesSaved));
    }

    private void build() {
        for (int id = 0; id < BUILDINGS; id++) {
            Aabb solid = new Aabb(0, 0, 0, dice.between(4, 20), dice.between(4, 30), dice.between(4, 20));
            occluders.put(id, Occluder.box(solid), place());
        }
        occluders.put(BUILDINGS, ground(), Mat4.IDENTITY);
        for (int id = 0; id < OBJECTS; id++) {
            scene.put(id, Aabb.fromCenterAndHalfSize(point(), new Vec3(1, 1, 1)), true);
        }
    }

    private Occluder ground() {
        int side = CELLS + 1;
        float[] positions = new float[3 * side * side];
        int[] indices = new int[6 * CELLS * CELLS];
        for (int row = 0, vertex = 0; row < side; row++) {
            for (int column = 0; column < side; column++, vertex++) {
                positions[3 * vertex] = 20 * column - 120;
                positions[3 * vertex + 1] = dice.between(-1, 1);
                positions[3 * vertex + 2] = 20 * row - 120;
                if (row < CELLS && column < CELLS) {
                    int[] cell = {vertex, vertex + side, vertex + side + 1, vertex + side + 1, vertex + 1, vertex};
                    System.arraycopy(cell, 0, indices, 6 * (row * CELLS + column), 6);
                }
            }
        }
        return Occluder.mesh(positions, indices);
    }

    private Mat4 place() {
        return Mat4.translation(new Vec3(dice.between(-100, 100), -1, dice.between(-100, 100)));
    }

    private Vec3 point() {
        return new Vec3(dice.between(-100, 100), dice.between(2, 10), dice.between(-100, 100));
    }

    private void cull(boolean orthographic) {
        Mat4 view = Mat4.lookAt(point(), point(), new Vec3(0, 1, 0));
        Mat4 projection = orthographic
                ? Mat4.orthographic(-48, 48, -27, 27, -10, 200, MINUS_ONE_TO_ONE)
                : Mat4.perspective(1, 1.75f, 0.25f, 200, MINUS_ONE_TO_ONE);
        buffer.render(occluders, view, projection, MINUS_ONE_TO_ONE);
        for (int y = 0; y < buffer.height(); y += 3) {
            for (int x = 0; x < buffer.width(); x += 3) {
                depths.add(Float.floatToIntBits(buffer.depthAt(x, y)));
            }
        }
        CullingView camera = CullingView.of(Frustum.fromMatrix(projection.multiply(view), MINUS_ONE_TO_ONE), List.of());
        scene.cull(camera, lists);
        hidden += lists.camera().size();
        scene.cull(camera.withOcclusion(buffer), lists);
        hidden -= lists.camera().size();
        for (int id : lists.camera().toArray()) {
            listed.add(id);
        }
        cullShadows(view, projection);
    }

    private void cullShadows(Mat4 view, Mat4 projection) {
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), MINUS_ONE_TO_ONE);
        List<Cascade> cascades = SHADOWS.fit(view, projection, MINUS_ONE_TO_ONE, new Vec3(-2, -5, -1));
        List<ShadowLight> lights = new ArrayList<>();
        for (int i = 0; i < LIGHTS; i++) {
            lights.add(
                    i % 4 == 0 ? ShadowLight.spot(point(), new Vec3(1, -1, 0), 1, 12) : ShadowLight.point(point(), 8));
        }
        CullingView all = CullingView.ofCascades(camera, cascades).withLights(lights);
        scene.cull(all, lists);
        scene.cull(all.withShadowOcclusion(buffer), shortened);
        for (int i = 0; i < cascades.size(); i++) {
            shadowLists.add(shortened.cascade(i));
            castersSaved += lists.cascade(i).size() - shortened.cascade(i).size();
        }
        for (int light = 0; light < LIGHTS; light++) {
            for (int face = 0; face < lights.get(light).faces(); face++) {
                shadowLists.add(shortened.faceNeeded(light, face) ? 1 : 0);
                facesSaved += lists.faceNeeded(light, face) == shortened.faceNeeded(light, face) ? 0 : 1;
            }
        }
    }
}
