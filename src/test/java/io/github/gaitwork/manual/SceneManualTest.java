package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Runs "Move a crowd" and "Search the scene" in docs/culling.md. */
class SceneManualTest {
    private static final int ENEMIES = 4;

    final CullingScene scene = new CullingScene();
    final List<String> alerted = new ArrayList<>();

    @Test
    void aCrowdMovesToTheMatricesInItsInstanceData() {
        int firstSoldier = 10;
        int soldiers = 3;
        Aabb soldierBox = Entity.cube(0, 0, 0);
        float[] instanceData = new float[20 * soldiers];
        for (int i = 0; i < soldiers; i++) {
            scene.put(firstSoldier + i, soldierBox, true);
            new Matrix4f().translation(5 * i, 0, 7).get(instanceData, 20 * i);
        }

        scene.moveAll(firstSoldier, soldiers, soldierBox, instanceData, 0, 20);

        assertThat(List.of(scene.bounds(10), scene.bounds(11), scene.bounds(12)))
                .containsExactly(Entity.cube(0, 0, 7), Entity.cube(5, 0, 7), Entity.cube(10, 0, 7));
    }

    @Test
    void aNoiseAlertsTheEnemiesNearItAndNothingElse() {
        float far = Float.POSITIVE_INFINITY;
        Vec3 noise = new Vec3(0, 0, 0);
        spawn(0, Entity.cube(15, 0, 0), true);
        spawn(1, Entity.cube(0, 0, 4), true);
        spawn(2, Entity.cube(22, 0, 0), true);
        spawn(3, Entity.cube(2, 0, 0), false);
        spawn(4, new Aabb(-far, -far, -far, far, far, far), false);
        SearchResults found = new SearchResults();

        scene.findInSphere(noise, 20, ENEMIES, found);
        for (int i = 0; i < found.size(); i++) {
            alert(found.id(i), found.distance(i));
        }

        assertThat(alerted).containsExactly("1 at 3.0", "0 at 14.0");
    }

    private void spawn(int id, Aabb box, boolean isEnemy) {
        scene.put(id, box, true);
        if (isEnemy) {
            scene.setLayers(id, ENEMIES);
        }
    }

    private void alert(int id, float distance) {
        alerted.add(id + " at " + distance);
    }
}
