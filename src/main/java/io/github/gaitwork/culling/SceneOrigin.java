package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;

/**
 * Where one scene's origin has been shifted to. Lists know their scene by this object, so that they do not keep the scene
 * itself alive.
 */
final class SceneOrigin {
    // In the coordinates that the scene began with. They are plain numbers, so that a shift makes no garbage.
    private double x;
    private double y;
    private double z;

    private long shifts;
    private double travelled;

    void shift(Vec3 by) {
        x += by.x();
        y += by.y();
        z += by.z();
        shifts++;
        travelled += Math.abs((double) by.x()) + Math.abs(by.y()) + Math.abs(by.z());
    }

    Vec3d position() {
        return new Vec3d(x, y, z);
    }

    /** At least how much larger any coordinate was under an earlier origin. */
    double travelled() {
        return travelled;
    }

    /** How many times it has been shifted. */
    long shifts() {
        return shifts;
    }
}
