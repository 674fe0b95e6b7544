package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private static final Move NEXT = Move.of("next", 4, 2, 6);
    private static final Move OTHER = Move.of("other", 7, 2, 6);

    private final List<Move> refused = new ArrayList<>();

    private MeleeMachine gated(Weapon.Builder weapon, Move... refusedAtFirst) {
        refused.addAll(List.of(refusedAtFirst));
        MeleeMachine m = new MeleeMachine(weapon.build());
        m.setGate((machine, move) -> !refused.contains(move));
        return m;
    }

    @Test
    void aRefusedPressWaitsAndFiresAtTheStartOfTheAdvanceThatAllowsIt() {
        MeleeMachine m = gated(weapon(M), M);
        Log log = Log.of(m);
        m.press();
        m.advance(5);
        assertThat(m.waitingButton()).isZero();
        refused.clear();
        m.advance(1);
        assertThat(log.entries).containsExactly("5 WINDUP m STARTED");
        assertThat(m.waitingButton()).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource({"8, WINDUP", "9, IDLE"})
    void aRefusedPressExpiresLikeAnyOther(long wait, MeleeState state) {
        MeleeMachine m = gated(weapon(M), M);
        m.press();
        m.advance(wait);
        m.setGate(null);
        m.advance(0);
        assertThat(m.state()).isEqualTo(state);
    }

    @Test
    void aLaterPressReplacesARefusedOneEvenIfThatIsNowAllowed() {
        MeleeMachine m = gated(weapon(M).opener(1, OTHER), M);
        m.press(0);
        refused.clear();
        m.press(1);
        assertThat(m.move()).isEqualTo(OTHER);
    }

    @Test
    void aRefusedFollowUpLetsTheCooldownRunToItsEnd() {
        MeleeMachine m = gated(weapon(M).chain(M, 0, NEXT, 15, 30), NEXT);
        m.press();
        m.advance(16);
        Log log = Log.of(m);
        m.press();
        assertThat(m.timeUntilReady()).isEqualTo(14);
        m.advance(20);
        assertThat(log.entries).containsExactly("30 IDLE m TIMER");
    }

    @Test
    void theFirstOpenerThatIsAllowedWins() {
        Move air = Move.of("air", 1, 1, 1);
        MeleeMachine m = gated(weapon(air).allowAlternatives().opener(0, M), air);
        m.press();
        assertThat(m.move()).isEqualTo(M);
        m.advance(30);
        refused.clear();
        m.press();
        assertThat(m.move()).isEqualTo(air);
    }

    @ParameterizedTest
    @CsvSource({"true, next", "false, other"})
    void aHitAndAMissHaveDifferentFollowUps(boolean hits, String followUp) {
        MeleeMachine m = gated(
                weapon(M).allowAlternatives().chainOnHit(M, 0, NEXT, 15, 30).chain(M, 0, OTHER, 15, 30));
        m.press();
        m.advance(12);
        m.tryHit(7, hits);
        m.press();
        m.advance(3);
        assertThat(m.move().name()).isEqualTo(followUp);
    }

    @Test
    void requestAndReadyIgnoreTheGateAndItIsNotSaved() {
        MeleeMachine m = gated(weapon(M), M);
        m.press();
        assertThat(m.ready()).isTrue();
        MeleeMachine ungated = restored(bytes(m), m.weapon());
        ungated.advance(0);
        m.request(WINDUP);
        assertThat(List.of(m.state(), ungated.state())).containsOnly(WINDUP);
    }

    @Test
    void aChainEarnedBeforeAFreezeIsAskedAboutAgainAtTheThaw() {
        MeleeMachine m = earning(weapon(M).chainOnHit(M, 0, NEXT, 10, 12));
        assertThat(m.timeUntilReady()).isEqualTo(4 + 12);
        refused.add(NEXT);
        assertThat(m.timeUntilReady()).isEqualTo(4 + 15);
        Log log = Log.of(m);
        m.advance(30);
        assertThat(log.entries).containsExactly("34 IDLE m TIMER");
    }

    @Test
    void aMoveThatWaitsOnlyForItsEarnedChainEndsWhenThatIsRefused() {
        Move abrupt = M.toBuilder().cooldown(0).build();
        MeleeMachine m = earning(weapon(abrupt).inputBuffer(4).chainOnHit(abrupt, 0, NEXT, 10, 12));
        refused.add(NEXT);
        Log log = Log.of(m);
        m.advance(10);
        assertThat(log.entries).containsExactly("19 IDLE m TIMER");
    }

    @Test
    void aHitInALongSliceEarnsTheFirstChainThatIsAllowed() {
        refused.add(NEXT);
        MeleeMachine m = earning(
                weapon(M).allowAlternatives().chainOnHit(M, 0, NEXT, 10, 12).chainOnHit(M, 0, OTHER, 10, 12));
        m.advance(4);
        assertThat(m.move()).isEqualTo(OTHER);
    }

    /** At 15 and frozen for 4, after a hit in one slice from 10 with a press waiting. */
    private MeleeMachine earning(Weapon.Builder weapon) {
        MeleeMachine m = gated(weapon);
        m.addListener(ATTACK, onUpdate(machine -> machine.freeze(machine.tryHit(7) ? 4 : 0)));
        m.press();
        m.advance(10);
        m.press();
        m.advance(5);
        return m;
    }

    @Test
    void aGateMayOnlyQuery() {
        MeleeMachine m = gated(weapon(M));
        ByteBuffer saved = ByteBuffer.wrap(bytes(m));
        List<Weapon> weapons = List.of(m.weapon());
        Map<String, Runnable> calls = Map.ofEntries(
                Map.entry("press", m::press),
                Map.entry("release", m::release),
                Map.entry("dropPress", m::dropPress),
                Map.entry("cancel", m::cancel),
                Map.entry("confirmHit", m::confirmHit),
                Map.entry("advance", () -> m.advance(1)),
                Map.entry("tryHit", () -> m.tryHit(1)),
                Map.entry("freeze", () -> m.freeze(1)),
                Map.entry("interrupt", () -> m.interrupt(1)),
                Map.entry("setStun", () -> m.setStun(1)),
                Map.entry("request", () -> m.request(WINDUP)),
                Map.entry("equip", () -> m.equip(Fixtures.AXE)),
                Map.entry("retune", () -> m.retune(Fixtures.AXE)),
                Map.entry("setGate", () -> m.setGate(null)),
                Map.entry("addListener", () -> m.addListener(new Log())),
                Map.entry("removeListener", () -> m.removeListener(new Log())),
                Map.entry("save", () -> bytes(m)),
                Map.entry("restore", () -> m.restore(saved, weapons)),
                Map.entry("restoreLenient", () -> m.restoreLenient(saved, weapons)));
        calls.forEach((name, call) -> {
            m.setGate((machine, move) -> {
                call.run();
                return true;
            });
            assertThatIllegalStateException()
                    .isThrownBy(m::press)
                    .withMessage(name + " cannot be called from this machine's gate, which may only query it");
            assertThat(m.ready()).isTrue();
        });
    }

    @Test
    void aGateSeesThePressAndMayAskHowLongTheRunningMoveHasLeft() {
        MeleeMachine m = swinging(weapon(M).chain(M, 3, NEXT, 15, 30).build(), 20);
        List<Object> seen = new ArrayList<>();
        m.setGate((machine, move) -> seen.addAll(List.of(machine.waitingButton(), machine.timeUntilReady(), move)));
        m.press(3);
        assertThat(seen).containsExactly(3, 10L, NEXT);
    }

    @Test
    void aGateThatThrowsRefusesAndTheCallStillDoesItsWork() {
        MeleeMachine m = swinging(weapon(M).build(), 25);
        RuntimeException failure = new RuntimeException();
        m.setGate((machine, move) -> {
            throw failure;
        });
        m.press();
        assertThatThrownBy(m::timeUntilReady).isSameAs(failure);
        m.advance(1);
        assertThatThrownBy(() -> m.advance(20)).isSameAs(failure);
        assertThat(m.clock()).isEqualTo(46);
        assertThat(m.ready()).isTrue();
    }

    @Test
    void aDroppedPressNeverFires() {
        MeleeMachine m = swinging(weapon(M).build(), 25);
        m.press();
        m.dropPress();
        m.advance(5);
        assertThat(m.ready()).isTrue();
    }
}
