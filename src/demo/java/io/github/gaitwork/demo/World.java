package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowLight;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the demo culls. An object's id is its index.
 *
 * @param lodsOfMesh has no entry for a mesh with one level of detail
 * @param occluders in world space
 */
record World(
        String name,
        List<SceneObject> objects,
        Map<Integer, Lods> lodsOfMesh,
        List<ShadowLight> lights,
        List<Occluder> occluders,
        Route route) {

    /** A scene from a file, which has no lights, levels or known streets. */
    static World of(String name, List<SceneObject> objects, List<Occluder> occluders) {
        return new World(name, objects, Map.of(), List.of(), occluders, new Orbit(objects, occluders));
    }

    Optional<Lods> lods(int id) {
        return Optional.ofNullable(lodsOfMesh.get(objects.get(id).mesh()));
    }

    Aabb bounds(int id) {
        return objects.get(id).bounds();
    }
}
