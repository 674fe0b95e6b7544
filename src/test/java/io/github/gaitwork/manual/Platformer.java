package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Pad.DASH;
import static io.github.gaitwork.manual.Pad.DOWN;
import static io.github.gaitwork.manual.Pad.JUMP;
import static io.github.gaitwork.manual.Pad.UP;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;

/** How a {@link Knight} moves. The recipes of docs/locomotion-recipes.md come from here. */
final class Platformer {
    final LocomotionMachine legs = new LocomotionMachine(
            LocomotionRules.humanoid(60).toBuilder().airJumps(1).build());
    int dashTicksLeft;

    private final Body body;
    private final Pad pad;
    private final MeleeMachine melee;
    private final Sensors sensors = new Sensors();
    private int dashDirection;
    private boolean dashCharged = true;
    private int lastWall;

    Platformer(Body body, Pad pad, MeleeMachine melee) {
        this.body = body;
        this.pad = pad;
        this.melee = melee;
    }

    /** What the level does to a knight who passes by. */
    void touchTiles() {
        char tile = Body.tile(body.x, body.y);
        if (tile == 'o' && pad.holds(DOWN) && body.velocityY < 0 && melee.stunLeft() == 0) {
            pogo();
        }
        if (tile == '*' && legs.rules().airJumps() < 2) {
            gainAirJump();
        }
    }

    void tick() {
        if (pad.pressed(JUMP) && !dropThroughPlatform()) {
            legs.pressJump();
        }
        if (melee.freezeLeft() > 0) {
            return; // hit-stop, in which a press waits and does not age
        }
        boolean climbing = holdsLadder();
        sense(climbing);
        legs.step(sensors, 1);
        refillOnLanding();
        body.applyGravity(legs.state());
        steer();
        if (climbing) {
            body.velocityY = 5;
        }
        dash();
        if (jumped()) {
            body.velocityY = 18;
        }
        if (legs.happened(LocomotionEvent.JUMP_CUT) && body.velocityY > 0) {
            body.velocityY /= 2;
        }
        body.move();
    }

    boolean jumped() {
        return legs.happened(LocomotionEvent.JUMPED) || legs.happened(LocomotionEvent.AIR_JUMPED);
    }

    void sense(boolean climbing) {
        sensors.grounded(climbing || body.onGround() || standsOnPlatform())
                .slopeRadians(climbing ? 0 : body.slope())
                .waterDepth(climbing ? 0 : body.waterDepth())
                .wall(body.wall() == lastWall ? 0 : body.wall())
                .headroom(body.canStandUp())
                .crouchRequested(pad.holds(DOWN) || melee.inWindow("invulnerable"))
                .jumpHeld(pad.holds(JUMP))
                .jumpAllowed(melee.ready());
    }

    boolean holdsLadder() {
        return body.atLadder() && pad.holds(UP) && melee.stunLeft() == 0 && body.velocityY <= 5;
    }

    boolean standsOnPlatform() {
        return body.onPlatform() && body.velocityY <= 0;
    }

    boolean dropThroughPlatform() { // true if it used up the press of jump
        boolean drops = pad.holds(DOWN) && standsOnPlatform() && melee.ready();
        if (drops) {
            legs.launch();
            body.y--; // just under the platform's top
        }
        return drops;
    }

    void steer() {
        int stick = melee.stunLeft() > 0 ? 0 : pad.stick();
        if (legs.wallJump() != 0) {
            lastWall = legs.wallJump();
            stick = legs.timeSinceJump() < 10 ? -Integer.signum(lastWall) : stick;
        }
        body.velocityX = 8 * stick;
        if (legs.wall() * stick > 0) {
            body.velocityY = Math.max(body.velocityY, -3); // a wall slide
        }
    }

    void gainAirJump() {
        LocomotionRules rules = legs.rules();
        legs.setRules(rules.toBuilder().airJumps(rules.airJumps() + 1).build());
    }

    void refill() {
        legs.setAirJumpsLeft(legs.rules().airJumps());
        dashCharged = true;
        lastWall = 0;
    }

    void refillOnLanding() { // a buffered jump lands without leaving AIRBORNE
        boolean walkable = body.slope() <= legs.rules().maxWalkableSlope();
        if (legs.state().acceptsLocomotion() || (legs.happened(LocomotionEvent.LANDED) && walkable)) {
            refill();
        }
    }

    void pogo() {
        legs.forceJump();
        refill();
    }

    void knockBack() {
        legs.launch();
        body.velocityY = 10;
        dashTicksLeft = 0;
    }

    void dash() {
        if (jumped()) {
            dashTicksLeft = 0;
        } else if (pad.pressed(DASH) && dashCharged && dashTicksLeft == 0 && pad.stick() != 0 && melee.ready()) {
            dashCharged = false;
            dashTicksLeft = 8;
            dashDirection = pad.stick();
            if (legs.state() == CharacterState.AIRBORNE) {
                legs.launch();
            }
        }
        if (dashTicksLeft > 0) {
            dashTicksLeft--;
            body.velocityX = 25 * dashDirection;
            body.velocityY = 0;
        }
    }

    void save(ByteBuffer to) {
        legs.save(to);
        to.putInt(dashTicksLeft)
                .putInt(dashDirection)
                .putInt(dashCharged ? 1 : 0)
                .putInt(lastWall);
    }

    void restore(ByteBuffer from) {
        legs.restore(from);
        dashTicksLeft = from.getInt();
        dashDirection = from.getInt();
        dashCharged = from.getInt() != 0;
        lastWall = from.getInt();
    }
}
