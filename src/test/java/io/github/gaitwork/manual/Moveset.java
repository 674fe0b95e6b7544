package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Pad.BLOCK;
import static io.github.gaitwork.manual.Pad.CAST;
import static io.github.gaitwork.manual.Pad.DODGE;
import static io.github.gaitwork.manual.Pad.GUARD;
import static io.github.gaitwork.manual.Pad.HEAVY;
import static io.github.gaitwork.manual.Pad.LIGHT;

import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The weapons of {@link SoulsLike}, in ticks at 60 Hz. */
final class Moveset {
    private static final Move SLASH =
            Move.of("slash", 8, 3, 14).toBuilder().damage(10).build();

    /** Its attack is longer than any fall. */
    private static final Move PLUNGE =
            Move.of("plunge", 4, 120, 16).toBuilder().damage(18).build();

    private static final Move FLURRY = Move.builder("flurry")
            .windup(6)
            .attack(2, 4, 2, 4, 3)
            .cooldown(18)
            .damage(4)
            .build();
    private static final Move SMASH = Move.of("smash", 24, 4, 20).toBuilder()
            .damage(25)
            .window("armour", 6, 28)
            .window("whoosh", 20, 21)
            .build();
    private static final Move FIREBALL = Move.of("cast", 6, 1, 20).toBuilder()
            .maxTargets(0)
            .window("throw", 6, 7)
            .build();
    private static final Move CHOP = Move.of("chop", 10, 3, 12).toBuilder()
            .damage(12)
            .maxCharge(40)
            .maxTargets(1)
            .build();

    static final Move ROLL = Move.builder("roll")
            .attack(14)
            .cooldown(8)
            .maxTargets(0) // no hitbox
            .window("invulnerable", 2, 14)
            .build();

    static Move.Builder shield(String name) {
        return Move.builder(name).attack(Long.MAX_VALUE).maxTargets(0).window("block", 0, Long.MAX_VALUE);
    }

    static Weapon withDefences(Weapon.Builder weapon, Move riposte) {
        Move guard = shield("guard").window("parry", 0, 6).build();
        Move block = shield("block").build();
        weapon.allowAlternatives().opener(DODGE, ROLL).opener(BLOCK, block);
        for (Move raised : List.of(guard, block)) {
            weapon.opener(GUARD, raised)
                    .chain(raised, LIGHT, riposte, 0, Long.MAX_VALUE)
                    .chain(raised, DODGE, ROLL, 0, Long.MAX_VALUE);
        }
        return weapon.build();
    }

    static final Weapon SWORD = withDefences(
            Weapon.builder("longsword")
                    .allowAlternatives()
                    .opener(LIGHT, PLUNGE)
                    .opener(LIGHT, SLASH)
                    .opener(HEAVY, SMASH)
                    .opener(CAST, FIREBALL)
                    .chainOnHit(FIREBALL, LIGHT, SLASH)
                    .chain(PLUNGE, DODGE, ROLL)
                    .chainOnHit(SLASH, LIGHT, FLURRY)
                    .chain(SLASH, DODGE, ROLL)
                    .inputBuffer(8)
                    .comboTimeout(20),
            SLASH);
    static final Weapon AXE = withDefences(
            Weapon.builder("axe").opener(LIGHT, CHOP).chain(CHOP, LIGHT, CHOP).inputBuffer(8), CHOP);

    static final Map<String, Weapon> PLAIN = atSpeed(1, List.of(SWORD, AXE));
    static final Map<String, Weapon> HASTED = atSpeed(1.5f, List.of(SWORD, AXE));
    static final List<Weapon> WEAPONS =
            Stream.concat(PLAIN.values().stream(), HASTED.values().stream()).toList();

    private Moveset() {}

    static Map<String, Weapon> atSpeed(float speed, List<Weapon> weapons) { // once, since it allocates
        Map<String, Weapon> byName = new HashMap<>();
        for (Weapon weapon : weapons) {
            byName.put(weapon.name(), weapon.scaled(weapon.name(), speed, move -> move.maxTargets() > 0));
        }
        return byName;
    }
}
