package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.LightOracle.matrix;
import static io.github.gaitwork.culling.LightOracle.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ShadowLightTest {
    private static final Vec3 AT = new Vec3(1, 2, 3);
    private static final ShadowLight POINT = ShadowLight.point(AT, 10);
    private static final ShadowLight SPOT = ShadowLight.spot(AT, new Vec3(0, -2, 0), 1, 20);

    /** The OpenGL specification's table "Selection of cube map images" gives sc, tc and ma for each major axis. */
    @Test
    void aCubeFaceDrawsEachDirectionWhereOpenGlLooksItUp() {
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            Vector3d r = vector(Fixtures.point(random, 5));
            double[][] table = {
                {-r.z, -r.y, r.x}, {r.z, -r.y, r.x},
                {r.x, r.z, r.y}, {r.x, -r.z, r.y},
                {r.x, -r.y, r.z}, {-r.x, -r.y, r.z}
            };
            int face = LightOracle.cubeFace(r);
            double[] row = table[face];

            Vector3d drawn = matrix(
                            POINT.viewProjection(face, 0.1f, i % 2 == 0 ? ZERO_TO_ONE : DepthRange.MINUS_ONE_TO_ONE))
                    .transformProject(vector(AT).add(r));

            assertThat(drawn.x).isCloseTo(row[0] / Math.abs(row[2]), within(1e-5));
            assertThat(drawn.y).isCloseTo(row[1] / Math.abs(row[2]), within(1e-5));
        }
    }

    @Test
    void depthRunsFromNearToTheRange() {
        for (DepthRange depth : DepthRange.values()) {
            int low = Fixtures.isZeroToOne(depth) ? 0 : -1;
            boolean reversed = Fixtures.isReversed(depth);
            Matrix4d plusX = matrix(POINT.viewProjection(0, 2, depth));

            assertThat(plusX.transformProject(new Vector3d(3, 2, 3)).z).isCloseTo(reversed ? 1 : low, within(1e-6));
            assertThat(plusX.transformProject(new Vector3d(11, 2, 3)).z).isCloseTo(reversed ? low : 1, within(1e-6));
        }
    }

    @Test
    void aSpotsMatrixIsJomlsUprightPerspective() {
        Random random = new Random(2);
        for (int i = 0; i < 200; i++) {
            Vec3 at = Fixtures.point(random, 20);
            Vec3 direction = Fixtures.point(random, 3);
            float angle = between(random, 0.2, 3);
            DepthRange depth = i % 2 == 0 ? ZERO_TO_ONE : DepthRange.MINUS_ONE_TO_ONE;
            Matrix4d expected = new Matrix4d()
                    .perspective(angle, 1, 0.5, 30, depth == ZERO_TO_ONE)
                    .lookAt(vector(at), vector(at).add(vector(direction)), vector(UP));

            Mat4 actual = ShadowLight.spot(at, direction, angle, 30).viewProjection(0, 0.5f, depth);

            assertThat(actual.toColumnMajor()).containsExactly(expected.get(new float[16]), within(1e-4f));
        }
    }

    @Test
    void aSpotMayPointStraightDown() {
        Matrix4d map = matrix(SPOT.viewProjection(0, 1, ZERO_TO_ONE));

        Vector3d rim = map.transformProject(new Vector3d(1 + 10 * Math.tan(0.5), -8, 3));

        assertThat(Math.hypot(rim.x, rim.y)).isCloseTo(1, within(1e-6));
    }

    @Test
    void gettersGiveBackWhatWasSet() {
        ShadowLight spot = SPOT.withLayers(6);

        assertThat(List.of(spot.position(), spot.direction())).containsExactly(AT, new Vec3(0, -2, 0));
        assertThat(List.of(spot.coneAngle(), spot.range())).containsExactly(1f, 20f);
        assertThat(List.of(spot.faces(), spot.layers(), SPOT.layers())).containsExactly(1, 6, -1);
        assertThat(List.of(POINT.position(), POINT.direction())).containsExactly(AT, ORIGIN);
        assertThat(List.of(POINT.coneAngle(), POINT.range())).containsExactly((float) (2 * Math.PI), 10f);
        assertThat(List.of(POINT.faces(), POINT.layers())).containsExactly(6, -1);
    }

    @Test
    void lightsAreEqualByValue() {
        assertThat(ShadowLight.point(new Vec3(1, 2, 3), 10)).isEqualTo(POINT).hasSameHashCodeAs(POINT);
        assertThat(SPOT.withLayers(-1)).isEqualTo(SPOT).hasSameHashCodeAs(SPOT).isNotEqualTo(AT);
        for (ShadowLight other : List.of(
                ShadowLight.point(AT, 20),
                ShadowLight.spot(ORIGIN, SPOT.direction(), 1, 20),
                ShadowLight.spot(AT, UP, 1, 20),
                ShadowLight.spot(AT, SPOT.direction(), 2, 20),
                ShadowLight.spot(AT, SPOT.direction(), 1, 21),
                SPOT.withLayers(1))) {
            assertThat(other).isNotEqualTo(SPOT).doesNotHaveSameHashCodeAs(SPOT);
        }
    }

    @Test
    void onlyASpotPrintsItsCone() {
        assertThat(POINT).hasToString("ShadowLight[position=" + AT + ", range=10.0, layers=-1]");
        assertThat(SPOT.withLayers(2))
                .hasToString("ShadowLight[position=" + AT + ", direction=" + new Vec3(0, -2, 0)
                        + ", coneAngle=1.0, range=20.0, layers=2]");
    }

    @Test
    void refusesALightThatHasNoShape() {
        assertRefused(() -> ShadowLight.point(new Vec3(0, NAN, 0), 1), "position", "finite");
        assertRefused(() -> ShadowLight.spot(new Vec3(INF, 0, 0), UP, 1, 1), "position", "finite");
        assertRefused(() -> ShadowLight.spot(AT, ORIGIN, 1, 1), "direction", "not zero");
        assertRefused(() -> ShadowLight.spot(AT, new Vec3(0, 0, NAN), 1, 1), "direction", "finite");
        for (float range : new float[] {0, -1, NAN, INF}) {
            assertRefused(() -> ShadowLight.point(AT, range), "range is " + range, "finite and above 0");
            assertRefused(() -> ShadowLight.spot(AT, UP, 1, range), "range is " + range);
        }
        for (float angle : new float[] {0, -1, NAN, (float) Math.PI, 45}) {
            assertRefused(() -> ShadowLight.spot(AT, UP, angle, 1), "coneAngle is " + angle, "(0, pi) radians");
        }
        assertThatNullPointerException().isThrownBy(() -> ShadowLight.point(null, 1));
        assertThatNullPointerException().isThrownBy(() -> ShadowLight.spot(AT, null, 1, 1));
    }

    @Test
    void refusesAFaceOrANearPlaneThatTheLightLacks() {
        assertRefused(() -> POINT.viewProjection(6, 1, ZERO_TO_ONE), "face is 6", "[0, 5]");
        assertRefused(() -> POINT.viewProjection(-1, 1, ZERO_TO_ONE), "face is -1");
        assertRefused(() -> SPOT.viewProjection(1, 1, ZERO_TO_ONE), "face is 1", "[0, 0]");
        for (float near : new float[] {0, -1, NAN, 10}) {
            assertRefused(() -> POINT.viewProjection(0, near, ZERO_TO_ONE), "near is " + near, "the range, 10.0");
        }
        assertThatNullPointerException().isThrownBy(() -> POINT.viewProjection(0, 1, null));
    }

    @Test
    void keptMapsAreOffUntilSetAndOutlastTheLayers() {
        for (ShadowLight light : List.of(POINT, SPOT)) {
            ShadowLight kept = light.withKeptMaps(true);

            assertThat(light.keepsMaps()).isFalse();
            assertThat(kept.withLayers(2).keepsMaps()).isTrue();
            assertThat(kept.withLayers(2)).isEqualTo(light.withLayers(2).withKeptMaps(true));
            assertThat(kept)
                    .isNotEqualTo(light)
                    .doesNotHaveSameHashCodeAs(light)
                    .asString()
                    .contains("keepsMaps");
            assertThat(kept.withKeptMaps(false)).isEqualTo(light);
        }
    }
}
