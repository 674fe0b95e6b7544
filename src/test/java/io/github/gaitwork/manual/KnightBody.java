package io.github.gaitwork.manual;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;

/** A {@link Knight}'s jumps and falls over a flat floor, which is where the two machines meet. */
final class KnightBody {
    private static final int JUMP_SPEED = 20;

    final LocomotionMachine legs = new LocomotionMachine(
            LocomotionRules.humanoid(60).toBuilder().airJumps(1).build());
    int height;

    private final MeleeMachine melee;
    private final Sensors sensors = new Sensors();
    private int velocity;

    /** How much longer a press that came during an attack may become an air jump, or -1. */
    private long earlyJumpLeft = -1;

    KnightBody(MeleeMachine melee) {
        this.melee = melee;
        legs.step(sensors.grounded(height == 0), 0);
    }

    void update(boolean jumpPressed) {
        sensors.grounded(height == 0);
        stepLegs(jumpPressed);
        endPlungeOnTheGround();
        if (legs.happened(LocomotionEvent.JUMPED) || legs.happened(LocomotionEvent.AIR_JUMPED)) {
            velocity = JUMP_SPEED;
        }
        if (melee.freezeLeft() == 0) {
            height = Math.max(0, height + velocity);
            velocity = height == 0 ? 0 : velocity - 1;
        }
    }

    void stepLegs(boolean jumpPressed) {
        long dt = melee.freezeLeft() > 0 ? 0 : 1;
        earlyJumpLeft = jumpPressed ? legs.rules().jumpBuffer() : Math.max(-1, earlyJumpLeft - dt);
        boolean pressAgain = earlyJumpLeft >= 0 && melee.ready() && legs.airJumpsLeft() > 0;
        if (jumpPressed || pressAgain) {
            legs.pressJump();
        }
        if (melee.ready()) {
            earlyJumpLeft = -1;
        }
        legs.step(sensors.jumpAllowed(melee.ready()), dt);
    }

    void endPlungeOnTheGround() {
        boolean plunging =
                melee.state() == MeleeState.ATTACK && melee.move().name().equals("plunge");
        if (plunging && melee.elapsed() > 0 && legs.state() != CharacterState.AIRBORNE) {
            melee.request(MeleeState.COOLDOWN);
        }
    }

    void dropPress() {
        legs.dropPress();
        earlyJumpLeft = -1;
    }

    void save(ByteBuffer to) {
        legs.save(to);
        to.putInt(height).putInt(velocity).putLong(earlyJumpLeft);
    }

    void restore(ByteBuffer from) {
        legs.restore(from);
        height = from.getInt();
        velocity = from.getInt();
        earlyJumpLeft = from.getLong();
    }
}
