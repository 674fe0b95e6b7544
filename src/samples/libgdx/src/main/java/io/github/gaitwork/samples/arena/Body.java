package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;

/** An upright column that slides along walls, climbs low steps and keeps to the ground on the way down. */
final class Body {
    private static final float STEP = 0.45f;

    final Vector3 feet;
    final Vector3 velocity = new Vector3();
    boolean grounded = true;

    private final Terrain terrain;

    Body(Terrain terrain, float x, float y, float z) {
        this.terrain = terrain;
        feet = new Vector3(x, y, z);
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

    /** Of the ground below. Every slope falls towards +X. */
    float slopeRadians() {
        return (float) Math.atan(floor().gradient());
    }

    float metresUnderWater() {
        return Terrain.WATER_LEVEL - feet.y;
    }

    private Terrain.Solid floor() {
        return terrain.floor(feet.x, feet.z, feet.y + STEP);
    }
}
