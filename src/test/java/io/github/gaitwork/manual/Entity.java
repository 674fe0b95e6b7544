package io.github.gaitwork.manual;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;

/** The game's own object in docs/culling.md: a cube of side 2. */
final class Entity {
    final int id;
    final Aabb localBox = cube(0, 0, 0);
    final float[] model;
    final boolean castsShadow;

    Entity(int id, float x, float y, float z, boolean castsShadow) {
        this.id = id;
        this.model = Mat4.translation(new Vec3(x, y, z)).toColumnMajor();
        this.castsShadow = castsShadow;
    }

    static Aabb cube(float x, float y, float z) {
        return Aabb.fromCenterAndHalfSize(new Vec3(x, y, z), new Vec3(1, 1, 1));
    }
}
