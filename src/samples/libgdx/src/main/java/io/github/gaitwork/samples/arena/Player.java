package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;

/** Senses, lets the locomotion machine decide, and moves as its state says. Units are metres and seconds. */
final class Player {
    private static final float CROUCHING_HEIGHT = 1;
    private static final float RUN_SPEED = 6.5f;
    private static final float ROLL_SPEED = 10;
    private static final float JUMP_SPEED = 9.5f;
    private static final float WALL_SLIDE_SPEED = 2.5f;
    private static final int WALL_JUMP_LOCK_TICKS = 14;

    /** The share of the body that is under water when it floats, which is shallow enough to jump out. */
    private static final float FLOATING_DEPTH = 0.68f;

    final LocomotionMachine locomotion =
            new LocomotionMachine(LocomotionRules.humanoid(Arena.TICKS_A_SECOND).toBuilder()
                    .airJumps(1)
                    .build());
    final Body body;
    final Fighter fighter;

    /** Where the keys point: level, and of length 0 or 1. */
    final Vector3 wish = new Vector3();

    boolean jumpHeld;
    boolean crouchHeld;

    private final Sensors sensors = new Sensors();

    Player(Terrain terrain) {
        body = new Body(terrain, new Vector3(0, 0, 5), 180);
        fighter = new Fighter(body, Moves.SWORD);
        fighter.melee.setGate((melee, move) -> canStart(move));
    }

    void pressJump() {
        locomotion.pressJump();
    }

    void tick() {
        if (fighter.recovered()) {
            fighter.respawn();
            locomotion.reset();
        }
        // No time passes for the legs in hit-stop, so a buffered jump outlasts it.
        if (fighter.frozen()) {
            return;
        }
        if (fighter.stunned()) {
            wish.setZero();
        }
        CharacterState state = locomotion.step(sense(), 1);
        jump();
        switch (state) {
            case GROUNDED -> run(RUN_SPEED * fighter.mobility(), 0.25f);
            case CROUCHED -> run(2.8f * fighter.mobility(), 0.25f);
            case AIRBORNE -> run(RUN_SPEED, 0.06f);
            case SWIMMING -> run(3.5f, 0.05f);
            case SLIDING -> body.velocity.x += Body.GRAVITY * MathUtils.sin(body.slopeRadians()) * Arena.TICK;
        }
        if (state == CharacterState.SWIMMING) {
            swim();
        } else {
            body.fall();
            slideDownWall();
        }
        body.move(height());
    }

    float height() {
        return locomotion.crouching() ? CROUCHING_HEIGHT : Body.STANDING_HEIGHT;
    }

    /** A roll that is pressed just before a landing waits in the input buffer, and starts on the ground. */
    boolean canStart(Move move) {
        CharacterState state = locomotion.state();
        return state != CharacterState.SWIMMING
                && fighter.stamina.allows(fighter.melee, move)
                && switch (move.name()) {
                    case "roll" -> state == CharacterState.GROUNDED || state == CharacterState.CROUCHED;
                    case "guard" -> fighter.guard.canParry();
                    case "block" -> fighter.guard.canBlock();
                    default -> true;
                };
    }

    private Sensors sense() {
        return sensors.grounded(body.grounded)
                .slopeRadians(body.slopeRadians())
                .wall(body.wall())
                .waterDepth(body.waterDepth())
                .headroom(body.fits(Body.STANDING_HEIGHT))
                .crouchRequested(crouchHeld || rolling())
                .jumpHeld(jumpHeld)
                .jumpAllowed(fighter.mobility() > 0);
    }

    private boolean rolling() {
        return fighter.melee.state() == MeleeState.ATTACK
                && fighter.melee.move().equals(Moves.ROLL);
    }

    private void jump() {
        if (locomotion.happened(LocomotionEvent.JUMPED) || locomotion.happened(LocomotionEvent.AIR_JUMPED)) {
            body.velocity.y = JUMP_SPEED;
        }
        if (locomotion.happened(LocomotionEvent.JUMP_CUT) && body.velocity.y > 0) {
            body.velocity.y *= 0.55f;
        }
    }

    private void run(float speed, float grip) {
        if (rolling()) {
            body.steerAhead(ROLL_SPEED, 0.5f);
        } else if (leavingWall() && !fighter.stunned()) {
            // The keys are ignored for a moment, since they still point at the wall.
            Vector3 out = Body.wallNormal(locomotion.wallJump());
            body.turnTowards(out.x, out.z, 1);
            body.steerAhead(RUN_SPEED, 1);
        } else {
            body.steer(wish.x * speed, wish.z * speed, grip);
            if (speed > 0 && !wish.isZero()) {
                // A roll has only its short windup in which to turn.
                boolean aiming = fighter.melee.state() == MeleeState.WINDUP
                        && fighter.melee.move().equals(Moves.ROLL);
                body.turnTowards(wish.x, wish.z, aiming ? 1 : 0.3f);
            }
        }
    }

    private boolean leavingWall() {
        return locomotion.wallJump() != 0 && locomotion.timeSinceJump() < WALL_JUMP_LOCK_TICKS;
    }

    private void slideDownWall() {
        if (wish.dot(Body.wallNormal(locomotion.wall())) < 0) {
            body.velocity.y = Math.max(body.velocity.y, -WALL_SLIDE_SPEED);
        }
    }

    private void swim() {
        if (fighter.melee.state() != MeleeState.IDLE) {
            fighter.melee.interrupt(0);
        }
        body.velocity.y = MathUtils.lerp(body.velocity.y, 8 * (body.waterDepth() - FLOATING_DEPTH), 0.2f);
    }
}
