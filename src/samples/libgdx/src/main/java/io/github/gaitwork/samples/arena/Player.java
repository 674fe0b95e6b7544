package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;

/** Senses, lets the locomotion machine decide, and moves as its state says. Units are metres and seconds. */
final class Player {
    static final float STANDING_HEIGHT = 1.7f;

    private static final float CROUCHING_HEIGHT = 1;
    private static final float GRAVITY = 28;
    private static final float JUMP_SPEED = 9.5f;

    /** The share of the body that is under water when it floats. */
    private static final float FLOATING_DEPTH = 0.68f;

    final LocomotionMachine locomotion =
            new LocomotionMachine(LocomotionRules.humanoid(Arena.TICKS_A_SECOND).toBuilder()
                    .airJumps(1)
                    .build());
    final Body body;

    /** Where the keys point: level, and of length 0 or 1. */
    final Vector3 wish = new Vector3();

    boolean jumpHeld;
    boolean crouchHeld;

    /** About +Y, with 0 facing +Z. */
    float facingDegrees = 180;

    private final Sensors sensors = new Sensors();

    Player(Terrain terrain) {
        body = new Body(terrain, 0, 0, 5);
    }

    /** {@code mobility} scales the speed: an attack slows the feet, and at 0 it also holds back a jump. */
    void tick(float mobility) {
        sensors.grounded(body.grounded)
                .slopeRadians(body.slopeRadians())
                .waterDepth(waterDepth())
                .headroom(body.fits(STANDING_HEIGHT))
                .crouchRequested(crouchHeld)
                .jumpHeld(jumpHeld)
                .jumpAllowed(mobility > 0);
        CharacterState state = locomotion.step(sensors, 1);
        jump();
        switch (state) {
            case GROUNDED -> steer(6.5f * mobility, 0.25f);
            case CROUCHED -> steer(2.8f * mobility, 0.25f);
            case AIRBORNE -> steer(6.5f, 0.06f);
            case SWIMMING -> steer(3.5f, 0.05f);
            case SLIDING -> body.velocity.x += GRAVITY * MathUtils.sin(body.slopeRadians()) * Arena.TICK;
        }
        if (state == CharacterState.SWIMMING) {
            float rise = jumpHeld ? JUMP_SPEED : 8 * (waterDepth() - FLOATING_DEPTH);
            body.velocity.y = MathUtils.lerp(body.velocity.y, rise, 0.2f);
        } else {
            body.velocity.y -= GRAVITY * Arena.TICK;
        }
        body.move(height());
    }

    float height() {
        return locomotion.crouching() ? CROUCHING_HEIGHT : STANDING_HEIGHT;
    }

    private float waterDepth() {
        return body.metresUnderWater() / STANDING_HEIGHT;
    }

    private void jump() {
        if (locomotion.happened(LocomotionEvent.JUMPED) || locomotion.happened(LocomotionEvent.AIR_JUMPED)) {
            body.velocity.y = JUMP_SPEED;
        }
        if (locomotion.happened(LocomotionEvent.JUMP_CUT) && body.velocity.y > 0) {
            body.velocity.y *= 0.55f;
        }
    }

    /** {@code grip} is the share of the way to the wished velocity that one tick covers. */
    private void steer(float speed, float grip) {
        body.velocity.x = MathUtils.lerp(body.velocity.x, wish.x * speed, grip);
        body.velocity.z = MathUtils.lerp(body.velocity.z, wish.z * speed, grip);
        if (!wish.isZero()) {
            facingDegrees = MathUtils.lerpAngleDeg(facingDegrees, MathUtils.atan2Deg360(wish.x, wish.z), 0.3f);
        }
    }
}
