package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An object starts on layer 0 alone, so a mask for any other layer finds only what the game has put there. */
class LayersTest {
    private static final CullingView VIEW = CullingView.of(Fixtures.camera());

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @BeforeEach
    void putAHundredObjects() {
        IntStream.range(0, 100).forEach(id -> scene.put(id, cube(0, 0, -20, 1), true));
    }

    @Test
    void aSearchForThreeEnemiesFindsThree() {
        int enemies = 1 << 3;
        IntStream.of(5, 50, 99).forEach(id -> scene.setLayers(id, enemies));
        SearchResults found = new SearchResults();
        scene.findInSphere(ORIGIN, 50, enemies, found);
        assertThat(Hit.all(found)).extracting(Hit::id).containsExactlyInAnyOrder(5, 50, 99);
    }

    @Test
    void aMinimapListsOnlyItsIconsAndAPlainViewListsEverything() {
        int minimap = 1 << 31;
        scene.setLayers(7, minimap);
        scene.cull(VIEW.withLayers(minimap), lists);
        assertThat(sorted(lists.camera())).containsExactly(7);
        scene.cull(VIEW, lists);
        assertThat(lists.camera().size()).isEqualTo(100);
    }

    @Test
    void aFirstPersonViewDrawsTheArmsAndTheShadowOfTheBody() {
        int firstPerson = 2;
        int thirdPerson = 4;
        scene.setLayers(0, firstPerson);
        scene.setLayers(1, thirdPerson);
        CullingView view = VIEW.withSun(
                new Vec3(0, -1, 0), ShadowCascades.builder().count(1).build());
        scene.cull(view.withLayers(~thirdPerson).withShadowLayers(~firstPerson), lists);
        assertThat(sorted(lists.camera())).hasSize(99).doesNotContain(1);
        assertThat(sorted(lists.cascade(0))).hasSize(99).doesNotContain(0);
    }

    @Test
    void anIdThatIsUsedAgainIsBackOnLayerZero() {
        scene.setLayers(7, 2);
        scene.remove(7);
        scene.put(7, cube(0, 0, -20, 1), true);
        scene.cull(VIEW.withLayers(~1), lists);
        assertThat(lists.camera().size()).isZero();
    }
}
