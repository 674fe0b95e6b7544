package io.github.gaitwork.manual;

import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.List;

/** The longsword of {@link SoulsLike}, in ticks at 60 Hz. */
final class Moveset {
    static final int LIGHT = 0;
    static final int HEAVY = 1;
    static final int GUARD = 2;
    static final int DODGE = 3;
    static final int CAST = 4;

    /** No key has this button. {@link Guard} presses it for a player who still holds {@link #GUARD}. */
    static final int BLOCK = 5;

    /** The stamina that each key's moves take. */
    static final int[] COSTS = {20, 40, 0, 20, 20};

    static final Weapon SWORD = sword();
    static final Weapon HASTED = SWORD.scaled("hasted longsword", 1.5f, move -> move.maxTargets() > 0);
    static final List<Weapon> WEAPONS = List.of(SWORD, HASTED);

    private Moveset() {}

    private static Weapon sword() {
        Move slash = Move.builder("slash")
                .windup(8)
                .attack(3)
                .cooldown(14)
                .damage(10)
                .build();
        Move plunge = Move.builder("plunge")
                .windup(4)
                .attack(120) // longer than any fall
                .cooldown(16)
                .damage(18)
                .build();
        Move flurry = Move.builder("flurry")
                .windup(6)
                .attack(2, 4, 2, 4, 3)
                .cooldown(18)
                .damage(4)
                .build();
        Move cast = Move.builder("cast")
                .windup(6)
                .attack(1)
                .cooldown(20)
                .maxTargets(0)
                .window("throw", 6, 7)
                .build();

        Move roll = Move.builder("roll")
                .attack(14)
                .cooldown(8)
                .maxTargets(0) // no hitbox
                .window("invulnerable", 2, 14)
                .build();
        Move smash = Move.builder("smash")
                .windup(24)
                .attack(4)
                .cooldown(20)
                .damage(25)
                .window("armour", 6, 28)
                .window("whoosh", 20, 21)
                .build();

        long endless = Long.MAX_VALUE;
        Move guard = Move.builder("guard")
                .attack(endless)
                .maxTargets(0)
                .window("parry", 0, 6)
                .window("block", 0, endless)
                .build();
        Move block = Move.builder("block")
                .attack(endless)
                .maxTargets(0)
                .window("block", 0, endless)
                .build();

        Weapon.Builder sword = Weapon.builder("longsword")
                .allowAlternatives()
                .opener(LIGHT, plunge) // tried first
                .opener(LIGHT, flurry)
                .opener(LIGHT, slash)
                .opener(HEAVY, smash)
                .opener(DODGE, roll)
                .opener(CAST, cast)
                .chainOnHit(cast, LIGHT, slash)
                .chain(plunge, DODGE, roll)
                .chainOnHit(slash, LIGHT, flurry)
                .chain(slash, DODGE, roll) // roll out of the cooldown
                .inputBuffer(8);

        sword.opener(GUARD, guard).opener(GUARD, block).opener(BLOCK, block);
        for (Move raised : List.of(guard, block)) {
            sword.chain(raised, LIGHT, plunge, 0, endless)
                    .chain(raised, LIGHT, slash, 0, endless)
                    .chain(raised, HEAVY, smash, 0, endless)
                    .chain(raised, DODGE, roll, 0, endless);
        }
        return sword.build();
    }

    static int cost(Move move) {
        return switch (move.name()) {
            case "guard", "block" -> COSTS[GUARD];
            case "smash" -> COSTS[HEAVY];
            case "roll" -> COSTS[DODGE];
            case "cast" -> COSTS[CAST];
            default -> COSTS[LIGHT];
        };
    }
}
