package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;

/** The unit axes of a sun's shadow maps, in the world. The light travels forward. */
public record LightSpace(Vec3d right, Vec3d up, Vec3d forward) {
    private static final Vec3d WORLD_UP = new Vec3d(0, 1, 0);

    /** The cosine of 8 degrees. A sun that turns farther in one frame has jumped, and there is no grid to keep. */
    private static final double SMOOTH_TURN = 0.99;

    public static LightSpace of(Vec3d forward) {
        Vec3d right = forward.rightOf(WORLD_UP);
        return new LightSpace(right, right.cross(forward), forward);
    }

    /**
     * The axes for a sun that has moved, turned no more than they must be. Axes that were kept level with the world would
     * spin as the sun passed near the zenith, and every shadow's edge would crawl.
     */
    public LightSpace turnedTo(Vec3d newForward) {
        if (newForward.equals(forward)) {
            return this;
        }
        if (newForward.dot(forward) < SMOOTH_TURN) {
            return of(newForward);
        }
        Vec3d newUp = right.cross(newForward).unit();
        return new LightSpace(newForward.cross(newUp), newUp, newForward);
    }
}
