package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs "A headset" in docs/culling-recipes.md, with eyes that each see farther outwards than inwards. */
class HeadsetManualTest {
    private static final float BETWEEN_EYES = 0.064f;
    private static final float NEAR = 0.1f;
    private static final float FAR = 100;

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
    final ShadowCascades shadows = ShadowCascades.builder().build();
    final Vec3 sunlight = new Vec3(0, -1, 0);
    final DrawLists leftLists = new DrawLists();
    final DrawLists rightLists = new DrawLists();
    CullingCamera leftEye;
    CullingCamera rightEye;

    void cullForBothEyes(Mat4 headView, Vec3 head, List<Vec3> corners, float back) {
        float tanX = 0;
        float tanY = 0;
        float near = Float.MAX_VALUE;
        float far = 0;
        for (Vec3 corner : corners) {
            float ahead = back - corner.z();
            tanX = Math.max(tanX, Math.abs(corner.x()) / ahead);
            tanY = Math.max(tanY, Math.abs(corner.y()) / ahead);
            near = Math.min(near, ahead);
            far = Math.max(far, ahead);
        }
        Mat4 view = Mat4.translation(new Vec3(0, 0, -back)).multiply(headView);
        Mat4 projection = Mat4.perspective(2 * (float) Math.atan(tanY), tanX / tanY, near, far, depth);
        CullingCamera both = CullingCamera.of(view, projection, depth, leftEye.width(), leftEye.height());
        scene.cull(CullingView.of(both).withEye(head).withOcclusion(false).withSun(sunlight, shadows), lists);
        scene.query(CullingView.of(leftEye).withEye(head), leftLists);
        scene.query(CullingView.of(rightEye).withEye(head), rightLists);
    }

    int level(int id) {
        return Math.max(lists.lod(id), Math.max(leftLists.lod(id), rightLists.lod(id)));
    }

    /** The displays of some headsets are turned outwards, by this many radians. */
    @ParameterizedTest
    @ValueSource(floats = {0, 0.09f, 0.35f})
    void everyPointThatEitherEyeSeesIsListed(float cant) {
        Random random = new Random(1);
        Matrix4f headView = new Matrix4f().rotateXYZ(0.3f, 2, -0.2f).translate(-5, -2, 7);
        int seen = 0;
        for (int side = -1; side <= 1; side += 2) {
            Matrix4f toWorld = headToEye(side, cant).mul(headView).invertAffine();
            for (int i = 0; i < 1000; i++) {
                float ahead = i % 2 == 0 ? 1.01f * NEAR : random.nextFloat(NEAR, 0.99f * FAR);
                float x = side * 0.999f * (random.nextBoolean() ? 1.4f : -0.9f);
                Vector3f at = toWorld.transformPosition(new Vector3f(x, random.nextFloat(-1.299f, 1), -1).mul(ahead));
                scene.put(seen++, new Aabb(at.x, at.y, at.z, at.x, at.y, at.z), true);
            }
        }
        Vector3f behind = new Matrix4f(headView).invertAffine().transformPosition(new Vector3f(0, 0, 5));
        scene.put(seen, Entity.cube(behind.x, behind.y, behind.z), true);

        look(headView, cant);

        assertThat(lists.camera().toArray()).hasSize(seen).doesNotContain(seen);
        assertThat(leftLists.camera().toArray())
                .contains(IntStream.range(0, 1000).toArray());
        assertThat(rightLists.camera().toArray())
                .contains(IntStream.range(1000, seen).toArray());
    }

    @Test
    void eachEyeLacksOnlyWhatIsHiddenFromIt() {
        scene.put(0, new Aabb(1.6f, 0, -10.1f, 1.8f, 0.2f, -10), true);
        scene.put(1, new Aabb(-1.8f, 0, -10.1f, -1.6f, 0.2f, -10), true);
        scene.put(2, new Aabb(-0.1f, 0, -10.1f, 0.1f, 0.2f, -10), true);
        Aabb post = new Aabb(-0.1f, -1, -0.51f, 0.1f, 1, -0.5f);
        scene.put(3, post, true);
        scene.setOccluder(3, Occluder.box(post), Mat4.IDENTITY);

        look(new Matrix4f(), 0);

        assertThat(leftLists.camera().toArray()).containsExactlyInAnyOrder(1, 3);
        assertThat(rightLists.camera().toArray()).containsExactlyInAnyOrder(0, 3);
        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(0, 1, 2, 3);
    }

    /** The enclosing camera is taller than an eye, so by screen height it may drop an object that an eye lists. */
    @Test
    void whateverAnyPassListsHasALevel() {
        for (int id = 0; id < 90; id++) {
            scene.put(id, Entity.cube(0, 0, -5 - id), true);
            scene.setLods(id, Lods.byScreenHeight(0.1f, 0.03f));
        }

        look(new Matrix4f(), 0);

        assertThat(leftLists.camera().size()).isGreaterThan(lists.camera().size());
        for (DrawLists pass : List.of(lists, leftLists, rightLists)) {
            assertThat(IntStream.of(pass.camera().toArray()).map(this::level)).containsOnly(0, 1);
        }
    }

    private void look(Matrix4f headView, float cant) {
        leftEye = CullingCamera.of(of(headToEye(-1, cant).mul(headView)), of(projection(-1)), depth, 512, 512);
        rightEye = CullingCamera.of(of(headToEye(1, cant).mul(headView)), of(projection(1)), depth, 512, 512);
        Vector3f head = headView.originAffine(new Vector3f());
        cullForBothEyes(of(headView), new Vec3(head.x, head.y, head.z), corners(cant), BETWEEN_EYES / 2);
    }

    private static List<Vec3> corners(float cant) {
        List<Vec3> corners = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            for (int corner = 0; corner < 8; corner++) {
                Vector3f at = projection(side).mul(headToEye(side, cant)).frustumCorner(corner, new Vector3f());
                corners.add(new Vec3(at.x, at.y, at.z));
            }
        }
        return corners;
    }

    /** The side is -1 for the left eye, and 1 for the right. */
    private static Matrix4f headToEye(int side, float cant) {
        return new Matrix4f().rotateY(side * cant).translate(-side * BETWEEN_EYES / 2, 0, 0);
    }

    private static Matrix4f projection(int side) {
        float left = side < 0 ? -1.4f : -0.9f;
        return new Matrix4f().frustum(left * NEAR, (left + 2.3f) * NEAR, -1.3f * NEAR, NEAR, NEAR, FAR);
    }

    private static Mat4 of(Matrix4f matrix) {
        return Mat4.fromColumnMajor(matrix.get(new float[16]));
    }
}
