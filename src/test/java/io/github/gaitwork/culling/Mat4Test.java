package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class Mat4Test {
    @Property(seed = "5")
    void transformsAgreeWithJoml(@ForAll long seed) {
        Random random = new Random(seed);
        float angle = between(random, -7, 7);
        Vec3 a = point(random, 5);
        Vec3 b = point(random, 5);
        Vec3 c = point(random, 5);
        assertClose(Mat4.translation(a), new Matrix4f().translation(joml(a)));
        assertClose(Mat4.scaling(a), new Matrix4f().scaling(joml(a)));
        assertClose(Mat4.rotationX(angle), new Matrix4f().set(new Matrix4d().rotationX(angle)));
        assertClose(Mat4.rotationY(angle), new Matrix4f().set(new Matrix4d().rotationY(angle)));
        assertClose(Mat4.rotationZ(angle), new Matrix4f().set(new Matrix4d().rotationZ(angle)));
        Mat4 model = Mat4.fromScaleRotationTranslation(a, new Quat(b.x(), b.y(), b.z(), angle), c);
        Matrix4f theirModel = new Matrix4f()
                .translationRotateScale(joml(c), new Quaternionf(b.x(), b.y(), b.z(), angle).normalize(), joml(a));
        assertClose(model, theirModel);
        Matrix4f theirView = new Matrix4f().lookAt(joml(a), joml(b), joml(c));
        assertClose(Mat4.lookAt(a, b, c), theirView);
        assertClose(Mat4.lookAt(a, b, c).multiply(model), theirView.mul(theirModel));
    }

    @Property(seed = "6")
    void projectionsAgreeWithJoml(@ForAll long seed, @ForAll DepthRange depth, @ForAll boolean infinite) {
        Random random = new Random(seed);
        float fov = between(random, 0.2, 3);
        float aspect = between(random, 0.5, 3);
        float near = between(random, 0.01, 3);
        float far = infinite ? INF : between(random, 5, 1000);
        // JOML reverses the depth when it is given the two planes the other way round.
        boolean reversed = Fixtures.isReversed(depth);
        boolean zeroToOne = Fixtures.isZeroToOne(depth);
        assertClose(
                Mat4.perspective(fov, aspect, near, far, depth),
                new Matrix4f().perspective(fov, aspect, reversed ? far : near, reversed ? near : far, zeroToOne));
        assertClose(
                Mat4.orthographic(-fov, aspect, 7, near, -aspect, 50, depth),
                new Matrix4f()
                        .ortho(-fov, aspect, 7, near, reversed ? 50 : -aspect, reversed ? -aspect : 50, zeroToOne));
    }

    @Test
    void lookingStraightAlongUpStillGivesARotationThatFacesTheTarget() {
        for (Vec3 up : List.of(UP, new Vec3(0, 0, 1), new Vec3(1, 0, 0), new Vec3(1, 1, 1))) {
            for (int sign = -1; sign <= 1; sign += 2) {
                Vec3 target = new Vec3(sign * up.x(), sign * up.y(), sign * up.z());
                Matrix4f view =
                        new Matrix4f().set(Mat4.lookAt(ORIGIN, target, up).toColumnMajor());
                assertThat(view.determinant()).isCloseTo(1, within(1e-6f));
                assertThat(view.transformPosition(joml(target)).normalize().z).isCloseTo(-1, within(1e-6f));
            }
        }
    }

    @Test
    void rowMajorInputIsTransposed() {
        float[] rows = {1, 0, 0, 5, 0, 1, 0, 6, 0, 0, 1, 7, 0, 0, 0, 1};
        assertThat(Mat4.fromRowMajor(rows).toColumnMajor()).endsWith(5, 6, 7, 1);
    }

    @Test
    void itIsAnImmutableValue() {
        float[] values = Mat4.IDENTITY.toColumnMajor();
        values[1] = -0f;
        Mat4 copy = Mat4.fromColumnMajor(values);
        values[0] = 9;
        copy.toColumnMajor()[0] = 9;
        assertThat(copy).isEqualTo(Mat4.IDENTITY).hasSameHashCodeAs(Mat4.IDENTITY);
        assertThat(copy).isNotEqualTo(PROJECTION).doesNotHaveSameHashCodeAs(PROJECTION);
        assertThat(copy.toString()).contains("1.0, 0.0, 0.0, 0.0, 0.0, 1.0");
    }

    @Test
    void anAngleInDegreesIsCalledThat() {
        assertRefused(() -> Mat4.perspective(60, 1, 1, 9, ZERO_TO_ONE), "fovY", "60", "(0, pi)", "degrees");
        for (float fov : new float[] {0, -1, NAN, 361}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Mat4.perspective(fov, 1, 1, 9, ZERO_TO_ONE))
                    .withMessageContaining("fovY")
                    .withMessageNotContaining("degrees");
        }
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertRefused(() -> Mat4.perspective(1, 0, 1, 9, ZERO_TO_ONE), "aspect", "0.0", "above 0");
        assertRefused(() -> Mat4.perspective(1, INF, 1, 9, ZERO_TO_ONE), "aspect", "Infinity");
        assertRefused(() -> Mat4.perspective(1, 1, NAN, 9, ZERO_TO_ONE), "near", "NaN");
        assertRefused(() -> Mat4.perspective(1, 1, 2, 2, ZERO_TO_ONE), "far", "above near");
        assertRefused(() -> Mat4.orthographic(1, 1, 0, 1, 0, 1, ZERO_TO_ONE), "right", "left");
        assertRefused(() -> Mat4.orthographic(0, 1, NAN, 1, 0, 1, ZERO_TO_ONE), "bottom", "finite");
        assertRefused(() -> Mat4.orthographic(0, 1, 0, 1, 0, INF, ZERO_TO_ONE), "far", "finite");
        assertRefused(() -> Mat4.lookAt(UP, UP, UP), "target", "eye");
        assertRefused(() -> Mat4.lookAt(new Vec3(0, 0, NAN), UP, UP), "eye", "finite");
        assertRefused(() -> Mat4.lookAt(ORIGIN, UP, ORIGIN), "up", "zero");
        assertRefused(() -> Mat4.fromColumnMajor(new float[9]), "length", "9", "16");
        assertRefused(() -> Mat4.fromScaleRotationTranslation(UP, new Quat(0, 0, 0, 0), UP), "rotation");
    }

    private static Vector3f joml(Vec3 v) {
        return new Vector3f(v.x(), v.y(), v.z());
    }

    private static void assertClose(Mat4 ours, Matrix4f theirs) {
        assertThat(ours.toColumnMajor()).containsExactly(theirs.get(new float[16]), within(2e-4f));
    }
}
