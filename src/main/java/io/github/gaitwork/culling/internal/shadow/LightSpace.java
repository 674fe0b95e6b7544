package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;

/** The unit axes of a sun's shadow maps, in the world. The light travels forward. */
public record LightSpace(Vec3d right, Vec3d up, Vec3d forward) {
    private static final Vec3d WORLD_UP = new Vec3d(0, 1, 0);

    public static LightSpace of(Vec3d forward) {
        Vec3d right = forward.rightOf(WORLD_UP);
        return new LightSpace(right, right.cross(forward), forward);
    }
}
