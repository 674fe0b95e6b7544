package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Where nearly all of a scene's objects are. A sky box or a stray would make the full bounds mostly empty space.
 *
 * @param centre at the height of the median object
 * @param size the longer side, seen from above
 */
record Extent(Vec3 centre, float size) {
    static Extent of(List<SceneObject> objects) {
        float minX = quantile(objects, Aabb::minX, 0.01);
        float minZ = quantile(objects, Aabb::minZ, 0.01);
        float maxX = quantile(objects, Aabb::maxX, 0.99);
        float maxZ = quantile(objects, Aabb::maxZ, 0.99);
        float y = quantile(objects, box -> (box.minY() + box.maxY()) / 2, 0.5);
        // A scene that is one point, or too small for the floats at its place, still needs room for a camera.
        float least = Math.max(1e-3f, (Math.abs(maxX) + Math.abs(y) + Math.abs(maxZ)) / 1000);
        return new Extent(
                new Vec3((minX + maxX) / 2, y, (minZ + maxZ) / 2), Math.max(least, Math.max(maxX - minX, maxZ - minZ)));
    }

    private static float quantile(List<SceneObject> objects, ToDoubleFunction<Aabb> measure, double fraction) {
        double[] sorted = objects.stream()
                .map(SceneObject::bounds)
                .mapToDouble(measure)
                .sorted()
                .toArray();
        return (float) sorted[(int) Math.round(fraction * (sorted.length - 1))];
    }
}
