package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A scene beside a plain map of the same objects, which is judged one object at a time. */
final class SceneModel {
    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    private final Map<Integer, Item> items = new TreeMap<>();

    private boolean validating;

    private static final class Item {
        Aabb box = Aabb.EMPTY;
        boolean casts;
        int layers = 1;
        float min;
        float max = Fixtures.INF;

        boolean shows(int viewLayers, Vec3 eye) {
            double x = ((double) box.minX() + box.maxX()) / 2 - eye.x();
            double y = ((double) box.minY() + box.maxY()) / 2 - eye.y();
            double z = ((double) box.minZ() + box.maxZ()) / 2 - eye.z();
            double distance = Math.hypot(Math.hypot(x, y), z);
            return (layers & viewLayers) != 0 && (!Double.isFinite(distance) || (distance >= min && distance < max));
        }

        Visibility decide(Frustum camera, List<Frustum> cascades) {
            return Culling.classifyVisibilityWorld(camera, cascades, box, MaterialType.PBR, !casts, 1);
        }
    }

    /** From now on the index is validated after every edit, and not only before each check. */
    SceneModel validating() {
        validating = true;
        return this;
    }

    Aabb box(int id) {
        assertThat(scene.bounds(id)).isEqualTo(items.get(id).box);
        return items.get(id).box;
    }

    boolean has(int id) {
        assertThat(scene.contains(id)).isEqualTo(items.containsKey(id));
        return items.containsKey(id);
    }

    void put(int id, Aabb box, boolean casts) {
        scene.put(id, box, casts);
        Item item = items.computeIfAbsent(id, unused -> new Item());
        item.box = box;
        item.casts = casts;
        edited();
    }

    void move(int id, Aabb box) {
        scene.move(id, box);
        items.get(id).box = box;
        edited();
    }

    void move(int id, Aabb local, Mat4 model) {
        scene.move(id, local, model.toColumnMajor(), 0);
        items.get(id).box = local.transform(model);
        edited();
    }

    void shiftOrigin(Vec3 to) {
        scene.shiftOrigin(to);
        items.values().forEach(item -> item.box = Fixtures.shifted(item.box, -to.x(), -to.y(), -to.z()));
        edited();
    }

    void remove(int id) {
        assertThat(scene.remove(id)).isEqualTo(items.remove(id) != null);
        edited();
    }

    void clear() {
        scene.clear();
        items.clear();
        edited();
    }

    void setLayers(int id, int mask) {
        scene.setLayers(id, mask);
        items.get(id).layers = mask;
    }

    void setRange(int id, float min, float max) {
        scene.setDistanceRange(id, min, max);
        items.get(id).min = min;
        items.get(id).max = max;
    }

    void update(int times) {
        for (int i = 0; i < times; i++) {
            scene.update();
            edited();
        }
    }

    /** Queries without an update. */
    void check(Frustum camera, List<Frustum> cascades, int layers, Vec3 eye) {
        scene.validate();
        check(camera, cascades, layers, eye, lists);
    }

    /** Only reads the model, so several threads may call it. */
    void check(Frustum camera, List<Frustum> cascades, int layers, Vec3 eye, DrawLists lists) {
        scene.query(CullingView.of(camera, cascades).withLayers(layers).withEye(eye), lists);
        assertThat(lists.cascadeCount()).isEqualTo(cascades.size());
        assertThat(scene.size()).isEqualTo(items.size());
        Predicate<Item> shows = item -> item.shows(layers, eye);
        assertThat(Fixtures.sorted(lists.camera()))
                .isEqualTo(ids(shows.and(item -> item.decide(camera, cascades) == Visibility.CAMERA)));
        assertThat(Fixtures.sorted(lists.shadowOnly()))
                .isEqualTo(ids(shows.and(item -> item.decide(camera, cascades) == Visibility.SHADOW_ONLY)));
        for (int i = 0; i < cascades.size(); i++) {
            Frustum cascade = cascades.get(i);
            assertThat(Fixtures.sorted(lists.cascade(i)))
                    .isEqualTo(ids(shows.and(item -> item.casts && cascade.intersects(item.box))));
        }
        assertThat(items.entrySet())
                .allMatch(entry -> lists.visibility(entry.getKey())
                        == (shows.test(entry.getValue())
                                ? entry.getValue().decide(camera, cascades)
                                : Visibility.CULLED));
    }

    private void edited() {
        if (validating) {
            scene.validate();
        }
    }

    private int[] ids(Predicate<Item> wanted) {
        return items.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .mapToInt(Map.Entry::getKey)
                .toArray();
    }
}
