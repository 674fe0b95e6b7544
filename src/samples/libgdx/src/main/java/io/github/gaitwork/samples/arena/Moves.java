package io.github.gaitwork.samples.arena;

import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.List;

/** Both fighters' moves, in ticks. The melee machine does all the timing, and {@link Combat} reads the windows. */
final class Moves {
    // Buttons.
    static final int LIGHT = 0;
    static final int HEAVY = 1;
    static final int DODGE = 2;
    static final int GUARD = 3;

    /** No key has this button: {@link Guard} presses it while the guard's key is held. */
    static final int BLOCK = 4;

    // Named windows.
    static final String INVULNERABLE = "invulnerable";
    static final String PARRIES = "parries";
    static final String BLOCKS = "blocks";
    static final String ARMOUR = "armour";

    static final Move SLASH = swing("slash", 7, 6, 18, 10).build();
    static final Move BACKHAND = swing("backhand", 5, 6, 18, 15).build();
    static final Move SPIN = swing("spin", 9, 14, 22, 25).build();
    static final Move SMASH = swing("smash", 14, 5, 26, 20).maxCharge(45).build();

    // With no hitbox, these three are still buffered, chained and gated like any attack.
    static final Move ROLL =
            swing("roll", 2, 20, 8, 0).maxTargets(0).window(INVULNERABLE, 2, 20).build();
    static final Move FRESH_GUARD = guard("guard").window(PARRIES, 0, 8).build();
    static final Move PLAIN_BLOCK = guard("block").build();

    // The knight's windups are long enough to read. A hit stops his sweep, but not his chop.
    static final Move SWEEP = swing("sweep", 28, 8, 30, 15).build();
    static final Move CHOP = swing("chop", 40, 6, 40, 30).window(ARMOUR, 0, 46).build();

    static final Weapon SWORD = sword();

    static final Weapon GREATSWORD = Weapon.builder("greatsword")
            .opener(LIGHT, SWEEP)
            .opener(HEAVY, CHOP)
            .build();

    private Moves() {}

    private static Weapon sword() {
        Weapon.Builder sword = Weapon.builder("sword")
                .allowAlternatives()
                .opener(LIGHT, SLASH)
                .opener(HEAVY, SMASH)
                .opener(DODGE, ROLL)
                .opener(GUARD, FRESH_GUARD)
                .opener(GUARD, PLAIN_BLOCK) // when the gate refuses a parry
                .opener(BLOCK, PLAIN_BLOCK)
                .chain(SLASH, LIGHT, BACKHAND, 15, SLASH.totalDuration())
                .chain(BACKHAND, LIGHT, SPIN, 13, BACKHAND.totalDuration())
                .chain(SLASH, DODGE, ROLL, 13, SLASH.totalDuration())
                .chain(BACKHAND, DODGE, ROLL, 11, BACKHAND.totalDuration())
                .inputBuffer(15)
                .comboTimeout(20);
        // Without these chains, a press would be lost while the guard is held.
        for (Move guard : List.of(FRESH_GUARD, PLAIN_BLOCK)) {
            sword.chain(guard, LIGHT, SLASH, 0, Long.MAX_VALUE)
                    .chain(guard, HEAVY, SMASH, 0, Long.MAX_VALUE)
                    .chain(guard, DODGE, ROLL, 0, Long.MAX_VALUE);
        }
        return sword.build();
    }

    /** A move that lasts until the game ends it. */
    private static Move.Builder guard(String name) {
        return Move.builder(name).attack(Long.MAX_VALUE).maxTargets(0).window(BLOCKS, 0, Long.MAX_VALUE);
    }

    private static Move.Builder swing(String name, int windup, int attack, int cooldown, float damage) {
        return Move.builder(name)
                .windup(windup)
                .attack(attack)
                .cooldown(cooldown)
                .damage(damage);
    }
}
