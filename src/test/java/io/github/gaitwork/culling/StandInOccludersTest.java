package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.OCCLUDED;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** A box or an inside rests while a near plane touches its object, since the player may see through the cut. */
class StandInOccludersTest {
    private static final Aabb CORE = cube(0, 0, -10, 3);
    private static final Occluder BOX = Occluder.box(CORE);

    /** The near plane, 1 ahead, is inside this one. */
    private static final Aabb CUT = new Aabb(-5, -5, -14, 5, 5, -0.5f);

    private static final Aabb WHOLE = new Aabb(-5, -5, -14, 5, 5, -1.5f);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void whatShowsThroughTheCutInABuildingIsListed() {
        float[] rock = Shapes.moved(
                Shapes.rock(6, 0.05f, 1), new Matrix4f().translation(0, 0, -10).scale(3.5f));
        Occluder inside = Occluder.inside(rock, Shapes.indices(rock));
        assertThat(inside.polygonCount())
                .isLessThan(Occluder.mesh(rock, Shapes.indices(rock)).polygonCount());
        for (Occluder standIn : List.of(BOX, BOX.twoSided(), inside, inside.twoSided())) {
            assertThat(hides(standIn, WHOLE, Fixtures.camera())).isTrue();
            assertThat(hides(standIn, CUT, Fixtures.camera())).isFalse();
        }
    }

    @Test
    void whatTheGameDrawsHidesFromAnyEye() {
        float[] simple = Shapes.moved(
                Shapes.cube(1), new Matrix4f().translation(0, 0, -10).scale(3));
        Occluder wholeMesh = Occluder.inside(simple, Shapes.indices(simple));
        for (Occluder drawn : List.of(WALL, WALL.twoSided(), wholeMesh)) {
            assertThat(hides(drawn, CUT, Fixtures.camera())).isTrue();
        }
    }

    @Test
    void aBuildingThatCrossesThePlaneBesideTheScreenStillHides() {
        Occluder side = Occluder.box(new Aabb(2, -20, -60, 3, 20, 5));
        scene.put(0, side.bounds(), false);
        scene.setOccluder(0, side, Mat4.IDENTITY);
        scene.cull(CullingView.of(Fixtures.camera()), lists);
        assertThat(lists.occlusion().hides(cube(12, 0, -20, 1))).isTrue();
    }

    @Test
    void aBoxWithNanOrInfinityMayReachTheNearPlane() {
        for (Aabb open : List.of(
                cube(NAN, NAN, NAN, 1),
                new Aabb(-5, -5, -14, 5, 5, NAN),
                new Aabb(-5, -5, -14, 5, 5, INF),
                new Aabb(NAN, -5, -14, -4, 5, 5),
                new Aabb(-INF, -INF, -INF, INF, INF, INF))) {
            assertThat(hides(BOX, open, Fixtures.camera())).as("%s", open).isFalse();
            assertThat(hides(WALL, open, Fixtures.camera())).as("%s", open).isTrue();
        }
    }

    @Test
    void aClipPlaneThatTheEyeIsBehindIsASecondNearPlane() {
        Mat4 orthographic = Mat4.orthographic(-10, 10, -10, 10, 1, 100, ZERO_TO_ONE);
        for (Mat4 projection : List.of(PROJECTION, orthographic)) {
            CullingCamera camera = Fixtures.camera(Mat4.IDENTITY, projection);
            assertThat(hides(BOX, WHOLE, camera.withClipPlane(new Plane(0, 0, -1, -1.2f))))
                    .isTrue();
            assertThat(hides(BOX, WHOLE, camera.withClipPlane(new Plane(0, 0, -1, -3))))
                    .isFalse();
            assertThat(hides(WALL, WHOLE, camera.withClipPlane(new Plane(0, 0, -1, -3))))
                    .isTrue();
        }
    }

    @Test
    void aClipPlaneThatTheEyeIsInFrontOfOpensNoCutTowardsIt() {
        assertThat(hides(BOX, WHOLE, Fixtures.camera().withClipPlane(new Plane(0, 1, 0.1f, 4))))
                .isTrue();
    }

    @Test
    void anObliqueNearPlaneCutsTooWhereverItIs() {
        CullingCamera mirror = Fixtures.camera(at(0, 0, -8), Fixtures.oblique());
        assertThat(hides(BOX, new Aabb(-5, -5, -14, 5, 5, -6), mirror)).isTrue();
        assertThat(hides(BOX, WHOLE, mirror)).isFalse();
    }

    private boolean hides(Occluder occluder, Aabb building, CullingCamera camera) {
        scene.put(0, building, false);
        scene.setOccluder(0, occluder, Mat4.IDENTITY);
        scene.put(1, cube(0, 0, -30, 0.5f), false);
        scene.cull(CullingView.of(camera), lists);
        assertThat(scene.explain(0, lists)).isEqualTo(DRAWN);
        assertThat(scene.explain(1, lists)).isIn(DRAWN, OCCLUDED);
        return lists.camera().size() == 1;
    }
}
