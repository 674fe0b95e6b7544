package io.github.gaitwork.rollback;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.CharacterState;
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

    /** The damage that one life takes. In its second half, the sword is slower. */
    private static final int LIFE = 200;

    private static final Weapon SWORD = sword();
    private static final Weapon DAGGER = SWORD.scaled("dagger", 1.4f);
    private static final Weapon WEARY_SWORD = SWORD.scaled("sword", 0.8f);
    static final List<Weapon> WEAPONS = List.of(SWORD, DAGGER, WEARY_SWORD);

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
    private int deaths;

    Fighter(int x) {
        this.x = x;
        arms.setGate((machine, move) -> move.maxCharge() == 0 || !legs.crouching());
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
                .window("armour", 4, 16)
                .build();
        return Weapon.builder("sword")
                .opener(0, jab)
                .opener(1, smash)
                .chain(jab, 0, flurry, 7, 16)
                .chainOnHit(flurry, 0, smash, 7, 26)
                .chain(smash, 0, jab)
                .inputBuffer(6)
                .comboTimeout(15)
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
            legs.setRules(hasDagger ? NIMBLE : PLAIN);
        }
        Weapon sword = damageTaken % LIFE < LIFE / 2 ? SWORD : WEARY_SWORD;
        arms.retune(arms.weapon().name().equals("sword") ? sword : DAGGER);
        arms.equip(hasDagger ? DAGGER : sword);
        arms.advance(0);
    }

    void move() {
        int floor = x < LEDGE ? -100 : 0;
        sensors.grounded(y <= floor)
                .groundNormalUp(Math.min(1, 1 - (x - STEEP_BEGINS) / 200f))
                .waterDepth(y < 0 ? Math.min(POOL_ENDS - x, -y) / 110f : 0)
                .wall(x == 0 ? -1 : x == WIDTH ? 1 : 0)
                .headroom(x < LEDGE || x > ROOF_ENDS)
                .crouchRequested(holds(Pad.CROUCH))
                .jumpHeld(holds(Pad.JUMP))
                .jumpAllowed(arms.ready());
        legs.step(sensors, arms.freezeLeft() > 0 ? 0 : 1);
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

    /** A hit from the air bounces the attacker, and is the swing's last. */
    void land() {
        if (legs.state() == CharacterState.AIRBORNE) {
            legs.forceJump();
            arms.request(MeleeState.COOLDOWN);
        }
    }

    void finishTick() {
        arms.advance(1);
        if (damageTaken / LIFE > deaths) {
            deaths++;
            legs.reset();
            arms.reset();
            y = 200;
        }
    }

    void suffer(int damage) {
        damageTaken += damage;
        if (arms.inWindow("armour")) {
            arms.setStun(30);
            return;
        }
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
                .putInt(hasDagger ? 1 : 0)
                .putInt(deaths);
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
        deaths = from.getInt();
    }
}
