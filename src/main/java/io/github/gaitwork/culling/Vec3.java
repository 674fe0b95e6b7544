package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;

/** A point or a direction. */
public record Vec3(float x, float y, float z) {
    /** Adding 0 turns -0 into 0, which equals would otherwise tell apart. */
    static Vec3 rounded(Vec3d v) {
        return new Vec3(Floats.round(v.x()) + 0f, Floats.round(v.y()) + 0f, Floats.round(v.z()) + 0f);
    }

    Vec3d toDouble() {
        return new Vec3d(x, y, z);
    }
}
