package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that sorts its lights by distance passes each large one through every index in time. */
class LightMemoryTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shuffledLightsNeitherGrowTheListsNorMakeGarbage(boolean shadowOcclusion) throws IllegalAccessException {
        Random random = new Random(1);
        CullingScene scene = new CullingScene();
        for (int id = 0; id < 3000; id++) {
            scene.put(id, Fixtures.box(random, 50, 1), true);
        }
        List<ShadowLight> lights = new ArrayList<>();
        for (int i = 0; i < 128; i++) {
            lights.add(ShadowLight.point(Fixtures.point(random, 40), i < 4 ? 200 : 2));
        }
        for (int i = 0; i < 40; i++) {
            scene.update();
        }
        CullingView view = CullingView.of(Fixtures.camera(CascadeFixtures.eyeAt(0, 0, 50), Fixtures.PROJECTION))
                .withShadowOcclusion(shadowOcclusion);
        DrawLists lists = new DrawLists();
        scene.query(view.withLights(lights), lists);
        long atFirst = Footprint.of(lists);

        int framesWithGarbage = 0;
        for (int frame = 0; frame < 30; frame++) {
            Collections.shuffle(lights, random);
            CullingView shuffled = view.withLights(lights);
            framesWithGarbage += Allocations.of(() -> scene.query(shuffled, lists)) > 1000 ? 1 : 0;
        }

        // The four large lights list about 13,000 casters, in 4 bytes each and with as much again to spare.
        assertThat(atFirst).isBetween(50_000L, 400_000L);
        assertThat(Footprint.of(lists)).isLessThan(atFirst * 11 / 10);
        // The JVM itself allocates now and then, when it recompiles code.
        assertThat(framesWithGarbage).isLessThan(4);
    }
}
