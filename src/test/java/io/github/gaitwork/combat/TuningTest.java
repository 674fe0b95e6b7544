package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A weapon is known by its name and a fingerprint of its settings. */
class TuningTest {
    private static final Weapon PLAIN = weapon(M).build();
    private static final Weapon HASTED = PLAIN.scaled("w", 1.5f);
    private static final Weapon SLOWED = PLAIN.scaled("w", 0.5f);

    @Test
    void restorePicksTheTuningThatWasSavedForThePendingWeaponToo() {
        MeleeMachine saved = swinging(HASTED, 3);
        saved.equip(SLOWED);
        MeleeMachine m = restored(bytes(saved), PLAIN, SLOWED, HASTED);
        assertThat(m.weapon()).isSameAs(HASTED);
        m.advance(100);
        assertThat(m.weapon()).isSameAs(SLOWED);
    }

    @Test
    void restoreRefusesAnotherTuningAndNamesRestoreLenient() {
        MeleeMachine pending = swinging(PLAIN, 3);
        pending.equip(HASTED);
        for (MeleeMachine saved : List.of(swinging(HASTED, 3), pending)) {
            assertRefused(
                    () -> restored(bytes(saved), PLAIN),
                    "melee snapshot needs weapon \"w\" with the settings that it was saved with, which none of [\"w\"] has:"
                            + " list that weapon, or use restoreLenient to take today's of the same name");
        }
    }

    @Test
    void restoreLenientPrefersTheFingerprintAndOtherwiseTakesTheFirstOfTheName() {
        ByteBuffer saved = ByteBuffer.wrap(bytes(swinging(HASTED, 3)));
        MeleeMachine m = new MeleeMachine(PLAIN);
        m.restoreLenient(saved, List.of(PLAIN, HASTED));
        assertThat(m.weapon()).isSameAs(HASTED);
        m.restoreLenient(saved.rewind(), List.of(HASTED.scaled("other", 1), SLOWED, PLAIN));
        assertThat(m.weapon()).isSameAs(SLOWED);
    }

    @Test
    void aWeaponThatIsBuiltAgainIsTheSameWeaponToEquipAndRetune() {
        MeleeMachine m = swinging(PLAIN, 3);
        m.equip(HASTED);
        m.equip(weapon(M.toBuilder().build()).build());
        m.retune(weapon(M).build());
        assertThat(bytes(m)).isEqualTo(bytes(swinging(PLAIN, 3)));
        assertThat(m.weapon()).isSameAs(PLAIN);

        m.equip(HASTED);
        m.retune(PLAIN.scaled("w", 1.5f));
        assertThat(m.toString()).contains("nextWeapon: none\n");
    }

    @Test
    void everySettingChangesTheFingerprint() {
        List<UnaryOperator<Move.Builder>> moveChanges = List.of(
                move -> move,
                move -> move.windup(11),
                move -> move.attack(6),
                move -> move.attack(2, 1, 2),
                move -> move.cooldown(16),
                move -> move.damage(2),
                move -> move.maxTargets(1),
                move -> move.maxCharge(1),
                Move.Builder::uncancellable,
                move -> move.cancelWindow(1, 2),
                move -> move.cancelWindow(0, 2),
                move -> move.cancelWindow(1, 3),
                move -> move.window("Aa", 1, 2),
                move -> move.window("BB", 1, 2)); // The two names have the same hashCode().
        Move other = Move.of("other", 10, 5, 15);
        List<Weapon.Builder> builders = new ArrayList<>(List.of(
                weapon(other),
                weapon(M).inputBuffer(9),
                weapon(M).comboTimeout(9),
                weapon(M).allowAlternatives(),
                weapon(M).opener(1, M),
                weapon(M).opener(2, M),
                weapon(M).opener(1, other),
                weapon(M).opener(1, other).chain(M, 0, M),
                weapon(M).opener(1, other).chain(other, 0, M),
                weapon(M).opener(1, other).chain(M, 0, other),
                weapon(M).chain(M, 0, M),
                weapon(M).chain(M, 1, M),
                weapon(M).chain(M, 0, M, 15, 29),
                weapon(M).chainOnHit(M, 0, M)));
        moveChanges.forEach(
                change -> builders.add(weapon(change.apply(M.toBuilder()).build())));
        assertThat(builders.stream().map(builder -> builder.build().fingerprint))
                .doesNotHaveDuplicates();
    }
}
