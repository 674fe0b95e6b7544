package io.github.gaitwork.rollback;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.List;

/** Both machines on a body with whole-number physics, in an arena with a pool, a ledge, a low roof and a steep end. */
final class Fighter {
    private static final int POOL_ENDS = 120;
    private static final int LEDGE = 300;
    private static final int ROOF_ENDS = 450;
    private static final int STEEP_BEGINS = 700;
    private static final int WIDTH = 800;

    private static final Weapon SWORD = sword();
    private static final Weapon DAGGER = SWORD.scaled("dagger", 1.4f);
    static final List<Weapon> WEAPONS = List.of(SWORD, DAGGER);

    private static final LocomotionRules PLAIN = LocomotionRules.humanoid(60);
    private static final LocomotionRules NIMBLE = PLAIN.toBuilder().airJumps(1).build();

    final LocomotionMachine legs = new LocomotionMachine(PLAIN);
    final MeleeMachine arms = new MeleeMachine(SWORD);
    int x;
    int y;
    int damageTaken;

    private final Sensors sensors = new Sensors();
    private int velocityY;
    private int held;
    private boolean hasDagger;

    Fighter(int x) {
        this.x = x;
    }

    private static Weapon sword() {
        Move jab = Move.builder("jab").windup(4).attack(3).cooldown(9).damage(5).build();
        Move flurry = Move.builder("flurry")
                .windup(5)
                .attack(2, 5, 2)
                .cooldown(12)
                .damage(7)
                .build();
        Move smash = Move.builder("smash")
                .windup(12)
                .attack(4)
                .cooldown(18)
                .damage(20)
                .maxCharge(30)
                .build();
        return Weapon.builder("sword")
                .opener(0, jab)
                .opener(1, smash)
                .chain(jab, 0, flurry, 7, 16)
                .chainOnHit(flurry, 0, smash, 7, 26)
                .inputBuffer(6)
                .build();
    }

    void control(int pad) {
        int pressed = pad & ~held;
        int released = held & ~pad;
        held = pad;
        if ((pressed & Pad.JUMP) != 0) {
            legs.pressJump();
        }
        for (int button = 0; button < 2; button++) {
            if ((pressed & Pad.LIGHT << button) != 0) {
                arms.press(button);
            } else if ((released & Pad.LIGHT << button) != 0) {
                arms.release(button);
            }
        }
        if ((pressed & Pad.FEINT) != 0) {
            arms.cancel();
        }
        if ((pressed & Pad.SWAP) != 0) {
            hasDagger = !hasDagger;
            arms.equip(hasDagger ? DAGGER : SWORD);
            chooseRules();
        }
    }

    private void chooseRules() {
        legs.setRules(hasDagger ? NIMBLE : PLAIN);
    }

    void move() {
        int floor = x < LEDGE ? -100 : 0;
        sensors.grounded(y <= floor)
                .groundNormalUp(Math.min(1, 1 - (x - STEEP_BEGINS) / 200f))
                .waterDepth(y < 0 ? (POOL_ENDS - x) / 100f : 0)
                .headroom(x < LEDGE || x > ROOF_ENDS)
                .crouchRequested(holds(Pad.CROUCH))
                .jumpHeld(holds(Pad.JUMP))
                .jumpAllowed(arms.ready());
        legs.step(sensors, 1);
        if (legs.happened(LocomotionEvent.JUMPED) || legs.happened(LocomotionEvent.AIR_JUMPED)) {
            velocityY = 24;
        }
        if (legs.happened(LocomotionEvent.JUMP_CUT)) {
            velocityY /= 2;
        }
        int speed = legs.state().acceptsLocomotion() && !legs.crouching() ? 9 : 4;
        x = Math.max(0, Math.min(WIDTH, x + (holds(Pad.RIGHT) ? speed : 0) - (holds(Pad.LEFT) ? speed : 0)));
        y = Math.max(floor, y + velocityY);
        velocityY = y == floor ? 0 : velocityY - 2;
    }

    private boolean holds(int button) {
        return (held & button) != 0;
    }

    void suffer(int damage) {
        damageTaken += damage;
        arms.interrupt(damage);
        if (damage >= 20) {
            legs.launch();
            velocityY = 16;
        }
    }

    void save(ByteBuffer to) {
        legs.save(to);
        arms.save(to);
        to.putInt(x)
                .putInt(y)
                .putInt(velocityY)
                .putInt(damageTaken)
                .putInt(held)
                .putInt(hasDagger ? 1 : 0);
    }

    void restore(ByteBuffer from) {
        legs.restore(from);
        arms.restore(from, WEAPONS);
        x = from.getInt();
        y = from.getInt();
        velocityY = from.getInt();
        damageTaken = from.getInt();
        held = from.getInt();
        hasDagger = from.getInt() == 1;
        chooseRules();
    }
}
