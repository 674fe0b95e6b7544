package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;

/** An upright column that slides along walls, climbs low steps and keeps to the ground on the way down. */
final class Body {
    static final float STANDING_HEIGHT = 1.7f;
    static final float GRAVITY = 28;

    private static final float STEP = 0.45f;

    /** By the number that {@link #wall} gives, the way out from that wall. */
    private static final List<Vector3> WALL_NORMALS =
            List.of(Vector3.Zero, Vector3.X, new Vector3(-1, 0, 0), Vector3.Z, new Vector3(0, 0, -1));

    final Vector3 feet;
    final Vector3 velocity = new Vector3();
    boolean grounded = true;

    /** About +Y, with 0 facing +Z. */
    float facingDegrees;

    private final Terrain terrain;
    private final Vector3 home;

    Body(Terrain terrain, Vector3 feet, float facingDegrees) {
        this.terrain = terrain;
        this.feet = feet.cpy();
        this.facingDegrees = facingDegrees;
        home = feet.cpy();
    }

    void returnHome() {
        feet.set(home);
        velocity.setZero();
        grounded = true;
    }

    /** {@code grip} is the share of the way to the level velocity (x, z) that one tick covers. */
    void steer(float x, float z, float grip) {
        velocity.x = MathUtils.lerp(velocity.x, x, grip);
        velocity.z = MathUtils.lerp(velocity.z, z, grip);
    }

    void steerAhead(float speed, float grip) {
        steer(speed * MathUtils.sinDeg(facingDegrees), speed * MathUtils.cosDeg(facingDegrees), grip);
    }

    void turnTowards(float x, float z, float share) {
        facingDegrees = MathUtils.lerpAngleDeg(facingDegrees, MathUtils.atan2Deg360(x, z), share);
    }

    boolean faces(Vector3 point) {
        return (point.x - feet.x) * MathUtils.sinDeg(facingDegrees)
                        + (point.z - feet.z) * MathUtils.cosDeg(facingDegrees)
                > 0;
    }

    void fall() {
        velocity.y -= GRAVITY * Arena.TICK;
    }

    void move(float height) {
        if (terrain.blocks(feet.x + velocity.x * Arena.TICK, feet.z, feet.y + STEP, feet.y + height)) {
            velocity.x = 0;
        }
        feet.x += velocity.x * Arena.TICK;
        if (terrain.blocks(feet.x, feet.z + velocity.z * Arena.TICK, feet.y + STEP, feet.y + height)) {
            velocity.z = 0;
        }
        feet.z += velocity.z * Arena.TICK;
        if (velocity.y > 0 && !fits(height + velocity.y * Arena.TICK)) {
            velocity.y = 0;
        }
        float floor = floor().top(feet.x);
        feet.y += velocity.y * Arena.TICK;
        grounded = velocity.y <= 0 && feet.y <= floor + (grounded ? STEP : 0);
        feet.y = grounded ? floor : Math.max(floor, feet.y);
        velocity.y = grounded ? 0 : velocity.y;
    }

    boolean fits(float height) {
        return !terrain.blocks(feet.x, feet.z, feet.y + STEP, feet.y + height);
    }

    /** From 1 to 4 for the side on which the shoulders touch a wall, or 0. */
    int wall() {
        for (int wall = 1; wall < WALL_NORMALS.size(); wall++) {
            Vector3 out = wallNormal(wall);
            if (terrain.blocks(feet.x - 0.12f * out.x, feet.z - 0.12f * out.z, feet.y + 1.2f, feet.y + 1.25f)) {
                return wall;
            }
        }
        return 0;
    }

    static Vector3 wallNormal(int wall) {
        return WALL_NORMALS.get(wall);
    }

    /** Of the ground below. Every slope falls towards +X. */
    float slopeRadians() {
        return (float) Math.atan(floor().gradient());
    }

    /** 0 is dry and 1 submerged. */
    float waterDepth() {
        return (Terrain.WATER_LEVEL - feet.y) / STANDING_HEIGHT;
    }

    private Terrain.Solid floor() {
        return terrain.floor(feet.x, feet.z, feet.y + STEP);
    }
}
