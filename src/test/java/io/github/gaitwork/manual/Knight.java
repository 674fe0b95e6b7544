package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Moveset.CAST;
import static io.github.gaitwork.manual.Moveset.COSTS;
import static io.github.gaitwork.manual.Moveset.DODGE;
import static io.github.gaitwork.manual.Moveset.GUARD;
import static io.github.gaitwork.manual.Moveset.HEAVY;
import static io.github.gaitwork.manual.Moveset.LIGHT;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionMachine;
import java.nio.ByteBuffer;
import java.util.Map;

/** A fighter of {@link SoulsLike}. */
final class Knight {
    // A pad has a bit for each weapon button that is down, and these.
    static final int JUMP = 1 << 5;
    static final int POTION = 1 << 6;

    /** How many different pads there are. */
    static final int PADS = 1 << 7;

    static final int FULL = 100;

    private static final int[] FLURRY_FACTORS = {1, 2, 4};

    final long id;
    final MeleeMachine melee = new MeleeMachine(Moveset.SWORD);
    final Guard guard = new Guard(melee);
    final Fireballs fireballs = new Fireballs(melee);
    final KnightBody body = new KnightBody(melee);
    final LocomotionMachine legs = body.legs;
    int health = FULL;
    int stamina = FULL;

    /** Whether the last move ran to its end, with no stun since. */
    private boolean ranOut;

    private int hasteLeft;
    private int held;

    /** The buttons that went down since the last tick. */
    private int pressed;

    Knight(long id) {
        this.id = id;
        melee.setGate((m, move) -> m.stunLeft() == 0 && stamina >= Moveset.cost(move) && suits(m, move));
        melee.addListener(MeleeState.WINDUP, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                stamina -= Moveset.cost(m.move());
            }
        });
        melee.addListener(MeleeState.IDLE, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                ranOut = cause == MeleeCause.TIMER;
            }
        });
        melee.addListener(fireballs);
    }

    boolean suits(MeleeMachine m, Move move) {
        return switch (move.name()) {
            case "plunge" -> legs.state() == CharacterState.AIRBORNE;
            case "flurry" ->
                m.move().name().equals("slash") && (m.state() != MeleeState.IDLE || (ranOut && m.elapsed() < 20));
            case "guard" -> guard.canParry(stamina);
            case "block" -> guard.canBlock(stamina);
            default -> true;
        };
    }

    /** The input handler, which also runs while the game is paused. */
    void input(int pad) {
        pressed |= pad & ~held;
        held = pad;
    }

    void onMenuClosed() {
        pressed = 0;
        melee.dropPress();
        body.dropPress();
    }

    void control(int pad) {
        input(pad);
        body.update((pressed & JUMP) != 0);
        hasteLeft = (pressed & POTION) != 0 ? 120 : Math.max(0, hasteLeft - 1);
        melee.retune(hasteLeft > 0 ? Moveset.HASTED : Moveset.SWORD);
        ranOut &= melee.stunLeft() == 0;
        pressBest(pressed);
        pressed = 0;
        if (melee.ready()) {
            stamina = Math.min(FULL, stamina + 1);
        }
        guard.update((held & 1 << GUARD) != 0, stamina);
    }

    static final int[] WORST_FIRST = {GUARD, LIGHT, HEAVY, CAST, DODGE};

    void pressBest(int pressed) { // a bit for each button that went down
        int best = -1;
        for (int button : WORST_FIRST) {
            boolean wanted = (pressed & 1 << button) != 0 || melee.waitingButton() == button;
            if (wanted && (best < 0 || stamina >= COSTS[button])) {
                best = button;
            }
        }
        if (best >= 0 && (pressed & 1 << best) != 0) {
            melee.press(best);
        }
    }

    int damage() {
        int factor = melee.move().name().equals("flurry") ? FLURRY_FACTORS[melee.hitIndex()] : 1;
        return factor * (int) melee.move().damage();
    }

    void save(ByteBuffer to) {
        melee.save(to);
        guard.save(to);
        fireballs.save(to);
        body.save(to);
        to.putInt(health).putInt(stamina).put((byte) (ranOut ? 1 : 0));
        to.putInt(hasteLeft).putInt(held).putInt(pressed);
    }

    void restore(ByteBuffer from) {
        melee.restore(from, Moveset.WEAPONS);
        guard.restore(from);
        fireballs.restore(from);
        body.restore(from);
        health = from.getInt();
        stamina = from.getInt();
        ranOut = from.get() != 0;
        hasteLeft = from.getInt();
        held = from.getInt();
        pressed = from.getInt();
    }
}
