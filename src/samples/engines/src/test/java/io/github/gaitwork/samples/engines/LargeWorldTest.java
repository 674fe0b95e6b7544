package io.github.gaitwork.samples.engines;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Plays 30 million units out, where floats are 2 apart. JOML's double matrices are the judge. */
class LargeWorldTest {
    private static final Aabb CUBE = new Aabb(-1, -1, -1, 1, 1, 1);
    private static final Mat4 PROJECTION = Mat4.perspective(1, 1, 0.5f, 100, MINUS_ONE_TO_ONE);
    private static final Vector3dc EYE = new Vector3d(30_000_000.75, 64, -30_000_000.25);
    private static final Vector3dc EARLIER_EYE = EYE.add(900.3, 0, -800.6, new Vector3d());
    private static final Matrix4dc VIEW = new Matrix4d().translation(EYE).invert();

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final FloatingOrigin origin = new FloatingOrigin();

    @Test
    void aShiftedSceneKeepsWhatDoublesKeep() {
        compare(eye -> eye.add(900, 0, -800, new Vector3d())).assertAgreement();
    }

    @Test
    void soDoesAnOriginAlmostAThousandUnitsAway() {
        compare(eye -> eye.add(590, 0, -790, new Vector3d())).assertAgreement();
    }

    @Test
    void boxesPlacedFromFarAwayAreWronglyCulledEvenAfterAShift() {
        assertThat(compare(eye -> new Vector3d()).wronglyCulled()).isPositive();
    }

    @Test
    void placingAgainRemovesTheRounding() {
        scene.put(0, CUBE, true);
        scene.move(0, CUBE, origin.model(ahead(20)), 0);
        origin.follow(EYE, scene);
        Aabb exact = new Aabb(-1, -1, -21, 1, 1, -19);
        assertThat(scene.bounds(0).transform(origin.viewMatrix(VIEW))).isNotEqualTo(exact);

        scene.move(0, CUBE, origin.model(ahead(20)), 0);
        assertThat(scene.bounds(0).transform(origin.viewMatrix(VIEW))).isEqualTo(exact);
    }

    @Test
    void aWallStillHidesWhatIsBehindItAfterAShift() {
        origin.follow(EARLIER_EYE, scene);
        Aabb wall = new Aabb(-3, -3, 0, 3, 3, 1);
        scene.put(0, CUBE.transform(Mat4.fromColumnMajor(origin.model(ahead(20)))), true);
        scene.put(1, CUBE.transform(Mat4.fromColumnMajor(origin.model(ahead(5)))), true);
        Mat4 model = Mat4.fromColumnMajor(origin.model(ahead(10)));
        scene.put(2, wall.transform(model), true);
        scene.setOccluder(2, Occluder.box(wall), model);
        origin.follow(EYE, scene);

        CullingView view = cullingView(origin.viewMatrix(VIEW), PROJECTION);
        scene.cull(view.withOcclusion(false), lists);
        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(0, 1, 2);
        scene.cull(view, lists);
        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void shadowTexelsStayStillAcrossAShift() {
        origin.follow(EYE.add(700.3, 0, -600.6, new Vector3d()), scene);
        Vector3d before = texelOfAFixedPoint(lists);
        origin.follow(EYE.add(-100.3, 0, 100.6, new Vector3d()), scene);
        assertThat(slip(before, texelOfAFixedPoint(lists))).isCloseTo(0, within(0.02));
        assertThat(slip(before, texelOfAFixedPoint(new DrawLists()))).isGreaterThan(0.1);
    }

    @Test
    void placingMakesNoGarbage() {
        scene.put(0, CUBE, true);
        origin.follow(EYE, scene);
        Matrix4d model = ahead(20);
        assertThat(Garbage.bytesPerCall(i -> scene.move(0, CUBE, origin.model(model.rotateY(0.01)), 0)))
                .isZero();
    }

    private Vector3d texelOfAFixedPoint(DrawLists out) {
        ShadowCascades shadows = ShadowCascades.builder().count(1).mapSize(1024).build();
        scene.cull(cullingView(origin.viewMatrix(VIEW), PROJECTION).withSun(new Vec3(-2, -5, -1), shadows), out);
        Cascade cascade = out.cascades().get(0);
        Vector3d point = new Matrix4d().set(origin.model(ahead(20))).getTranslation(new Vector3d());
        return new Matrix4d()
                .set(cascade.viewProjection().toColumnMajor())
                .transformProject(point)
                .mul(1024 / 2.0);
    }

    /** In texels, not counting whole ones. */
    private static double slip(Vector3dc a, Vector3dc b) {
        return Math.hypot(Math.IEEEremainder(a.x() - b.x(), 1), Math.IEEEremainder(a.y() - b.y(), 1));
    }

    private static CullingView cullingView(Mat4 viewMatrix, Mat4 projection) {
        return CullingView.of(CullingCamera.of(viewMatrix, projection, MINUS_ONE_TO_ONE, 64, 64));
    }

    private static Matrix4d ahead(double distance) {
        return new Matrix4d().translation(EYE).translate(0, 0, -distance);
    }

    /** Each box is placed while the eye is elsewhere, and culled once it has arrived. */
    private Comparison compare(UnaryOperator<Vector3dc> earlierEye) {
        return Comparison.of(pose -> {
            Vector3d eye = farOut(pose.eye());
            Matrix4d view =
                    new Matrix4d().lookAt(eye, eye.add(pose.direction(), new Vector3d()), new Vector3d(0, 1, 0));
            Matrix4d viewProjection = new Matrix4d(JomlTest.projection(pose, false)).mul(view);
            Mat4 projection = JomlTest.matrix(JomlTest.projection(pose, false));
            Predicate<Box> recipe = box -> {
                FloatingOrigin floating = new FloatingOrigin();
                floating.follow(earlierEye.apply(eye), scene);
                scene.put(0, CUBE, false);
                Matrix4d model =
                        new Matrix4d().translation(farOut(box.center())).scale(new Vector3d(box.half()));
                scene.move(0, CUBE, floating.model(model), 0);
                floating.follow(eye, scene);
                scene.cull(cullingView(floating.viewMatrix(view), projection), lists);
                return lists.camera().size() == 1;
            };
            return new Cullers(recipe, box -> {
                Vector3d min = farOut(box.min());
                Vector3d max = farOut(box.max());
                return viewProjection.testAab(min.x, min.y, min.z, max.x, max.y, max.z);
            });
        });
    }

    private static Vector3d farOut(Vector3fc offset) {
        return new Vector3d(30_000_000, 64, -30_000_000).add(offset);
    }
}
