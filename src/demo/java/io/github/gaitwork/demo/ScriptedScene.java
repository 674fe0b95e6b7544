package io.github.gaitwork.demo;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.demo.Timeline.Note;
import io.github.gaitwork.demo.Timeline.Tick;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A character crosses some ground and fights a dummy. The script holds only buttons and sensors: the jumps, hits, combo
 * and feint in the timeline are what the machines made of them.
 */
final class ScriptedScene implements MeleeListener {
    static final int TICKS_PER_SECOND = 60;

    private static final int TICKS = 290;
    private static final int LIGHT = 0;
    private static final int HEAVY = 1;
    private static final long DUMMY = 1;
    private static final int HIT_STOP = 5;

    private final LocomotionMachine legs = new LocomotionMachine(LocomotionRules.humanoid(TICKS_PER_SECOND));
    private final MeleeMachine arms = new MeleeMachine(sword());
    private final Sensors sensors = new Sensors();
    private final List<Note> notes = new ArrayList<>();

    private int now;
    private boolean onGround = true;
    private int lastOnGround;
    private int lastJumpPress;
    private int lastAttackPress;

    private ScriptedScene() {}

    static Timeline play() {
        ScriptedScene scene = new ScriptedScene();
        scene.arms.addListener(scene);
        List<Tick> ticks = new ArrayList<>();
        for (; scene.now < TICKS; scene.now++) {
            ticks.add(scene.tick());
        }
        return new Timeline(ticks);
    }

    private static Weapon sword() {
        Move slash = Move.builder("slash")
                .windup(7)
                .attack(4)
                .cooldown(14)
                .damage(10)
                .build();
        Move backhand = Move.builder("backhand")
                .windup(6)
                .attack(4)
                .cooldown(14)
                .damage(12)
                .build();
        Move thrust = Move.builder("thrust")
                .windup(10)
                .attack(4)
                .cooldown(14)
                .damage(25)
                .build();
        Move overhead = Move.builder("overhead")
                .windup(24)
                .attack(5)
                .cooldown(20)
                .damage(40)
                .build();
        return Weapon.builder("sword")
                .opener(LIGHT, slash)
                .opener(HEAVY, overhead)
                .chainOnHit(slash, LIGHT, backhand, 13, 25)
                .chainOnHit(backhand, LIGHT, thrust, 12, 24)
                .inputBuffer(8)
                .build();
    }

    private void followScript() {
        switch (now) {
            case 12 -> {
                onGround = false;
                note("", "runs off a ledge");
            }
            case 16, 46 -> pressJump();
            case 50, 72 -> onGround = true;
            case 51 -> onGround = false;
            case 58 -> sensors.jumpHeld(false);
            case 84 -> sensors.crouchRequested(true);
            case 88 -> sensors.headroom(false);
            case 92 -> {
                sensors.crouchRequested(false);
                note("", "lets go of crouch under a low roof");
            }
            case 102 -> sensors.headroom(true);
            case 108 -> sensors.slopeRadians((float) Math.toRadians(55));
            case 126 -> sensors.slopeRadians(0).waterDepth(0.9f);
            case 146 -> sensors.waterDepth(0);
            case 156, 166, 186 -> pressAttack(LIGHT);
            case 250 -> pressAttack(HEAVY);
            case 270 -> arms.cancel();
            default -> {}
        }
    }

    private Tick tick() {
        followScript();
        legs.step(sensors.grounded(onGround).jumpAllowed(arms.ready()), 1);
        describeStep();
        if (arms.tryHit(DUMMY)) {
            arms.freeze(HIT_STOP);
            note(
                    "hit-stop",
                    "the dummy takes " + Math.round(arms.move().damage()) + ", and time stops for " + HIT_STOP
                            + " ticks");
        }
        String move = arms.state() == MeleeState.IDLE ? "" : arms.move().name();
        Tick tick = new Tick(legs.state(), arms.state(), move, arms.freezeLeft() > 0, List.copyOf(notes));
        notes.clear();
        // What this brings about is shown on the next tick, which is when it takes effect.
        arms.advance(1);
        return tick;
    }

    private void pressJump() {
        legs.pressJump();
        lastJumpPress = now;
        note("", "presses jump");
    }

    private void pressAttack(int button) {
        lastAttackPress = now;
        note(
                "",
                "presses " + (button == LIGHT ? "light" : "heavy")
                        + (arms.freezeLeft() > 0 ? " during the hit-stop" : ""));
        arms.press(button);
    }

    private void describeStep() {
        if (onGround) {
            lastOnGround = now;
        }
        if (legs.happened(LocomotionEvent.FELL)) {
            note("", "falls");
        }
        if (legs.happened(LocomotionEvent.LANDED)) {
            note("", "lands");
        }
        if (legs.happened(LocomotionEvent.JUMPED) && now > lastOnGround) {
            note("coyote jump", (now - lastOnGround) + " ticks after the last footing");
        }
        if (legs.happened(LocomotionEvent.JUMPED) && now > lastJumpPress) {
            note("buffered jump", "pressed " + (now - lastJumpPress) + " ticks early");
        }
        if (legs.happened(LocomotionEvent.JUMP_CUT)) {
            note("", "lets go of jump, which cuts it short");
        }
    }

    @Override
    public void onEnter(MeleeMachine machine, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        if (cause == MeleeCause.CHAINED) {
            note("combo", "from the press " + (machine.clock() - lastAttackPress) + " ticks ago");
        } else if (cause == MeleeCause.CANCELLED) {
            note("feint", "the " + machine.move().name() + " is cancelled in its " + previous);
        }
    }

    private void note(String headline, String detail) {
        notes.add(new Note(headline, detail));
    }
}
