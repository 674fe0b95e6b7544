package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RandomOccluders.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Vector3d;

/** The lists depend on what a scene holds, and not on how it came to hold it. */
@StatisticsReport(onFailureOnly = true)
class ShadowHistoryProperties {
    private static final int CASTERS = 600;

    /** The first objects own the occluders, and the rest are casters. */
    private static final class Contents {
        final Random random;
        final RandomOccluders walls;
        final List<Aabb> boxes = new ArrayList<>();
        final CullingView view;

        Contents(long seed) {
            random = new Random(seed);
            walls = new RandomOccluders(random);
            IntStream.range(0, random.nextInt(12)).forEach(i -> walls.addMany());
            if (random.nextBoolean()) {
                addRowsOfWalls();
            }
            walls.parts.forEach(part -> boxes.add(part.occluder().bounds().transform(part.model())));
            for (int i = 0; i < CASTERS; i++) {
                boxes.add(CascadeFixtures.boxFrom(walls.point(-0.5, 0, 80), random, i % 30 == 0 ? 3e38f : 0));
            }
            List<ShadowLight> lights = IntStream.range(0, 6)
                    .mapToObj(i -> RandomRoom.rounded(walls.point(-0.3, 0, 60)))
                    .map(at -> random.nextBoolean()
                            ? ShadowLight.point(at, between(random, 5, 50))
                            : ShadowLight.spot(at, Fixtures.point(random, 1), between(random, 0.3, 3), 50))
                    .toList();
            view = CullingView.of(walls.camera.ofSize(random.nextInt(10, 300), random.nextInt(10, 200)))
                    .withSun(CascadeFixtures.anySun(random), CascadeFixtures.DEFAULTS)
                    .withLights(lights);
        }

        /** The walls of a row are equally far away, so their distance cannot decide the order in which they are drawn. */
        private void addRowsOfWalls() {
            for (int i = 0; i < 80; i++) {
                Vector3d corner = walls.point(-0.1, 5, 30).round();
                float x = (float) corner.x;
                float y = (float) corner.y;
                float z = 4 * (float) Math.floor(corner.z / 4);
                float size = random.nextInt(2, 12);
                float[] corners = {x - size, y - size, z, x + size, y - size, z - random.nextInt(2), x, y + size, z};
                walls.parts.add(new Part(corners, Mat4.IDENTITY, true));
            }
        }

        void place(CullingScene scene, int id) {
            scene.put(id, boxes.get(id), true);
            if (id < walls.parts.size()) {
                Part part = walls.parts.get(id);
                scene.setOccluder(id, part.occluder(), part.model());
            }
        }

        /** In order, and never updated. */
        CullingScene fresh() {
            CullingScene scene = new CullingScene();
            IntStream.range(0, boxes.size()).forEach(id -> place(scene, id));
            return scene;
        }

        /** Each object starts somewhere else, and is removed, moved or put again, in any order and between updates. */
        CullingScene worn() {
            CullingScene scene = new CullingScene();
            for (int id : shuffledIds()) {
                scene.put(id, walls.box(), true);
                if (id % 50 == 0) {
                    scene.setOccluder(id, OcclusionFixtures.WALL, Mat4.translation(Fixtures.point(random, 20)));
                }
            }
            for (int id : shuffledIds()) {
                if (random.nextInt(40) == 0) {
                    scene.update();
                }
                if (id >= walls.parts.size() && random.nextBoolean()) {
                    scene.move(id, boxes.get(id));
                } else {
                    if (random.nextBoolean()) {
                        scene.remove(id);
                    }
                    place(scene, id);
                }
            }
            return scene;
        }

        private List<Integer> shuffledIds() {
            List<Integer> ids =
                    new ArrayList<>(IntStream.range(0, boxes.size()).boxed().toList());
            Collections.shuffle(ids, random);
            return ids;
        }
    }

    @Property(tries = 40, seed = "51", shrinking = ShrinkingMode.OFF)
    void scenesWithTheSameContentsGiveTheSameListsAndMaps(@ForAll long seed, @ForAll boolean enginesMaps) {
        Contents contents = new Contents(seed);
        CullingScene fresh = contents.fresh();
        CullingScene worn = contents.worn();
        CullingView plain = enginesMaps ? withMapsOfItsOwn(contents) : contents.view;
        CullingView tight = plain.withShadowOcclusion(true);
        List<String> expected = result(fresh, tight);

        assertThat(result(worn, tight)).isEqualTo(expected);
        for (CullingScene scene : List.of(fresh, worn)) {
            IntStream.range(0, 40).forEach(i -> scene.update());
            assertThat(result(scene, tight)).isEqualTo(expected);
        }
        Statistics.collect(result(fresh, plain).equals(expected));
        Statistics.coverage(same -> same.check(false).percentage(tightened -> tightened > 80));
    }

    private static CullingView withMapsOfItsOwn(Contents contents) {
        Vec3 sun = CascadeFixtures.anySun(contents.random);
        List<Mat4> maps =
                CascadeFixtures.fit(CascadeFixtures.DEFAULTS, contents.walls.camera.ofSize(9, 9), sun, new DrawLists())
                        .stream()
                        .map(Cascade::viewProjection)
                        .toList();
        return contents.view.withSunMaps(sun, maps, 2048);
    }

    private static List<String> result(CullingScene scene, CullingView view) {
        DrawLists lists = new DrawLists();
        scene.query(view, lists);
        List<String> result =
                new ArrayList<>(List.of(text("camera", lists.camera()), text("shadow only", lists.shadowOnly())));
        lists.cascades().forEach(cascade -> result.add(cascade.viewProjection().toString()));
        for (int i = 0; i < lists.cascadeCount(); i++) {
            result.add(text("cascade " + i, lists.cascade(i)));
        }
        for (int light = 0; light < view.lightCount(); light++) {
            for (int face = 0; face < view.light(light).faces(); face++) {
                result.add(
                        text("light " + light + " needed " + lists.faceNeeded(light, face), lists.light(light, face)));
            }
        }
        return result;
    }

    private static String text(String name, IdList list) {
        return name + Arrays.toString(Fixtures.sorted(list));
    }
}
