package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** Circles the player, looks down more steeply from farther away, and comes closer rather than enter a wall. */
final class FollowCamera {
    private static final float PROBE_STEP = 0.05f;

    final PerspectiveCamera lens = new PerspectiveCamera();

    private final Terrain terrain;
    private final Vector3 focus = new Vector3(0, 1.9f, 0);
    private final Vector3 probe = new Vector3();
    private float yawDegrees;
    private float distance = 11;
    private float clearDistance = distance;

    FollowCamera(Terrain terrain) {
        this.terrain = terrain;
        lens.fieldOfView = 55;
        lens.near = 0.2f;
        lens.far = 170;
    }

    /** In real pixels, which may be 0. */
    void resize(int width, int height) {
        lens.viewportWidth = width;
        lens.viewportHeight = height;
    }

    /** Each argument is -1, 0 or 1. */
    void steer(int turn, int zoomOut) {
        yawDegrees += 120 * Arena.TICK * turn;
        distance = MathUtils.clamp(distance * (1 + 1.5f * Arena.TICK * zoomOut), 5, 90);
    }

    /** Turns a vector whose -Z is "away from the camera" into world space. */
    void turnToWorld(Vector3 vector) {
        vector.rotate(Vector3.Y, yawDegrees);
    }

    void follow(Vector3 feet) {
        // Only the height lags, so the focus cannot cut a corner through a wall.
        focus.set(feet.x, MathUtils.lerp(focus.y, feet.y + 1.9f, 0.15f), feet.z);
        // The focus is above the head, so a jump would lift it into a ceiling.
        while (focus.y > feet.y && inWall(focus)) {
            focus.y -= PROBE_STEP;
        }
        turnToWorld(lens.direction.set(0, 0, -1).rotate(Vector3.X, -5 - 0.6f * distance));
        float room = roomBehind();
        clearDistance = Math.min(room, MathUtils.lerp(clearDistance, room, 0.1f));
        lens.position.set(focus).mulAdd(lens.direction, -clearDistance);
    }

    private float roomBehind() {
        for (float back = 0; back < distance; back += PROBE_STEP) {
            probe.set(focus).mulAdd(lens.direction, -back - PROBE_STEP);
            if (inWall(probe)) {
                return back;
            }
        }
        return distance;
    }

    private boolean inWall(Vector3 eye) {
        return terrain.blocks(eye.x, eye.z, eye.y - lens.near, eye.y + lens.near);
    }
}
