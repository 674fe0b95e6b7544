package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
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
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lights as other formats describe them, and the winding of shadow passes. */
class ConventionsTest {
    private static final Vec3 ORIGIN = new Vec3(0, 0, 0);
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private static final DepthRange VULKAN = DepthRange.ZERO_TO_ONE;

    static ShadowLight spot(Vec3 position, Vec3 direction, float halfAngle, float range) {
        return halfAngle < Math.toRadians(75)
                ? ShadowLight.spot(position, direction, 2 * halfAngle, range)
                : ShadowLight.point(position, range);
    }

    static float finiteRange(float range, float fallback) {
        return range > 0 && range < 1e30f ? range : fallback;
    }

    @Test
    void gltfsDefaultAngleMustBeDoubled() {
        float halfAngle = (float) (Math.PI / 4);
        assertThat(casts(ShadowLight.spot(ORIGIN, DOWN, halfAngle, 20), 29)).isFalse();

        ShadowLight light = spot(ORIGIN, DOWN, halfAngle, 20);
        assertThat(casts(light, 29)).isTrue();
        assertThat(casts(light, 44)).isTrue();
        assertThat(casts(light, 47)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(floats = {0.1f, 0.6f, 1.2f})
    void theConeEndsWhereJMonkeyEnginesDoes(float halfAngle) {
        SpotLight lamp = new SpotLight();
        lamp.setSpotOuterAngle(halfAngle);
        ShadowLight light = spot(ORIGIN, DOWN, lamp.getSpotOuterAngle(), lamp.getSpotRange());
        // The engine's shaders compare the cosine of a point's angle from the axis with this fraction.
        double edge = Math.toDegrees(Math.acos(lamp.getPackedAngleCos() % 1));
        assertThat(casts(light, edge - 1)).isTrue();
        assertThat(casts(light, edge + 1)).isFalse();
    }

    @Test
    void aHemisphereBecomesAPointLight() {
        float halfAngle = (float) (Math.PI / 2);
        assertThatIllegalArgumentException().isThrownBy(() -> ShadowLight.spot(ORIGIN, DOWN, 2 * halfAngle, 20));

        ShadowLight light = spot(ORIGIN, DOWN, halfAngle, 20);
        assertThat(light.faces()).isEqualTo(6);
        assertThat(casts(light, 89)).isTrue();
    }

    @Test
    void aLightWithNoEndGetsTheFallbackRange() {
        for (float endless : new float[] {Float.POSITIVE_INFINITY, new PointLight().getRadius()}) {
            assertThatIllegalArgumentException().isThrownBy(() -> ShadowLight.point(ORIGIN, endless));
            assertThat(finiteRange(endless, 30)).isEqualTo(30);
        }
        assertThat(finiteRange(80, 30)).isEqualTo(80);
    }

    @Test
    void aGltfLightWithNoRangeListsOnlyItsNeighbours() {
        PointLight loaded = new PointLight();
        loaded.setRadius(Float.POSITIVE_INFINITY); // what the engine's glTF loader passes
        assertThat(loaded.getRadius()).isFinite();
        // The second is the radius from jMonkeyEngine 3.10 on.
        for (float radius : new float[] {loaded.getRadius(), Float.MAX_VALUE / 4}) {
            assertThat(castersInARow(ShadowLight.point(ORIGIN, radius))).isEqualTo(1_002);
            assertThat(castersInARow(ShadowLight.point(ORIGIN, finiteRange(radius, 30))))
                    .isEqualTo(7);
        }
    }

    @Test
    void shadowMatricesKeepTheWindingThatNegatingM11Turns() {
        Matrix4f view = new Matrix4f().lookAt(0, 0, 10, 0, 0, 0, 0, 1, 0);
        Matrix4f plain = new Matrix4f().perspective(1, 1.5f, 0.1f, 100, true);
        Matrix4f flipped = new Matrix4f(plain).m11(-plain.m11());
        Vector3f ahead = new Vector3f(0, 0, -1);
        assertThat(winding(JomlTest.matrix(plain.mul(view, new Matrix4f())), ahead))
                .isOne();
        assertThat(winding(JomlTest.matrix(flipped.mul(view, new Matrix4f())), ahead))
                .isEqualTo(-1);

        ShadowCascades shadows = ShadowCascades.builder().build();
        CullingCamera camera = CullingCamera.of(JomlTest.matrix(view), JomlTest.matrix(flipped), VULKAN, 96, 64);
        DrawLists lists = new DrawLists();
        new CullingScene().cull(CullingView.of(camera).withSun(DOWN, shadows), lists);
        assertThat(lists.cascades()).hasSize(shadows.count());
        for (Cascade cascade : lists.cascades()) {
            assertThat(winding(cascade.viewProjection(), new Vector3f(0, -1, 0)))
                    .isOne();
        }
        ShadowLight spot = ShadowLight.spot(ORIGIN, DOWN, 1, 20);
        assertThat(winding(spot.viewProjection(0, 0.1f, VULKAN), new Vector3f(0, -1, 0)))
                .isOne();
        for (int face = 0; face < 6; face++) {
            Vector3f axis = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            assertThat(winding(ShadowLight.point(ORIGIN, 20).viewProjection(face, 0.1f, VULKAN), axis))
                    .isOne();
        }
    }

    /** The sign of the area in clip space, with y up, of a triangle whose front faces one who looks along an axis. */
    private static float winding(Mat4 viewProjection, Vector3f axis) {
        Matrix4f matrix = new Matrix4f().set(viewProjection.toColumnMajor());
        Vector3f u = new Vector3f(axis.y, axis.z, axis.x);
        Vector3f v = u.cross(axis, new Vector3f()); // so that u x v points back along the axis
        Vector3f corner = axis.mul(5, new Vector3f());
        Vector3f a = matrix.transformProject(corner, new Vector3f());
        Vector3f ab = matrix.transformProject(u.add(corner)).sub(a);
        Vector3f ac = matrix.transformProject(v.add(corner)).sub(a);
        return Math.signum(ab.cross(ac).z);
    }

    /** Of 1,002 crates that stand every 4 units from the light. */
    private static int castersInARow(ShadowLight light) {
        CullingScene scene = new CullingScene();
        for (int id = 0; id < 1_002; id++) {
            scene.put(id, Aabb.fromCenterAndHalfSize(new Vec3(4 + 4 * id, 0, 0), new Vec3(1, 1, 1)), true);
        }
        return shadowOnly(scene, light).size();
    }

    /** Whether a pebble 10 units from the light, at this angle from straight down, is in one of its lists. */
    private static boolean casts(ShadowLight light, double degrees) {
        double angle = Math.toRadians(degrees);
        Vec3 center = new Vec3((float) (10 * Math.sin(angle)), (float) (-10 * Math.cos(angle)), 0);
        CullingScene scene = new CullingScene();
        scene.put(0, Aabb.fromCenterAndHalfSize(center, new Vec3(0.01f, 0.01f, 0.01f)), true);
        return shadowOnly(scene, light).size() == 1;
    }

    private static IdList shadowOnly(CullingScene scene, ShadowLight light) {
        Frustum everything = Frustum.fromMatrix(Mat4.orthographic(-50, 50, -50, 50, -50, 50, VULKAN), VULKAN);
        DrawLists lists = new DrawLists();
        scene.cull(
                CullingView.of(everything, List.of()).withLights(List.of(light)).withCameraFilter(id -> false), lists);
        return lists.shadowOnly();
    }
}
