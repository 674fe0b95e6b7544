package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says why each prop under the mouse is drawn or is not. The nearest is nearly always drawn, so it looks behind that too. */
final class Inspector {
    private static final int MAX_PROPS = 4;
    private static final int EVERY_LAYER = ~0;

    private final SearchResults found = new SearchResults();

    /** A heading, then a label and a reason for each prop whose box the mouse is over, nearest first. */
    List<String> underMouse(Arena arena) {
        Camera lens = arena.camera.lens;
        CullingScene scene = arena.props.scene;
        Ray ray = lens.getPickRay(Gdx.input.getX(), Gdx.input.getY());
        scene.findAlongRay(toVec3(ray.origin), toVec3(ray.direction), lens.far, EVERY_LAYER, found);

        List<String> cells = new ArrayList<>(List.of("Under the mouse", found.size() == 0 ? "nothing" : ""));
        for (int i = 0; i < Math.min(found.size(), MAX_PROPS); i++) {
            int id = found.id(i);
            cells.add(arena.props.byId.get(id).shape().name().toLowerCase(Locale.ROOT) + " " + id);
            cells.add(scene.explain(id, arena.culler.lists).name());
        }
        return cells;
    }

    private static Vec3 toVec3(Vector3 vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }
}
