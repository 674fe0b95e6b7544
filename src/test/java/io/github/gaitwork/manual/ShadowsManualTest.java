package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Plane;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the code in docs/shadows.md. */
class ShadowsManualTest {
    final DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
    final Mat4 plain = Mat4.perspective(1, 1, 1, 500, depth);
    final Vec3 sunlight = new Vec3(0, -1, 0);
    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final List<String> drawn = new ArrayList<>();
    Vec3 anchor = new Vec3(0, 0, 0);

    ShadowCascades shadows = ShadowCascades.builder().count(3).distance(150).build();

    List<Cascade> drawShadows(Mat4 view, Mat4 projection) {
        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), depth);
        List<Cascade> cascades = shadows.fit(view, projection, depth, sunlight);
        scene.cull(CullingView.ofCascades(camera, cascades), lists);

        for (int i = 0; i < cascades.size(); i++) {
            drawMap(i, lists.cascade(i), cascades.get(i).viewProjection());
        }
        return cascades;
    }

    void drawMap(int map, IdList casters, Mat4 viewProjection) {
        drawn.add(map + " " + Arrays.toString(casters.toArray()));
    }

    float weightOfNext(float viewDepth, Cascade picked, Cascade next) {
        return viewDepth <= next.near() ? 0 : (viewDepth - next.near()) / (picked.far() - next.near());
    }

    @Test
    void eachMapGetsTheCastersAboveItsSlice() {
        scene.put(0, cube(400, -5), true);
        scene.put(1, cube(400, -100), true);
        scene.put(2, cube(400, -200), true);
        drawShadows(Mat4.IDENTITY, plain);
        assertThat(drawn).containsExactly("0 [0]", "1 []", "2 [1]");
    }

    @Test
    void theBiasIsOneTexelDeepInEveryCascade() {
        for (Cascade cascade : drawShadows(Mat4.IDENTITY, plain)) {
            float normalOffset = 1.5f * cascade.texelSize();
            float depthBias = 1f / shadows.mapSize();

            Vector3f moved = joml(cascade.viewProjection()).transformDirection(new Vector3f(0, -normalOffset, 0));
            assertThat(moved.z / 2).isCloseTo(1.5f * depthBias, within(1e-8f));
        }
    }

    @Test
    void theNextCascadeFadesInAcrossTheOverlap() {
        shadows = ShadowCascades.builder().splits(8, 30, 120).build();
        shadows = shadows.toBuilder().overlap(0.1f).build();

        List<Cascade> cascades = drawShadows(Mat4.IDENTITY, plain);
        assertThat(weightOfNext(7, cascades.get(0), cascades.get(1))).isZero();
        assertThat(weightOfNext(7.65f, cascades.get(0), cascades.get(1))).isCloseTo(0.5f, within(1e-4f));
        assertThat(weightOfNext(8, cascades.get(0), cascades.get(1))).isEqualTo(1);
    }

    @Test
    void theGridStaysOnTheAnchorAsThePlayerWalksAndTheOriginShifts() {
        Vec3 post = new Vec3(1000, 0, 1000);
        follow(post);
        assertOnAGridLine(follow(new Vec3(1003.3f, 0, 1001.7f)), post);

        Vec3 newOrigin = new Vec3(1001, 0, 1002);
        anchor = new Vec3(anchor.x() - newOrigin.x(), anchor.y() - newOrigin.y(), anchor.z() - newOrigin.z());
        assertOnAGridLine(follow(new Vec3(2.3f, 0, -0.3f)), new Vec3(-1, 0, -2));
    }

    @Test
    void anOrthographicCameraGetsEqualSlicesOfItsScene() {
        Mat4 projection = Mat4.orthographic(-40, 40, -25, 25, 450, 600, depth);
        shadows = ShadowCascades.builder().count(2).splitBlend(0).distance(600).build();

        List<Cascade> cascades = drawShadows(Mat4.IDENTITY, projection);
        assertThat(cascades.get(0).far()).isCloseTo(525, within(0.01f));
        assertThat(cascades.get(1).far()).isCloseTo(600, within(0.01f));
    }

    @Test
    void aReflectionFittedWithItsPlainProjectionKeepsItsTexelsAsItPitches() {
        List<Float> steady = new ArrayList<>();
        List<Float> changing = new ArrayList<>();
        for (float pitch : new float[] {0.2f, 0.9f}) {
            Mat4 mirroredView = Mat4.rotationX(pitch)
                    .multiply(Mat4.translation(new Vec3(0, -5, 0)))
                    .multiply(Mat4.scaling(new Vec3(1, -1, 1)));
            Vector4f water = joml(mirroredView).invert().transpose().transform(new Vector4f(0, 0.5f, 0, 0));
            Matrix4f clipped = joml(plain).setRow(2, water.add(0, 0, 1, 0));
            Mat4 oblique = Mat4.fromColumnMajor(clipped.get(new float[16]));

            Frustum camera = Frustum.fromMatrix(oblique.multiply(mirroredView), depth);
            List<Cascade> cascades = shadows.fit(mirroredView, plain, depth, sunlight);

            assertThat(camera.contains(new Vec3(0, 1, -10))).isTrue();
            assertThat(camera.contains(new Vec3(0, -1, -10))).isFalse();
            steady.add(cascades.get(0).texelSize());
            changing.add(
                    shadows.fit(mirroredView, oblique, depth, sunlight).get(0).texelSize());
        }
        assertThat(steady.get(1)).isEqualTo(steady.get(0));
        assertThat(changing.get(1)).isNotEqualTo(changing.get(0));
    }

    @Test
    void aCameraNodeScaledByTwoDoublesTheReachOfTheShadows() {
        scene.put(0, cube(400, -290), true);
        scene.put(1, cube(400, -310), true);
        drawShadows(Mat4.scaling(new Vec3(0.5f, 0.5f, 0.5f)), plain);
        assertThat(drawn).containsExactly("0 []", "1 []", "2 [0]");
    }

    @Test
    void theGroundAndAWallTakeTheCastersBehindThemOutOfTheMaps() {
        scene.put(0, cube(400, -5), true);
        scene.put(1, cube(400, -100), true);
        scene.put(2, cube(-4, -18), true);
        OccluderSet occluders = new OccluderSet();
        occluders.put(0, Occluder.box(new Aabb(-50, -50, -21, 50, 50, -20)), Mat4.IDENTITY);
        occluders.put(1, Occluder.box(new Aabb(-50, -2, -50, 50, -1, 50)), Mat4.IDENTITY);
        OcclusionBuffer buffer = new OcclusionBuffer(360, 360);
        Mat4 view = Mat4.IDENTITY;
        Mat4 projection = plain;
        Frustum camera = Frustum.fromMatrix(projection, depth);
        List<Cascade> cascades = drawShadows(view, projection);
        assertThat(lists.camera().size() + lists.shadowOnly().size()).isEqualTo(3);

        buffer.render(occluders, view, projection, depth);
        scene.cull(
                CullingView.ofCascades(camera, cascades).withOcclusion(buffer).withShadowOcclusion(buffer), lists);

        assertThat(lists.camera().toArray()).isEmpty();
        assertThat(lists.shadowOnly().toArray()).containsExactly(0);
    }

    /** Each caster is high above a point on the kept map, which the camera sees in that slice once it has turned. */
    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void aKeptFarMapHoldsTheCastersThatATurnBringsIntoView(DepthRange depth) {
        Mat4 projection = Mat4.perspective(1, 1, 1, 500, depth);
        Frustum camera = Frustum.fromMatrix(projection, depth);
        Vec3 slanting = new Vec3(3, -10, 2);
        Cascade far = shadows.fit(Mat4.IDENTITY, projection, depth, slanting).get(2);
        Frustum map = Frustum.fromMatrix(far.viewProjection(), depth);
        Random random = new Random(18);
        while (scene.size() < 500) {
            float distance = random.nextFloat(far.near(), far.far());
            Vector3f seen = new Vector3f(random.nextFloat(-0.54f, 0.54f), random.nextFloat(-0.54f, 0.54f), -1)
                    .mul(distance)
                    .rotateY((float) Math.toRadians(5));
            if (map.contains(new Vec3(seen.x, seen.y, seen.z))) {
                Vec3 above = new Vec3(seen.x - 150, seen.y + 500, seen.z - 100);
                scene.put(scene.size(), Aabb.of(above, above), true);
            }
        }
        scene.put(500, cube(0, 300), true);
        DrawLists farLists = new DrawLists();
        Vec3 eye = new Vec3(0, 0, 0);

        List<Plane> planes =
                new ArrayList<>(Frustum.fromMatrix(far.viewProjection(), depth).planes());
        planes.remove(4); // the plane towards the sun
        scene.query(CullingView.of(camera, List.of(Frustum.of(planes))).withEye(eye), farLists);

        assertThat(farLists.cascade(0).toArray()).hasSize(500).doesNotContain(500);
        scene.query(CullingView.ofCascades(camera, List.of(far)), lists);
        assertThat(lists.cascade(0).size()).isLessThan(500);
    }

    private Cascade follow(Vec3 player) {
        Mat4 view = Mat4.translation(new Vec3(-player.x(), -player.y(), -player.z()));
        Mat4 projection = plain;

        if (distance(anchor, player) > 50) {
            anchor = player;
        }
        List<Cascade> cascades = shadows.fit(view, projection, depth, sunlight, anchor);

        return cascades.get(0);
    }

    private static void assertOnAGridLine(Cascade cascade, Vec3 point) {
        Vector3f clip = joml(cascade.viewProjection()).transformPosition(new Vector3f(point.x(), point.y(), point.z()));
        assertThat(Math.IEEEremainder(clip.x * 1024, 1)).isCloseTo(0, within(0.02));
        assertThat(Math.IEEEremainder(clip.y * 1024, 1)).isCloseTo(0, within(0.02));
    }

    private static float distance(Vec3 a, Vec3 b) {
        return Vector3f.distance(a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
    }

    private static Matrix4f joml(Mat4 matrix) {
        return new Matrix4f().set(matrix.toColumnMajor());
    }

    private static Aabb cube(float y, float z) {
        return Aabb.fromCenterAndHalfSize(new Vec3(0, y, z), new Vec3(1, 1, 1));
    }
}
