package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The move ends at 30, and its combo then waits for 20. Button 0 chains freely, 1 on a hit, and 2 closes early. */
class ComboTimeoutTest {
    private static final Move NEXT = Move.of("next", 4, 2, 6);
    private static final Weapon COMBO = combo(20).build();

    private static Weapon.Builder combo(long timeout) {
        return weapon(M)
                .chain(M, 0, NEXT)
                .chainOnHit(M, 1, NEXT)
                .chain(M, 2, NEXT, 15, 29)
                .comboTimeout(timeout);
    }

    private static String afterPress(MeleeMachine m, int button) {
        m.press(button);
        return m.state() == MeleeState.IDLE ? "nothing" : m.move().name();
    }

    @ParameterizedTest
    @CsvSource({"30, 0, next", "49, 0, next", "50, 0, m", "30, 1, nothing", "30, 2, nothing"})
    void chainsThatCloseAtTheEndStayOpenForLessThanTheTimeout(long at, int button, String move) {
        assertThat(afterPress(swinging(COMBO, at), button)).isEqualTo(move);
    }

    @Test
    void itIsOffByDefaultAndCannotBeNegative() {
        assertThat(afterPress(swinging(weapon(M).chain(M, 0, NEXT).build(), 30), 0))
                .isEqualTo("m");
        assertRefused(() -> combo(-1), "comboTimeout must be at least 0, but is -1");
    }

    @Test
    void theMoveBeginsAsStartedAfterAFreezeThatUsesNoneOfTheTime() {
        MeleeMachine m = swinging(COMBO, 49);
        Log log = Log.of(m);
        m.freeze(100);
        m.press();
        assertThat(m.timeUntilReady()).isEqualTo(100 + 12);
        m.advance(100);
        assertThat(log.entries).containsExactly("149 WINDUP next STARTED");
        assertThat(m.canCancel()).isTrue();
    }

    @Test
    void theOpenerIsTriedIfTheGateRefuses() {
        MeleeMachine m = swinging(COMBO, 35);
        m.setGate((asking, move) -> !move.equals(NEXT));
        assertThat(afterPress(m, 0)).isEqualTo("m");
    }

    @ParameterizedTest
    @CsvSource({"29, next", "30, nothing"})
    void aChainOnHitNeedsAHitFromBeforeTheEnd(long hitAt, String move) {
        MeleeMachine m = swinging(COMBO, hitAt);
        m.confirmHit();
        m.advance(5);
        assertThat(afterPress(restored(bytes(m), COMBO), 1)).isEqualTo(move);
    }

    @ParameterizedTest
    @CsvSource({"true, 41, REFUSED", "true, 42, BUSY", "false, 35, BUSY"})
    void aPressThatRunsOutWhileItsChainIsOpenIsRefusedAndNeverLacksAHit(boolean hit, long at, String why) {
        MeleeMachine m = swinging(COMBO, 12);
        m.tryHit(7, hit);
        m.advance(at - 12);
        Log log = Log.of(m);
        m.setGate((asking, move) -> false);
        m.press(1);
        m.advance(100);
        assertThat(log.dropped).containsExactly("1 " + why);
    }

    @Test
    void aStunAnInterruptAResetASwapOrAnotherMoveEndsIt() {
        List<Consumer<MeleeMachine>> endings = List.of(
                m -> m.setStun(1),
                m -> m.interrupt(0),
                MeleeMachine::reset,
                m -> m.equip(combo(21).build()),
                m -> {
                    m.request(MeleeState.WINDUP);
                    m.cancel();
                });
        for (Consumer<MeleeMachine> ending : endings) {
            MeleeMachine m = swinging(COMBO, 31);
            ending.accept(m);
            m.advance(1);
            assertThat(afterPress(m, 0)).isEqualTo("m");
        }
    }

    @ParameterizedTest
    @CsvSource({"5, next", "6, m"})
    void aMoveThatEndsInAStunLeavesNoCombo(long stun, String move) {
        MeleeMachine m = swinging(COMBO, 25);
        m.setStun(stun);
        m.press();
        assertThat(m.timeUntilReady()).isEqualTo(stun + (move.equals("m") ? 30 : 12));
        m.advance(6);
        assertThat(m.move().name()).isEqualTo(move);
    }

    @Test
    void aRetuneKeepsItWithTheNewChainsButBringsNoneBack() {
        Weapon patched = weapon(M).chain(M, 0, Fixtures.THRUST).comboTimeout(99).build();
        for (long at : new long[] {49, 50}) {
            MeleeMachine m = swinging(COMBO, at);
            m.retune(patched);
            assertThat(afterPress(m, 0)).isEqualTo(at == 49 ? "thrust" : "m");
        }
    }

    @Test
    void aComboThatHasTimedOutLeavesNoTraceInTheBytes() {
        MeleeMachine hit = swinging(COMBO, 12);
        hit.tryHit(7);
        hit.advance(38);
        MeleeMachine interrupted = swinging(COMBO, 50);
        interrupted.interrupt(0);
        assertThat(bytes(hit)).isEqualTo(bytes(interrupted));
    }
}
