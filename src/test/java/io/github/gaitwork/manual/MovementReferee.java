package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMP_CUT;
import static io.github.gaitwork.locomotion.LocomotionEvent.LANDED;
import static io.github.gaitwork.manual.Body.TILE;
import static io.github.gaitwork.manual.Body.tile;
import static io.github.gaitwork.manual.Keys.DASH;
import static io.github.gaitwork.manual.Keys.DOWN;
import static io.github.gaitwork.manual.Keys.JUMP;
import static io.github.gaitwork.manual.Keys.UP;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionMachine;
import java.util.Set;

/**
 * Holds one {@link Knight}'s movement to a designer's rules. What the knight touches is judged from the level and the
 * position, never from the recipes' own fields. Times leave out hit-stop.
 */
final class MovementReferee {
    private static final int LONG_AGO = -1000;
    private static final int FORGIVEN = 6;

    private final Knight knight;
    private final Body body;
    private final LocomotionMachine legs;
    private final Set<String> seen;

    private int now;
    private int held;
    private int pressedAt = LONG_AGO;
    private int footingAt = LONG_AGO;
    private int wallAt = LONG_AGO;
    private int wallX;
    private int usedWallX;
    private int ticksWithFooting;
    private int airJumps;
    private boolean airDashed;
    private boolean pogoDue;
    private boolean buttonSeen;

    // What held as the tick began.
    private boolean frozen;
    private boolean ready;
    private boolean supported;
    private boolean climbing;
    private boolean atSurface;
    private boolean dashPressed;
    private boolean wasDashing;

    MovementReferee(Knight knight, Set<String> seen) {
        this.knight = knight;
        this.seen = seen;
        body = knight.body;
        legs = knight.legs;
    }

    void onMenuClosed(int pad) {
        held = pad;
        pressedAt = LONG_AGO;
    }

    void onKnockedBack() {
        seen.add("knock-back");
        forgetPressAndContacts();
    }

    void beforeTick(int pad) {
        int pressed = pad & ~held;
        held = pad;
        frozen = knight.melee.freezeLeft() > 0;
        ready = knight.melee.ready();
        dashPressed = (pressed & DASH) != 0;
        wasDashing = knight.platformer.dashTicksLeft > 0;
        pressedAt = (pressed & JUMP) != 0 ? now : pressedAt;
        boolean unstunned = knight.melee.stunLeft() == 0;
        if (unstunned && (pad & DOWN) != 0 && body.velocityY < 0 && tile(body.x, body.y) == 'o') {
            pogoDue = true;
            refill();
        }
        boolean onPlatform = body.y % TILE == 0 && tile(body.x, body.y - 1) == '-' && body.velocityY <= 0;
        boolean drops = onPlatform && ready && (pad & DOWN) != 0 && (pressed & JUMP) != 0;
        if (drops) {
            seen.add("drop");
            forgetPressAndContacts();
        }
        climbing = tile(body.x, body.y) == 'H' && (pad & UP) != 0 && unstunned && body.velocityY <= 5;
        supported = climbing || (onPlatform && !drops) || Body.isSolid(body.x, body.y - 1);
        if (!frozen) {
            noteContacts();
        }
    }

    private void noteContacts() {
        float depth = climbing ? 0 : body.waterDepth();
        boolean swimming = legs.state() == CharacterState.SWIMMING;
        boolean footing = supported && body.x <= Body.SLOPE_BEGINS;
        atSurface = swimming && depth < 1;
        ticksWithFooting = footing && depth < 0.4f ? ticksWithFooting + 1 : 0;
        if (footing || swimming || depth >= 0.6f) {
            footingAt = footing || depth < 1 ? now : footingAt;
            refill();
        }
        if (tile(body.x - 1, body.y) == '#' || tile(body.x + 1, body.y) == '#') {
            wallAt = now;
            wallX = body.x;
        }
    }

    /** Comes after the knight has moved, and before the hits. */
    void afterControl() {
        if (frozen) {
            return;
        }
        seen.add(legs.state().name());
        require(supported || !legs.happened(LANDED), "a landing needs ground or a ladder");
        boolean mustJump = ready && now - pressedAt <= FORGIVEN && (ticksWithFooting > 4 || atSurface);
        require(!(mustJump || pogoDue) || legs.happened(JUMPED), "a fresh press jumps from the ground or the surface");
        require(
                !climbing
                        || ticksWithFooting <= 4
                        || knight.platformer.jumped()
                        || legs.state().acceptsLocomotion(),
                "a climber is not in the air");
        if (knight.platformer.jumped()) {
            checkJump();
        } else if (!wasDashing && knight.platformer.dashTicksLeft > 0) {
            checkDash();
        }
        buttonSeen |= (held & JUMP) != 0;
        if (legs.happened(JUMP_CUT)) {
            seen.add("cut");
            require((held & JUMP) == 0 && buttonSeen, "only letting go of the button cuts a jump");
        }
        if (legs.state().acceptsLocomotion()) {
            refill(); // The fall delay counts as ground.
        }
        now++;
    }

    private void checkJump() {
        buttonSeen = !pogoDue;
        require(pogoDue || ready, "no jump out of a move or a stun");
        require(pogoDue || now - pressedAt <= FORGIVEN, "a jump needs a fresh press of its own");
        if (pogoDue) {
            seen.add("pogo");
        } else if (legs.happened(AIR_JUMPED)) {
            seen.add(now == pressedAt ? "air jump" : "air jump after a move");
            seen.add("air jumps: " + ++airJumps);
            require(airJumps <= legs.rules().airJumps(), "no more air jumps between refills than the rules give");
        } else if (legs.wallJump() == 0) {
            seen.add(atSurface ? "hop" : climbing ? "ladder jump" : "ground jump");
            require(now - footingAt <= FORGIVEN, "a ground jump needs walkable ground, a ladder or the surface");
        } else {
            seen.add("wall jump");
            require(now - wallAt <= FORGIVEN && wallX != usedWallX, "a wall jump needs a new wall");
            usedWallX = wallX;
        }
        forgetPressAndContacts();
    }

    private void checkDash() {
        require(dashPressed && ready, "a dash needs a fresh press, outside a move or a stun");
        boolean inAir = legs.state() == CharacterState.AIRBORNE;
        seen.add(inAir ? "air dash" : "ground dash");
        if (inAir) {
            require(!airDashed, "one air dash between refills");
            airDashed = true;
            forgetPressAndContacts();
        }
    }

    private void refill() {
        airJumps = 0;
        airDashed = false;
        usedWallX = 0;
    }

    private void forgetPressAndContacts() {
        pressedAt = LONG_AGO;
        footingAt = LONG_AGO;
        wallAt = LONG_AGO;
        ticksWithFooting = 0;
        pogoDue = false;
    }

    private void require(boolean holds, String rule) {
        assertTrue(holds, () -> "%s, at %d, %d%n%s".formatted(rule, body.x, body.y, legs));
    }
}
