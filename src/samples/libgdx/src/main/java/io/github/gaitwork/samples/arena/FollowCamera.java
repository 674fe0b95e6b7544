package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** Circles the player, and looks down more steeply from farther away. */
final class FollowCamera {
    final PerspectiveCamera lens = new PerspectiveCamera();

    private final Vector3 focus = new Vector3();
    private float yawDegrees;
    private float distance = 11;

    FollowCamera() {
        lens.fieldOfView = 55;
        lens.near = 0.5f;
        lens.far = 170;
    }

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
        focus.lerp(feet, 0.15f);
        turnToWorld(lens.direction.set(0, 0, -1).rotate(Vector3.X, -14 - 0.5f * distance));
        lens.position.set(focus).add(0, 1.8f, 0).mulAdd(lens.direction, -distance);
    }
}
