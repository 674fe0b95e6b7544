package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blocks that are full of large casters take a way of their own through shadow occlusion. */
class ShadowCrowdTest {
    private static final int CASTERS = 3000;

    /**
     * A wall at a depth of 10 fills the screen. The boxes hang above a depth of 30, and the sun runs along the wall, so a
     * box shades something visible just if it reaches more than 20 from its centre.
     */
    @ParameterizedTest
    @CsvSource({"0, false", "0, true", "0.3, false", "-0.3, true"})
    void ofNestedBoxesThoseThatReachPastTheWallAreKept(float sunlightX, boolean moved) {
        Random random = new Random(4);
        CullingScene scene = new CullingScene();
        float[] halves = new float[CASTERS];
        for (int id = 0; id < CASTERS; id++) {
            halves[id] = Fixtures.between(random, 1, 40);
            scene.put(id, cube(0, 50, -30, halves[id]), true);
            if (moved) {
                scene.move(id, scene.bounds(id));
            }
        }
        OcclusionFixtures.putOccluder(scene, CASTERS, OcclusionFixtures.wall(-500, 500, -500, 500, -10));
        Vec3 sunlight = new Vec3(sunlightX, -1, 0);
        Mat4 map = Mat4.orthographic(-99, 99, -99, 99, -200, 200, DepthRange.ZERO_TO_ONE)
                .multiply(Mat4.lookAt(Fixtures.ORIGIN, sunlight, new Vec3(0, 0, 1)));
        CullingView plain =
                CullingView.of(Fixtures.camera(Mat4.IDENTITY, PROJECTION)).withShadowOcclusion(true);
        DrawLists lists = new DrawLists();

        for (CullingView view : List.of(
                plain.withSun(sunlight, ShadowCascades.builder().count(1).build()),
                plain.withSunMaps(sunlight, List.of(map), 2048))) {
            scene.cull(view, lists);

            BitSet kept = new BitSet();
            IntStream.of(lists.cascade(0).toArray()).forEach(kept::set);
            assertThat(IntStream.range(0, CASTERS).filter(id -> halves[id] > 20))
                    .isNotEmpty()
                    .allMatch(kept::get);
            assertThat(IntStream.range(0, CASTERS).filter(id -> halves[id] < 19))
                    .isNotEmpty()
                    .noneMatch(kept::get);
        }
    }
}
