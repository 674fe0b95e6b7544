package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowLight;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the demo culls. An object's id is its index.
 *
 * @param lodsOfMesh has no entry for a mesh with one level of detail
 * @param occluderOfObject in world space, with no entry for an object that hides nothing
 * @param scenery the ground or a level's walls, in world space. Each joins the scene under an id after the objects', since
 *     an occluder needs an owner, and no count or picture takes it for an object.
 */
record World(
        String name,
        List<SceneObject> objects,
        Map<Integer, Lods> lodsOfMesh,
        List<ShadowLight> lights,
        Map<Integer, Occluder> occluderOfObject,
        List<Occluder> scenery,
        Route route) {

    /** A scene from a file, which has no lights, levels or known streets. */
    static World of(String name, List<SceneObject> objects, List<Occluder> scenery) {
        return new World(name, objects, Map.of(), List.of(), Map.of(), scenery, new Orbit(objects, scenery));
    }

    List<Occluder> occluders() {
        return Stream.concat(occluderOfObject.values().stream(), scenery.stream())
                .toList();
    }

    /** The ids in a list, less the scenery's. */
    int[] objectsIn(IdList list) {
        return IntStream.of(list.toArray()).filter(id -> id < objects.size()).toArray();
    }

    Optional<Lods> lods(int id) {
        return Optional.ofNullable(lodsOfMesh.get(objects.get(id).mesh()));
    }

    Aabb bounds(int id) {
        return objects.get(id).bounds();
    }
}
