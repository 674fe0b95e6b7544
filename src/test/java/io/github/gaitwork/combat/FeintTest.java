package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A chain and a cancel must not be a faster way out of a move. The slash is 6 / 3 / 9. */
class FeintTest {
    private static final Move SLASH = Move.of("slash", 6, 3, 9);
    private static final Move HEAVY = Move.of("heavy", 40, 3, 9);

    /** Chains from the first move, at that time, into the second, with button 1 held. */
    private static MeleeMachine chained(Move from, long at, Move to) {
        MeleeMachine m = swinging(
                weapon(from).chain(from, 1, to, 0, from.totalDuration()).build(), at);
        m.press(1);
        assertThat(m.move()).isEqualTo(to);
        return m;
    }

    private static long untilCancellable(MeleeMachine m) {
        long start = m.clock();
        while (!m.canCancel() && m.clock() < 1_000) {
            m.advance(1);
        }
        return m.clock() - start;
    }

    @Test
    void aFeinterSlashesNoMoreOftenThanAnybodyElse() {
        MeleeMachine m = new MeleeMachine(weapon(SLASH).chain(SLASH, 1, HEAVY).build());
        int slashes = 0;
        for (int tick = 0; tick < 180; tick++) {
            if (m.state() == MeleeState.COOLDOWN) {
                m.press(1);
            }
            if (m.move().equals(HEAVY)) {
                m.cancel();
            }
            if (m.ready()) {
                m.press(0);
                slashes++;
            }
            m.advance(1);
        }
        assertThat(slashes).isEqualTo(10);
    }

    @Test
    void theWaitLastsUntilTheCutMoveWouldHaveEnded() {
        assertThat(untilCancellable(chained(SLASH, 11, HEAVY))).isEqualTo(7);
    }

    @Test
    void aCancelWindowOfItsOwnStillHolds() {
        assertThat(untilCancellable(
                        chained(SLASH, 9, HEAVY.toBuilder().cancelWindow(2, 3).build())))
                .isEqualTo(2);
    }

    @Test
    void itLeavesOutTheCutMovesCharge() {
        Move charged = SLASH.toBuilder().maxCharge(100).uncancellable().build();
        assertThat(untilCancellable(chained(charged, 2, HEAVY))).isEqualTo(16);
        assertThat(untilCancellable(chained(charged, 50, HEAVY))).isEqualTo(12);
    }

    @Test
    void itRunsDuringACharge() {
        assertThat(untilCancellable(chained(
                        SLASH, 9, HEAVY.toBuilder().windup(2).maxCharge(50).build())))
                .isEqualTo(9);
    }

    @Test
    void itStandsStillInAFreeze() {
        MeleeMachine m = chained(SLASH, 9, HEAVY);
        m.freeze(5);
        assertThat(untilCancellable(m)).isEqualTo(5 + 9);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 2})
    void itIgnoresARetune(float speed) {
        MeleeMachine m = chained(SLASH, 9, HEAVY);
        m.advance(4);
        m.retune(m.weapon().scaled("w", speed));
        assertThat(untilCancellable(m)).isEqualTo(5);
    }

    @Test
    void anEndlessMoveOrOneThatCouldHaveBeenCancelledOwesNothing() {
        assertThat(chained(Move.of("guard", 0, FOREVER, 5), 9, HEAVY).canCancel())
                .isTrue();
        assertThat(chained(SLASH, 5, HEAVY).canCancel()).isTrue();
        assertThat(chained(SLASH.toBuilder().cancelWindow(9, 10).build(), 9, HEAVY)
                        .canCancel())
                .isTrue();
    }

    @Test
    void aSecondChainDoesNotWashTheWaitAway() {
        Move step = Move.of("step", 10, 1, 1);
        MeleeMachine m = swinging(
                weapon(SLASH).chain(SLASH, 1, step).chain(step, 1, HEAVY, 0, 12).build(), 9);
        m.press(1);
        m.press(1);
        assertThat(untilCancellable(m)).isEqualTo(12);
    }
}
