package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.Allocations;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Runs the first frame of docs/culling.md, and the recipes that build on it. */
class CullingManualTest {
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;
    private static final Mat4 PROJECTION = Mat4.perspective(1, 16 / 9f, 0.1f, 500, DEPTH);
    private static final int CROWD = 5000;

    final Gpu gpu = new Gpu();
    Vec3 sunlight = new Vec3(0, -1, 0);
    int[] meshOfId = {5, 2, 5, 9, 2};
    Entity[] movers = {};

    /** It allocates only while it keeps a log. */
    static final class Gpu {
        final int[] instances = new int[CROWD];
        List<String> log = new ArrayList<>();
        int cascade;
        Mat4 matrix;
        long drawn;

        void beginCascade(int index, Mat4 viewProjection) {
            cascade = index;
            matrix = viewProjection;
        }

        void beginScreen(Mat4 viewProjection) {
            beginCascade(-1, viewProjection);
        }

        void upload(IdList ids) {
            ids.copyTo(instances, 0);
        }

        void drawInstances(int mesh, int start, int end) {
            drawn += end - start;
            if (log != null) {
                log.add((cascade < 0 ? "screen" : "cascade " + cascade) + ": mesh " + mesh + " "
                        + Arrays.stream(instances, start, end).sorted().boxed().toList());
            }
        }
    }

    CullingScene scene = new CullingScene();
    ShadowCascades shadows = ShadowCascades.builder().count(4).distance(150).build();
    DrawLists lists = new DrawLists();
    InstanceBatches batches = new InstanceBatches();

    void spawn(Entity entity) {
        Aabb world = entity.localBox.transform(Mat4.fromColumnMajor(entity.model));
        scene.put(entity.id, world, entity.castsShadow);
    }

    void frame(float[] viewFloats, float[] projectionFloats) {
        for (Entity entity : movers) {
            scene.move(entity.id, entity.localBox, entity.model, 0);
        }

        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        Mat4 view = Mat4.fromColumnMajor(viewFloats);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        Mat4 viewProjection = projection.multiply(view);
        Frustum camera = Frustum.fromMatrix(viewProjection, depth);
        List<Cascade> cascades = shadows.fit(view, projection, depth, sunlight);
        scene.cull(CullingView.ofCascades(camera, cascades), lists);

        for (int i = 0; i < cascades.size(); i++) {
            gpu.beginCascade(i, cascades.get(i).viewProjection());
            draw(lists.cascade(i));
        }
        gpu.beginScreen(viewProjection);
        draw(lists.camera());
    }

    void draw(IdList ids) {
        batches.group(ids, meshOfId);
        gpu.upload(batches.ids());
        for (int i = 0; i < batches.count(); i++) {
            gpu.drawInstances(batches.batch(i), batches.start(i), batches.end(i));
        }
    }

    void render(int width, int height, float[] viewFloats) {
        if (width == 0 || height == 0) {
            return;
        }
        Mat4 projection = Mat4.perspective(1, (float) width / height, 0.1f, 500, DepthRange.MINUS_ONE_TO_ONE);
        frame(viewFloats, projection.toColumnMajor());
    }

    @Test
    void aFrameDrawsEachMeshOnceAPassWhereItHasMovedTo() {
        movers = new Entity[] {new Entity(1, 0, 0, 300, true), new Entity(4, 0, 0, -6, true)};
        spawn(new Entity(0, 0, 0, -5, false));
        spawn(new Entity(2, 0, 0, -7, false));
        spawn(new Entity(3, 0, 400, -100, true));
        Arrays.stream(movers).forEach(this::spawn);
        movers[0].model[14] = -6;
        movers[1].model[14] = 300;

        frame(Mat4.IDENTITY.toColumnMajor(), PROJECTION.toColumnMajor());

        assertThat(gpu.log)
                .containsExactly(
                        "cascade 0: mesh 2 [1]",
                        "cascade 3: mesh 9 [3]",
                        "screen: mesh 2 [1]",
                        "screen: mesh 5 [0, 2]");
        assertThat(gpu.matrix).isEqualTo(PROJECTION.multiply(Mat4.IDENTITY));
    }

    /** At one byte an object, the crowd alone would use up the whole limit. */
    @Test
    void aWarmFrameMakesNoGarbageForAnObjectAndAtMostFiveKilobytesInAll() {
        Random random = new Random(8);
        meshOfId = random.ints(CROWD, 0, 300).toArray();
        movers = new Entity[CROWD];
        Arrays.setAll(movers, id -> new Entity(id, spread(random), spread(random) / 10, spread(random), id % 4 != 0));
        Arrays.stream(movers).forEach(this::spawn);
        gpu.log = null;
        float[] view = Mat4.rotationY(0.4f).multiply(Mat4.rotationX(0.2f)).toColumnMajor();
        float[] projection = PROJECTION.toColumnMajor();
        for (int frame = 0; frame < 100; frame++) {
            walk(frame);
            frame(view, projection);
        }

        for (int round = 0; round < 10; round++) {
            sunlight = new Vec3(spread(random), -50, spread(random));
            int[] frames = {4 * round};
            Runnable oneFrame = () -> {
                walk(frames[0]++);
                frame(view, projection);
            };
            long drawnBefore = gpu.drawn;
            Entity[] crowd = movers;
            CullingScene crowded = scene;

            long withCrowd = Allocations.whenWarm(oneFrame);
            movers = new Entity[0];
            scene = new CullingScene();
            long withNobody = Allocations.whenWarm(() -> frame(view, projection));

            assertThat(withCrowd).isLessThanOrEqualTo(5000).isCloseTo(withNobody, within(CROWD / 5L));
            assertThat(gpu.drawn - drawnBefore).isGreaterThan(CROWD);
            movers = crowd;
            scene = crowded;
        }
    }

    @Test
    void aMinimisedWindowSkipsTheFrameThatWouldBeRefused() {
        float[] view = Mat4.IDENTITY.toColumnMajor();
        spawn(new Entity(0, 0, 0, -5, false));
        float[] minimised = new Matrix4f().perspective(1, Float.NaN, 0.1f, 500).get(new float[16]);
        assertThatIllegalArgumentException().isThrownBy(() -> frame(view, minimised));

        render(0, 0, view);
        render(800, 0, view);
        render(0, 600, view);
        render(800, 600, view);

        assertThat(gpu.log).containsExactly("screen: mesh 5 [0]");
    }

    @Test
    void oneObjectIsJudgedWithTheFramesCascades() {
        assertThat(judge(MaterialType.BACKDROP, Entity.cube(0, 0, -10))).isEqualTo(Visibility.CAMERA);
        assertThat(judge(MaterialType.PBR, Entity.cube(0, 0, -10))).isEqualTo(Visibility.CULLED);
        assertThat(judge(MaterialType.PBR, Entity.cube(0, 400, 890))).isEqualTo(Visibility.SHADOW_ONLY);
    }

    private Visibility judge(MaterialType material, Aabb localBox) {
        Vec3 eye = new Vec3(0, 0, 900);
        Mat4 view = Mat4.translation(new Vec3(0, 0, -900));
        Frustum camera = Frustum.fromMatrix(PROJECTION.multiply(view), DEPTH);
        List<Cascade> cascades = shadows.fit(view, PROJECTION, DEPTH, sunlight);
        Mat4 model = Mat4.IDENTITY;
        boolean transparent = false;
        float alpha = 1;

        List<Frustum> volumes = new ArrayList<>();
        for (Cascade cascade : cascades) {
            volumes.add(cascade.casters());
        }
        Mat4 drawn = Culling.cameraLockedModel(material, model, eye);
        Visibility seen = Culling.classifyVisibility(camera, volumes, drawn, localBox, material, transparent, alpha);

        return seen;
    }

    /** Each entity paces to and fro in its own direction. */
    private void walk(int frame) {
        float step = frame % 40 < 20 ? 0.4f : -0.4f;
        for (Entity entity : movers) {
            entity.model[12] += step * (float) Math.cos(entity.id);
            entity.model[14] += step * (float) Math.sin(entity.id);
        }
    }

    private static float spread(Random random) {
        return random.nextFloat(-150, 150);
    }
}
