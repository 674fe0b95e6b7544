package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Pad.BLOCK;
import static io.github.gaitwork.manual.Pad.CAST;
import static io.github.gaitwork.manual.Pad.DODGE;
import static io.github.gaitwork.manual.Pad.GUARD;
import static io.github.gaitwork.manual.Pad.HEAVY;
import static io.github.gaitwork.manual.Pad.LIGHT;
import static io.github.gaitwork.manual.Pad.POTION;
import static io.github.gaitwork.manual.Pad.SWAP;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionMachine;
import java.nio.ByteBuffer;
import java.util.Map;

/** A fighter of {@link SoulsLike}, who moves as a {@link Platformer}. */
final class Knight {
    static final int FULL = 100;

    final long id;
    final Pad pad = new Pad();
    final MeleeMachine melee = new MeleeMachine(Moveset.PLAIN.get("longsword"));
    final Fireballs fireballs = new Fireballs(melee);
    final Body body;
    final Platformer platformer;
    final LocomotionMachine legs;
    int health = FULL;
    int stamina = FULL;

    /** Ticks until a press may parry again. */
    private int parryLockout;

    private long nextStunAt;
    private int hasteLeft;
    private boolean wantsAxe;

    Knight(long id, int x, int y) {
        this.id = id;
        body = new Body(x, y);
        platformer = new Platformer(body, pad, melee);
        legs = platformer.legs;
        melee.addListener(fireballs);
        chargeForMoves();
    }

    void chargeForMoves() { // once
        melee.setGate((m, move) -> stamina >= cost(move) && suits(move));
        melee.addListener(MeleeState.WINDUP, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                stamina -= cost(m.move());
            }
        });
    }

    int cost(Move move) {
        return switch (move.name()) {
            case "guard", "block" -> 0;
            case "smash" -> 40;
            default -> 20;
        };
    }

    boolean suits(Move move) {
        return switch (move.name()) {
            case "plunge" -> legs.state() == CharacterState.AIRBORNE;
            case "guard" -> stamina >= 10 && parryLockout == 0;
            case "block" -> stamina >= 10;
            default -> true;
        };
    }

    void onMenuClosed() {
        pad.forgetPresses();
        melee.dropPress();
        legs.dropPress();
    }

    /** The part of a tick that comes before the hits. */
    void control(int keys) {
        pad.set(keys);
        platformer.touchTiles();
        platformer.tick();
        endPlunge();
        hasteLeft = pad.pressed(POTION) ? 120 : Math.max(0, hasteLeft - 1);
        wantsAxe ^= pad.pressed(SWAP);
        holdWeapon(hasteLeft > 0 ? Moveset.HASTED : Moveset.PLAIN, wantsAxe ? "axe" : "longsword");
        passButtons();
        if (melee.ready()) {
            stamina = Math.min(FULL, stamina + 1);
        }
        updateGuard();
        pad.forgetPresses();
    }

    void endPlunge() { // on every tick
        boolean plunging =
                melee.state() == MeleeState.ATTACK && melee.move().name().equals("plunge");
        if (plunging && melee.elapsed() > 0 && legs.state() != CharacterState.AIRBORNE) {
            melee.request(MeleeState.COOLDOWN);
        }
    }

    void holdWeapon(Map<String, Weapon> byName, String chosen) { // on every tick, before the presses
        melee.retune(byName.get(melee.weapon().name()));
        melee.equip(byName.get(chosen));
    }

    static final int[] WORST_FIRST = {GUARD, LIGHT, HEAVY, CAST, DODGE};

    void passButtons() {
        int best = -1;
        for (int button : WORST_FIRST) {
            boolean wanted = pad.pressed(button) || melee.waitingButton() == button;
            if (wanted && (best < 0 || affords(button))) {
                best = button;
            }
        }
        for (int button : WORST_FIRST) {
            if (button == best && pad.pressed(button)) {
                melee.press(button);
            }
            if (!pad.holds(button)) {
                melee.release(button);
            }
        }
    }

    boolean affords(int button) {
        return melee.weapon().openers(button).stream().anyMatch(move -> stamina >= cost(move));
    }

    void updateGuard() { // on every tick, after the presses
        boolean down = pad.holds(GUARD);
        if (!down && melee.waitingButton() == GUARD) {
            melee.dropPress();
        }
        if (!down && melee.inWindow("block") && melee.stunLeft() == 0) {
            melee.request(MeleeState.IDLE); // cancel() would drop a waiting riposte
        }
        melee.advance(0);
        if (down && melee.ready() && stamina >= 10) {
            melee.press(BLOCK); // even over a press that the gate refuses
        }
        parryLockout = melee.inWindow("block") ? 20 : Math.max(0, parryLockout - 1);
    }

    void block(int damage) {
        stamina = Math.max(0, stamina - damage);
        if (stamina == 0) {
            melee.interrupt(40); // the guard breaks
        } else {
            melee.setStun(10); // blockstun, which leaves the guard up
        }
    }

    void flinch() {
        if (melee.clock() >= nextStunAt) {
            melee.interrupt(16);
            nextStunAt = melee.clock() + 40;
        }
    }

    void save(ByteBuffer to) {
        melee.save(to);
        pad.save(to);
        fireballs.save(to);
        body.save(to);
        platformer.save(to);
        to.putInt(health).putInt(stamina).putInt(parryLockout).putLong(nextStunAt);
        to.putInt(hasteLeft).putInt(wantsAxe ? 1 : 0);
    }

    void restore(ByteBuffer from) {
        melee.restore(from, Moveset.WEAPONS);
        pad.restore(from);
        fireballs.restore(from);
        body.restore(from);
        platformer.restore(from);
        health = from.getInt();
        stamina = from.getInt();
        parryLockout = from.getInt();
        nextStunAt = from.getLong();
        hasteLeft = from.getInt();
        wantsAxe = from.getInt() != 0;
    }
}
