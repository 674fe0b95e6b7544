package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.Allocations;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullReason;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Plane;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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

    void frame(float[] viewFloats, float[] projectionFloats, int width, int height) {
        for (Entity entity : movers) {
            scene.move(entity.id, entity.localBox, entity.model, 0);
        }

        Mat4 view = Mat4.fromColumnMajor(viewFloats);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        CullingCamera camera = CullingCamera.of(view, projection, DepthRange.MINUS_ONE_TO_ONE, width, height);
        scene.cull(CullingView.of(camera).withSun(sunlight, shadows), lists);

        for (int i = 0; i < lists.cascadeCount(); i++) {
            gpu.beginCascade(i, lists.cascades().get(i).viewProjection());
            draw(lists.cascade(i));
        }
        gpu.beginScreen(camera.viewProjection());
        draw(lists.camera());
    }

    void draw(IdList ids) {
        batches.group(ids, meshOfId);
        gpu.upload(batches.ids());
        for (int i = 0; i < batches.count(); i++) {
            gpu.drawInstances(batches.batch(i), batches.start(i), batches.end(i));
        }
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

        frame(Mat4.IDENTITY.toColumnMajor(), PROJECTION.toColumnMajor(), 1920, 1080);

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
            frame(view, projection, 1920, 1080);
        }

        for (int round = 0; round < 10; round++) {
            sunlight = new Vec3(spread(random), -50, spread(random));
            int[] frames = {4 * round};
            Runnable oneFrame = () -> {
                walk(frames[0]++);
                frame(view, projection, 1920, 1080);
            };
            long drawnBefore = gpu.drawn;
            Entity[] crowd = movers;
            CullingScene crowded = scene;

            long withCrowd = Allocations.whenWarm(oneFrame);
            movers = new Entity[0];
            scene = new CullingScene();
            long withNobody = Allocations.whenWarm(() -> frame(view, projection, 1920, 1080));

            assertThat(withCrowd).isLessThanOrEqualTo(5000).isCloseTo(withNobody, within(CROWD / 5L));
            assertThat(gpu.drawn - drawnBefore).isGreaterThan(CROWD);
            movers = crowd;
            scene = crowded;
        }
    }

    @Test
    void aMinimisedWindowDrawsNothingAndTheNextFrameIsWhole() {
        float[] view = Mat4.IDENTITY.toColumnMajor();
        spawn(new Entity(0, 0, 0, -5, true));

        for (int[] size : new int[][] {{0, 0}, {800, 0}, {0, 600}, {800, 600}}) {
            assertThat(gpu.log).isEmpty();
            Matrix4f projection = new Matrix4f().perspective(1, (float) size[0] / size[1], 0.1f, 500);
            frame(view, projection.get(new float[16]), size[0], size[1]);
        }

        assertThat(gpu.log).containsExactly("cascade 0: mesh 5 [0]", "screen: mesh 5 [0]");
    }

    @Test
    void explainNamesTheCauseForEachObjectThatIsNotDrawn() {
        spawn(new Entity(0, 0, 0, -5, false));
        spawn(new Entity(1, 0, 0, 5, false));
        spawn(new Entity(2, 0, 0, -50, false));
        spawn(new Entity(3, 100, 0, -200, false));
        scene.setOccluder(0, Occluder.box(Entity.cube(0, 0, -5)), Mat4.IDENTITY);
        scene.setLods(3, Lods.byScreenHeight(0.1f));

        frame(Mat4.IDENTITY.toColumnMajor(), PROJECTION.toColumnMajor(), 1920, 1080);

        assertThat(IntStream.range(0, 5).mapToObj(id -> scene.explain(id, lists)))
                .containsExactly(
                        CullReason.DRAWN,
                        CullReason.OUTSIDE_FRUSTUM,
                        CullReason.OCCLUDED,
                        CullReason.PAST_LAST_LEVEL,
                        CullReason.NOT_IN_SCENE);
    }

    @Test
    void aHouseBehindAMirrorHidesTheReflectionUnlessTheCameraHasTheClipPlane() {
        // The mirror is at z = -10. Its camera stands behind it, at z = -20, and looks back through the house.
        Aabb house = new Aabb(-5, -5, -16, 5, 5, -12);
        scene.put(0, house, false);
        scene.setOccluder(0, Occluder.box(house), Mat4.IDENTITY);
        scene.put(1, Entity.cube(0, 0, -4), false);
        Mat4 mirrored = Mat4.translation(new Vec3(0, 0, -20)).multiply(Mat4.scaling(new Vec3(1, 1, -1)));
        CullingCamera camera = CullingCamera.of(mirrored, PROJECTION, DEPTH, 640, 360);

        scene.cull(CullingView.of(camera), lists);
        assertThat(lists.camera().toArray()).containsExactly(0);

        scene.cull(CullingView.of(camera.withClipPlane(new Plane(0, 0, 1, 10))), lists);
        assertThat(lists.camera().toArray()).containsExactly(1);
    }

    @Test
    void oneObjectIsJudgedWithTheCascadesOfAnEmptyScene() {
        assertThat(judge(MaterialType.BACKDROP, Entity.cube(0, 0, -10))).isEqualTo(Visibility.CAMERA);
        assertThat(judge(MaterialType.PBR, Entity.cube(0, 0, -10))).isEqualTo(Visibility.CULLED);
        assertThat(judge(MaterialType.PBR, Entity.cube(0, 400, 890))).isEqualTo(Visibility.SHADOW_ONLY);
    }

    private Visibility judge(MaterialType material, Aabb localBox) {
        CullingCamera camera = CullingCamera.of(Mat4.translation(new Vec3(0, 0, -900)), PROJECTION, DEPTH, 640, 360);
        scene.cull(
                CullingView.of(camera)
                        .withSun(sunlight, shadows.toBuilder().depthClamp(true).build()),
                lists);
        List<Frustum> volumes = lists.cascades().stream().map(Cascade::casters).toList();
        Mat4 model = Mat4.IDENTITY;
        boolean transparent = false;
        float alpha = 1;

        Mat4 drawn = Culling.cameraLockedModel(material, model, camera.eye());
        Visibility seen =
                Culling.classifyVisibility(camera.frustum(), volumes, drawn, localBox, material, transparent, alpha);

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
