package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.LightOracle.vector;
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
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Holds the faces of lights, and their casters, to {@link ShadowOracle}. */
@StatisticsReport(onFailureOnly = true)
class LightOcclusionProperties {
    private final DrawLists plain = new DrawLists();
    private final DrawLists lists = new DrawLists();

    /** The caster with this index shades a lookup in that face. */
    private record Shaded(int light, int face) {}

    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void aLightLosesOnlyFacesThatLightNoVisiblePointAndKeptMapsStayWhole(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        ShadowOracle oracle = new ShadowOracle(room.rays);
        room.addBoxes(100);
        List<ShadowLight> lights = IntStream.range(0, 12)
                .mapToObj(i -> light(random, room.point(), Fixtures.point(random, 1), between(random, 2, 25)))
                .map(light -> light.withKeptMaps(true))
                .toList();

        cull(room, room.view().withShadowFilter(3).withLights(lights));

        for (int i = 0; i < lights.size(); i++) {
            boolean anyNeeded = false;
            for (int face = 0; face < lights.get(i).faces(); face++) {
                boolean needed = lists.faceNeeded(i, face);
                anyNeeded |= needed;
                assertThat(sorted(lists.light(i, face))).isEqualTo(needed ? sorted(plain.light(i, face)) : new int[0]);
                if (oracle.lights(lights.get(i), face)) {
                    assertThat(needed).as("face %d of light %d", face, i).isTrue();
                } else if (plain.faceNeeded(i, face)) {
                    Statistics.collect(needed);
                } else {
                    assertThat(needed).isFalse();
                }
            }
            assertThat(lists.lightNeeded(i)).isEqualTo(anyNeeded);
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    @Property(tries = 40, seed = "19", shrinking = ShrinkingMode.OFF)
    void aNeededFaceLosesOnlyCastersThatShadowNoVisiblePointAndLosesMostOfThose(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        ShadowOracle oracle = new ShadowOracle(room.rays);
        room.addBoxes(100);
        List<ShadowLight> lights = IntStream.range(0, 4)
                .mapToObj(i -> light(random, room.point(), Fixtures.point(random, 1), between(random, 20, 70)))
                .toList();

        cull(room, room.view().withShadowFilter(1).withLights(lights));

        for (int i = 0; i < lights.size(); i++) {
            for (int face = 0; face < lights.get(i).faces(); face++) {
                int[] kept = sorted(lists.light(i, face));
                int[] whole = plain.light(i, face).toArray();
                assertThat(IntStream.of(kept).boxed())
                        .isSubsetOf(IntStream.of(whole).boxed().toList());
                for (int id : whole) {
                    boolean stays = Arrays.binarySearch(kept, id) >= 0;
                    if (oracle.shadows(room.scene.bounds(id), lights.get(i), face)) {
                        assertThat(stays)
                                .as("caster %d in face %d of light %d", id, face, i)
                                .isTrue();
                    } else if (lists.faceNeeded(i, face)) {
                        Statistics.collect(stays);
                    }
                }
            }
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    /**
     * Each visible point has a light of its own, often at the end of its range. Its lookup strays as far as the filter
     * allows, perhaps into another face, and a caster has a corner on the way there.
     */
    @Property(tries = 150, seed = "20", shrinking = ShrinkingMode.OFF)
    void aFaceAndACasterStayIfALookupOfAVisiblePointReachesThem(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRoom room = new RandomRoom(random);
        List<ShadowLight> lights = new ArrayList<>();
        List<Shaded> shaded = new ArrayList<>();
        for (Ray ray : room.rays.subList(0, Math.min(100, room.rays.size()))) {
            Vector3d point = ShadowOracle.pointOn(ray, ray.from() + room.oftenAnEnd() * (ray.to() - ray.from()));
            ShadowLight light = lightOn(point, room, random);
            Vector3d lit = new Vector3d(point).sub(vector(light.position()));
            double slope = light.faces() == 1 ? Math.tan(light.coneAngle() / 2.0) : 1;
            double texel = 2 * slope * lit.length() / 256;
            Vector3d lookup = room.direction()
                    .mul(0.997 * Math.sqrt(2) * room.filter * texel)
                    .add(lit);
            int face = light.faces() == 1 ? 0 : LightOracle.cubeFace(lookup);
            Matrix4d map = LightOracle.faceAtOrigin(light, face);
            if (isOnMap(map, lookup) && (light.faces() == 6 || isOnMap(map, lit))) {
                double distance = Math.min(lookup.length(), 0.99 * light.range()) * Math.max(0.05, room.oftenAnEnd());
                room.addCasterFrom(shaded.size(), lookup.normalize(distance).add(vector(light.position())));
                shaded.add(new Shaded(lights.size(), face));
                lights.add(light);
            }
        }

        cull(room, room.view().withLights(lights));

        for (int id = 0; id < shaded.size(); id++) {
            Shaded at = shaded.get(id);
            for (DrawLists result : List.of(plain, lists)) {
                assertThat(result.light(at.light(), at.face()).toArray())
                        .as("%s of %s, with a filter of %s", at, lights.get(at.light()), room.filter)
                        .contains(id);
            }
        }
        Statistics.collect(shaded.size() > 20);
        Statistics.coverage(aimed -> aimed.check(true).percentage(share -> share > 70));
    }

    /** Half of them see the point near a corner of their cube. */
    private static ShadowLight lightOn(Vector3d point, RandomRoom room, Random random) {
        Vector3d way = room.direction();
        if (random.nextBoolean()) {
            way.set(Math.signum(way.x), Math.signum(way.y), Math.signum(way.z))
                    .fma(random.nextDouble(room.filter / 16), room.direction())
                    .normalize();
        }
        float distance = between(random, 2, 40);
        Vec3 at = RandomRoom.rounded(new Vector3d(point).fma(-distance, way));
        Vec3 aim = RandomRoom.rounded(way.fma(0.5, room.direction()));
        return light(random, at, aim, distance * (random.nextBoolean() ? 1.01f : between(random, 1.01, 3)));
    }

    private static ShadowLight light(Random random, Vec3 at, Vec3 aim, float range) {
        return random.nextInt(3) == 0
                ? ShadowLight.spot(at, aim, between(random, 0.1, 3), range)
                : ShadowLight.point(at, range);
    }

    private static boolean isOnMap(Matrix4d faceAtOrigin, Vector3d point) {
        Vector4d clip = faceAtOrigin.transform(new Vector4d(point, 1));
        return Math.max(Math.abs(clip.x), Math.abs(clip.y)) < 0.9999 * clip.w;
    }

    private void cull(RandomRoom room, CullingView view) {
        room.scene.cull(view, plain);
        room.scene.query(view.withShadowOcclusion(true), lists);
    }
}
