package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Moveset.DODGE;
import static io.github.gaitwork.manual.Moveset.GUARD;
import static io.github.gaitwork.manual.Moveset.LIGHT;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.Map;

/** A fighter of {@link SoulsLike}. It has no input buffer and no move timer: those are the machines'. */
final class Knight {
    // A pad has a bit for each weapon button that is down, and these.
    static final int JUMP = 1 << 4;
    static final int POTION = 1 << 5;

    static final int FULL = 100;

    private static final int[] FLURRY_FACTORS = {1, 2, 4};

    final long id;
    final MeleeMachine melee = new MeleeMachine(Moveset.SWORD);
    final Guard guard = new Guard(melee);
    int health = FULL;
    int stamina = FULL;

    private final LocomotionMachine legs = new LocomotionMachine(LocomotionRules.humanoid(60));
    private final Sensors sensors = new Sensors();
    private int height;
    private int velocity;
    private int hasteLeft;
    private int held;

    Knight(long id) {
        this.id = id;
        melee.setGate((m, move) -> m.stunLeft() == 0 && stamina >= Moveset.cost(move) && suits(m, move));
        melee.addListener(MeleeState.WINDUP, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                stamina -= Moveset.cost(m.move());
            }
        });
    }

    private boolean suits(MeleeMachine m, Move move) {
        return switch (move.name()) {
            case "plunge" -> legs.state() == CharacterState.AIRBORNE;
            case "flurry" -> m.move().name().equals("slash") && (m.state() != MeleeState.IDLE || m.elapsed() < 20);
            case "guard" -> guard.canParry(stamina);
            case "block" -> guard.canBlock(stamina);
            default -> true;
        };
    }

    void control(int pad) {
        int pressed = pad & ~held;
        held = pad;
        walk(pressed);
        hasteLeft = (pressed & POTION) != 0 ? 120 : Math.max(0, hasteLeft - 1);
        melee.retune(hasteLeft > 0 ? Moveset.HASTED : Moveset.SWORD);
        for (int button = LIGHT; button <= DODGE; button++) {
            if ((pressed & 1 << button) != 0) {
                melee.press(button);
            }
        }
        guard.update((pad & 1 << GUARD) != 0, stamina);
        if (melee.ready()) {
            stamina = Math.min(FULL, stamina + 1);
        }
    }

    private void walk(int pressed) {
        if ((pressed & JUMP) != 0) {
            legs.pressJump();
        }
        legs.step(sensors.grounded(height == 0).jumpAllowed(melee.ready()), 1);
        if (legs.happened(LocomotionEvent.JUMPED)) {
            velocity = 10;
        }
        height = Math.max(0, height + velocity);
        velocity = height == 0 ? 0 : velocity - 1;
    }

    int damage() {
        int factor = melee.move().name().equals("flurry") ? FLURRY_FACTORS[melee.hitIndex()] : 1;
        return factor * (int) melee.move().damage();
    }

    void save(ByteBuffer to) {
        legs.save(to);
        melee.save(to);
        guard.save(to);
        to.putInt(health)
                .putInt(stamina)
                .putInt(height)
                .putInt(velocity)
                .putInt(hasteLeft)
                .putInt(held);
    }

    void restore(ByteBuffer from) {
        legs.restore(from);
        melee.restore(from, Moveset.WEAPONS);
        guard.restore(from);
        health = from.getInt();
        stamina = from.getInt();
        height = from.getInt();
        velocity = from.getInt();
        hasteLeft = from.getInt();
        held = from.getInt();
    }
}
