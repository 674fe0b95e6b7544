package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the code in docs/shadows.md. */
class ShadowsManualTest {
    final DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
    final Mat4 plain = Mat4.perspective(1, 1, 1, 500, depth);
    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final List<String> drawn = new ArrayList<>();
    final CullingCamera camera = CullingCamera.of(Mat4.IDENTITY, plain, depth, 360, 360);
    final DrawLists farLists = new DrawLists();
    Vec3 sunlight = new Vec3(0, -1, 0);
    int[] farMap;
    Mat4 farMatrix;

    ShadowCascades shadows = ShadowCascades.builder().count(3).distance(150).build();

    void drawShadows(CullingCamera camera) {
        scene.cull(CullingView.of(camera).withSun(sunlight, shadows), lists);
        for (int i = 0; i < lists.cascadeCount(); i++) {
            drawMap(i, lists.cascade(i), lists.cascades().get(i).viewProjection());
        }
    }

    void drawMap(int map, IdList casters, Mat4 viewProjection) {
        Frustum volume = Frustum.fromMatrix(viewProjection, depth);
        assertThat(IntStream.of(casters.toArray())).allMatch(id -> volume.intersects(scene.bounds(id)));
        drawn.add(map + " " + Arrays.toString(casters.toArray()));
    }

    float weightOfNext(float viewDepth, Cascade picked, Cascade next) {
        return viewDepth <= next.near() ? 0 : (viewDepth - next.near()) / (picked.far() - next.near());
    }

    @Test
    void eachMapHoldsTheCastersAboveItsSliceWithNoDepthClamp() {
        scene.put(0, cube(400, -5), true);
        scene.put(1, cube(400, -100), true);
        scene.put(2, cube(400, -200), true);
        drawShadows(camera);
        assertThat(drawn).containsExactly("0 [0]", "1 []", "2 [1]");
    }

    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void theBiasIsOneTexelDeepInEveryCascadeHoweverHighItsCasters(DepthRange depth) {
        scene.put(0, cube(400, -5), true);
        scene.cull(CullingView.of(cameraIn(depth)).withSun(sunlight, shadows), lists);
        float span = depth == DepthRange.ZERO_TO_ONE || depth == DepthRange.ONE_TO_ZERO ? 1 : 2;
        float sign = depth == DepthRange.ZERO_TO_ONE || depth == DepthRange.MINUS_ONE_TO_ONE ? 1 : -1;

        assertThat(lists.cascades()).hasSize(3).allSatisfy(cascade -> {
            float normalOffset = 1.5f * cascade.texelSize();
            float depthBias = cascade.depthBias();

            Vector3f moved = joml(cascade.viewProjection()).transformDirection(new Vector3f(0, -normalOffset, 0));
            assertThat(sign * moved.z / span).isCloseTo(1.5f * depthBias, within(1e-4f * depthBias));
        });
    }

    @Test
    void theNextCascadeFadesInAcrossTheOverlap() {
        shadows = ShadowCascades.builder().splits(8, 30, 120).build();
        shadows = shadows.toBuilder().overlap(0.1f).build();

        drawShadows(camera);
        List<Cascade> cascades = lists.cascades();
        assertThat(weightOfNext(7, cascades.get(0), cascades.get(1))).isZero();
        assertThat(weightOfNext(7.65f, cascades.get(0), cascades.get(1))).isCloseTo(0.5f, within(1e-4f));
        assertThat(weightOfNext(8, cascades.get(0), cascades.get(1))).isEqualTo(1);
    }

    @Test
    void anOrthographicCameraGetsEqualSlicesOfAllThatItSees() {
        Mat4 projection = Mat4.orthographic(-40, 40, -25, 25, 450, 600, depth);

        drawShadows(CullingCamera.of(Mat4.IDENTITY, projection, depth, 800, 500));

        assertThat(lists.cascades().stream().map(cascade -> Math.round(cascade.far())))
                .containsExactly(500, 550, 600);
    }

    @Test
    void aCameraNodeScaledByTwoDoublesTheReachOfTheShadows() {
        scene.put(0, cube(400, -290), true);
        scene.put(1, cube(400, -310), true);
        drawShadows(CullingCamera.of(Mat4.scaling(new Vec3(0.5f, 0.5f, 0.5f)), plain, depth, 360, 360));
        assertThat(drawn).containsExactly("0 []", "1 []", "2 [0]");
    }

    @Test
    void theGroundAndAWallTakeTheCastersBehindThemOutOfTheMaps() {
        buildAYard();
        drawShadows(camera);
        assertThat(lists.shadowOnly().toArray()).containsExactlyInAnyOrder(0, 1, 2);

        scene.cull(CullingView.of(camera).withSun(sunlight, shadows).withShadowOcclusion(true), lists);

        assertThat(lists.shadowOnly().toArray()).containsExactly(0);
    }

    @Test
    void anEnginesOwnMapListsTheCastersOverItAndLosesTheUnseenOnes() {
        buildAYard();
        scene.put(5, cube(400, -300), true);
        Mat4 sunMatrix = Mat4.orthographic(-150, 150, -150, 150, 0, 600, depth)
                .multiply(Mat4.lookAt(new Vec3(0, 500, 0), new Vec3(0, 0, 0), new Vec3(0, 0, -1)));

        CullingView cullingView = CullingView.of(camera).withSunMaps(sunlight, List.of(sunMatrix), 2048);
        scene.cull(cullingView, lists);
        drawMap(0, lists.cascade(0), sunMatrix);

        assertThat(lists.cascade(0).toArray()).containsExactlyInAnyOrder(0, 1, 2);
        assertThat(lists.cascades()).isEmpty();
        scene.cull(cullingView.withShadowOcclusion(true), lists);
        assertThat(lists.cascade(0).toArray()).containsExactly(0);
    }

    void drawFarMap(CullingView cullingView, Cascade far) {
        List<Mat4> map = List.of(far.viewProjection());
        CullingView whole = cullingView.withSunMaps(sunlight, map, shadows.mapSize());
        scene.query(whole.withOcclusion(false).withShadowOcclusion(false), farLists);
        drawClamped(farLists.cascade(0), far.viewProjection());
    }

    /** Each caster is high above a point on the kept map, which the camera sees in that slice once it has turned. */
    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void aKeptFarMapHoldsTheCastersThatATurnBringsIntoView(DepthRange depth) {
        sunlight = new Vec3(3, -10, 2);
        shadows = shadows.toBuilder().depthClamp(true).build();
        CullingView cullingView = CullingView.of(cameraIn(depth))
                .withSun(sunlight, shadows)
                .withShadowOcclusion(true)
                .withShadowLayers(1);
        scene.cull(cullingView, lists);
        Cascade far = lists.cascades().get(2);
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
        scene.put(501, cube(400, -100), true);
        scene.setLayers(501, 2);
        scene.cull(cullingView, lists);

        drawFarMap(cullingView, lists.cascades().get(2));

        assertThat(farMap).containsExactlyInAnyOrder(IntStream.range(0, 500).toArray());
        assertThat(farMatrix).isEqualTo(far.viewProjection());
        assertThat(lists.cascade(2).size()).isLessThan(500);
    }

    private void drawClamped(IdList casters, Mat4 viewProjection) {
        farMap = casters.toArray();
        farMatrix = viewProjection;
    }

    /** Caster 0 shades the yard, caster 1 what is beyond its wall, and caster 2 is under its ground. */
    private void buildAYard() {
        scene.put(0, cube(400, -5), true);
        scene.put(1, cube(400, -100), true);
        scene.put(2, cube(-4, -18), true);
        for (Aabb solid : List.of(new Aabb(-50, -50, -21, 50, 50, -20), new Aabb(-50, -2, -50, 50, -1, 50))) {
            int id = scene.size();
            scene.put(id, solid, false);
            scene.setOccluder(id, Occluder.box(solid), Mat4.IDENTITY);
        }
    }

    private static CullingCamera cameraIn(DepthRange depth) {
        return CullingCamera.of(Mat4.IDENTITY, Mat4.perspective(1, 1, 1, 500, depth), depth, 360, 360);
    }

    private static Matrix4f joml(Mat4 matrix) {
        return new Matrix4f().set(matrix.toColumnMajor());
    }

    private static Aabb cube(float y, float z) {
        return Aabb.fromCenterAndHalfSize(new Vec3(0, y, z), new Vec3(1, 1, 1));
    }
}
