package io.github.gaitwork.culling;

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

/** Holds the casters of fitted cascades to {@link ShadowOracle}. */
@StatisticsReport(onFailureOnly = true)
class ShadowOcclusionProperties {
    private final DrawLists plain = new DrawLists();
    private final DrawLists lists = new DrawLists();

    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void aCascadeLosesOnlyCastersThatShadowNoVisiblePointAndLosesMostOfThose(@ForAll long seed) {
        RandomRoom room = new RandomRoom(new Random(seed));
        ShadowOracle oracle = new ShadowOracle(room.rays);
        room.addBoxes(100);

        cull(room);

        for (int i = 0; i < lists.cascadeCount(); i++) {
            Cascade cascade = lists.cascades().get(i);
            int[] kept = sorted(lists.cascade(i));
            assertThat(IntStream.of(kept).boxed())
                    .isSubsetOf(IntStream.of(plain.cascade(i).toArray()).boxed().toList());
            // A box that grows by this much on each side stays within the filter's reach of itself.
            double grown = reach(room, cascade) / Math.sqrt(3);
            for (int id : plain.cascade(i).toArray()) {
                boolean stays = Arrays.binarySearch(kept, id) >= 0;
                if (oracle.shadows(room.scene.bounds(id), grown, room.sunlight, cascade.near(), cascade.far())) {
                    assertThat(stays).as("caster %d in cascade %d", id, i).isTrue();
                } else if (room.filter < room.shadows.mapSize() / 100f) {
                    Statistics.collect(stays);
                }
            }
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    /** Random boxes rarely graze visible space, so this aims a corner's shadow at each ray, often at its very end. */
    @Property(tries = 150, seed = "18", shrinking = ShrinkingMode.OFF)
    void aCasterStaysIfItsCornerShadesALookupOfAVisiblePoint(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        cull(room);
        List<Integer> cascadeOfCaster = new ArrayList<>();
        for (Ray ray : room.rays) {
            int index = random.nextInt(lists.cascadeCount());
            Cascade cascade = lists.cascades().get(index);
            double from = Math.max(ray.from(), cascade.near());
            double to = Math.min(ray.to(), cascade.far());
            if (from <= to) {
                Vector3d stray = random.nextBoolean()
                        ? room.direction().mul(0.997 * reach(room, cascade))
                        : room.lookupOffset(CascadeOracle.matrix(cascade.viewProjection()), room.shadows.mapSize());
                Vector3d corner = ShadowOracle.pointOn(ray, from + room.oftenAnEnd() * (to - from))
                        .add(stray)
                        .fma(random.nextBoolean() ? 0 : -random.nextDouble(50), LightOracle.vector(room.sunlight));
                room.addCasterFrom(cascadeOfCaster.size(), corner);
                cascadeOfCaster.add(index);
            }
        }

        cull(room);

        for (int i = 0; i < lists.cascadeCount(); i++) {
            int[] kept = sorted(lists.cascade(i));
            int cascade = i;
            assertThat(IntStream.range(0, cascadeOfCaster.size())
                            .filter(id -> cascadeOfCaster.get(id) == cascade && Arrays.binarySearch(kept, id) < 0)
                            .mapToObj(room.scene::bounds))
                    .isEmpty();
        }
        Statistics.collect(cascadeOfCaster.size() > 20);
        Statistics.coverage(aimed -> aimed.check(true).percentage(share -> share > 70));
    }

    /** To the corner of a square filter, in world units. */
    private static double reach(RandomRoom room, Cascade cascade) {
        return Math.sqrt(2) * room.filter * cascade.texelSize();
    }

    private void cull(RandomRoom room) {
        room.scene.cull(room.view(), plain);
        room.scene.query(room.view().withShadowOcclusion(true), lists);
        assertThat(lists.camera().toArray()).isEqualTo(plain.camera().toArray());
    }
}
