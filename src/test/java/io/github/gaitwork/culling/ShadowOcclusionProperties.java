package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Vector3d;

@StatisticsReport(onFailureOnly = true)
class ShadowOcclusionProperties {
    /** A box that grows by this many texels on each side stays within 3 texels of itself. */
    private static final double TEXELS_A_SIDE = Math.sqrt(3);

    private final DrawLists plain = new DrawLists();
    private final DrawLists lists = new DrawLists();

    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void aCascadeLosesOnlyCastersThatShadowNoVisiblePointAndLosesMostOfThose(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        ShadowOracle oracle = new ShadowOracle(room.rays);
        addBoxes(room, random);

        cull(room, List.of());

        for (int i = 0; i < lists.cascades().size(); i++) {
            Cascade cascade = lists.cascades().get(i);
            int[] kept = sorted(lists.cascade(i));
            assertThat(IntStream.of(kept).boxed())
                    .isSubsetOf(IntStream.of(plain.cascade(i).toArray()).boxed().toList());
            for (int id : plain.cascade(i).toArray()) {
                double grown = TEXELS_A_SIDE * cascade.texelSize();
                boolean stays = Arrays.binarySearch(kept, id) >= 0;
                if (oracle.shadows(room.scene.bounds(id), grown, room.sunlight, cascade.near(), cascade.far())) {
                    assertThat(stays).as("caster %d in cascade %d", id, i).isTrue();
                } else {
                    Statistics.collect(stays);
                }
            }
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void aLightLosesOnlyFacesThatLightNoVisiblePointAndLosesMostOfThose(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        ShadowOracle oracle = new ShadowOracle(room.rays);
        addBoxes(room, random);
        List<ShadowLight> lights = IntStream.range(0, 12)
                .mapToObj(i -> i % 3 == 0
                        ? ShadowLight.spot(room.point(), Fixtures.point(random, 1), between(random, 0.1, 3), 20)
                        : ShadowLight.point(room.point(), between(random, 2, 25)))
                .map(light -> light.withKeptMaps(true))
                .toList();

        cull(room, lights);

        for (int i = 0; i < lights.size(); i++) {
            for (int face = 0; face < lights.get(i).faces(); face++) {
                boolean needed = lists.faceNeeded(i, face);
                assertThat(sorted(lists.light(i, face))).isEqualTo(needed ? sorted(plain.light(i, face)) : new int[0]);
                if (!plain.faceNeeded(i, face)) {
                    assertThat(needed).isFalse();
                } else if (oracle.lights(lights.get(i), face)) {
                    assertThat(needed).as("face %d of light %d", face, i).isTrue();
                } else {
                    Statistics.collect(needed);
                }
            }
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    /** Random boxes rarely graze visible space, so this aims a speck's shadow at each ray, often at its very end. */
    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void aSpeckStaysIfItsShadowPassesWithinThreeTexelsOfAVisiblePoint(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        cull(room, List.of());
        List<Integer> cascadeOfSpeck = new ArrayList<>();
        for (Ray ray : room.rays) {
            int index = random.nextInt(lists.cascades().size());
            Cascade cascade = lists.cascades().get(index);
            double from = Math.max(ray.from(), cascade.near());
            double to = Math.min(ray.to(), cascade.far());
            if (from <= to) {
                double share = Math.max(0, Math.min(random.nextDouble(-0.5, 2), 1));
                Vector3d speck = ShadowOracle.pointOn(ray, from + share * (to - from))
                        .add(LightOracle.vector(Fixtures.point(random, 1)).normalize(2.99 * cascade.texelSize()))
                        .fma(random.nextBoolean() ? 0 : -random.nextDouble(50), LightOracle.vector(room.sunlight));
                room.scene.put(
                        cascadeOfSpeck.size(), Aabb.of(RandomRoom.rounded(speck), RandomRoom.rounded(speck)), true);
                cascadeOfSpeck.add(index);
            }
        }

        cull(room, List.of());

        for (int i = 0; i < lists.cascades().size(); i++) {
            int[] kept = sorted(lists.cascade(i));
            int cascade = i;
            assertThat(IntStream.range(0, cascadeOfSpeck.size())
                            .filter(id -> cascadeOfSpeck.get(id) == cascade && Arrays.binarySearch(kept, id) < 0))
                    .isEmpty();
        }
    }

    private void addBoxes(RandomRoom room, Random random) {
        for (int id = 0; id < 100; id++) {
            Vec3 half = new Vec3(between(random, 0, 2), between(random, 0, 2), between(random, 0, 2));
            room.scene.put(id, Aabb.fromCenterAndHalfSize(room.point(), half), true);
        }
    }

    private void cull(RandomRoom room, List<ShadowLight> lights) {
        CullingView view = room.view(lights);
        room.scene.cull(view, plain);
        room.scene.query(view.withShadowOcclusion(true), lists);
        assertThat(lists.camera().toArray()).isEqualTo(plain.camera().toArray());
    }
}
