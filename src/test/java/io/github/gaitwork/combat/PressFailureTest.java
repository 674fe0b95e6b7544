package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The move is 10 / 5 / 15, and a press waits for 8. Button 0 opens, 1 chains on a hit, and 2 chains freely. */
class PressFailureTest {
    private static final Move NEXT = Move.of("next", 4, 2, 6);
    private static final Weapon COMBO =
            weapon(M).chainOnHit(M, 1, NEXT, 10, 20).chain(M, 2, NEXT, 18, 20).build();

    private final MeleeMachine m = swinging(COMBO, 0);
    private final Log log = Log.of(m);

    @Test
    void aPressThatStartsAMoveOrStillWaitsIsNotReported() {
        m.advance(10);
        m.press(2);
        m.advance(8);
        assertThat(m.move()).isEqualTo(NEXT);
        m.press(0);
        m.advance(8);
        assertThat(m.waitingButton()).isZero();
        assertThat(log.dropped).isEmpty();
    }

    @Test
    void anUnusedButtonLeavesTheWaitingPressAndAnyOtherReplacesIt() {
        m.press(1);
        m.press(7);
        assertThat(m.waitingButton()).isEqualTo(1);
        m.press(1);
        m.press(0);
        assertThat(log.dropped).containsExactly("7 UNUSED_BUTTON", "1 REPLACED", "1 REPLACED");
    }

    @Test
    void aCommandThatRemovesThePressClearsItOnce() {
        List<Consumer<MeleeMachine>> commands = List.of(
                MeleeMachine::cancel,
                MeleeMachine::dropPress,
                machine -> machine.interrupt(0),
                MeleeMachine::reset,
                machine -> machine.retune(Weapon.of(M)));
        for (Consumer<MeleeMachine> command : commands) {
            MeleeMachine machine = swinging(COMBO, 0);
            Log heard = Log.of(machine);
            machine.press(1);
            command.accept(machine);
            command.accept(machine);
            machine.advance(100);
            assertThat(heard.dropped).containsExactly("1 CLEARED");
        }
    }

    @Test
    void aClearedPressIsReportedAfterTheTransition() {
        List<String> seen = new ArrayList<>();
        m.addListener(onPressDropped(machine -> seen.add(machine.state() + " " + machine.waitingButton())));
        m.press(1);
        m.cancel();
        assertThat(seen).containsExactly("IDLE -1");
    }

    /** The gate refuses everything, and the press's last instant is 8 after it was made. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 0, BUSY",
        "1, 2, 0, NO_HIT",
        "1, 11, 0, NO_HIT",
        "1, 12, 0, BUSY",
        "2, 9, 0, BUSY",
        "2, 10, 0, REFUSED",
        "2, 11, 8, REFUSED",
        "2, 11, 9, STUNNED",
        "1, 2, 99, STUNNED",
        "2, 12, 99, BUSY",
        "2, 12, 0, BUSY",
        "0, 21, 99, BUSY",
        "0, 22, 0, REFUSED",
        "0, 22, 9, STUNNED",
        "0, 30, 8, REFUSED",
        "0, 30, 9, STUNNED",
        "1, 30, 8, BUSY",
        "1, 30, 9, STUNNED"
    })
    void theReasonIsWhatHeldAtTheLastInstantHoweverTimeIsDivided(int button, long at, long stun, String why) {
        for (long step : new long[] {1, 3, 100}) {
            MeleeMachine machine = swinging(COMBO, at);
            Log heard = Log.of(machine);
            machine.setGate((asking, move) -> false);
            machine.setStun(stun);
            machine.press(button);
            for (long time = 0; time < 100; time += step) {
                machine.advance(step);
            }
            assertThat(heard.dropped).containsExactly(button + " " + why);
        }
    }

    @Test
    void theGateComesBeforeAMissingHitWhicheverChainIsFirst() {
        Weapon.Builder hitFirst =
                weapon(M).allowAlternatives().chainOnHit(M, 1, NEXT).chain(M, 1, M);
        Weapon.Builder hitLast = weapon(M).allowAlternatives().chain(M, 1, M).chainOnHit(M, 1, NEXT);
        for (Weapon.Builder builder : List.of(hitFirst, hitLast)) {
            MeleeMachine machine = swinging(builder.build(), 15);
            Log heard = Log.of(machine);
            machine.setGate((asking, move) -> !move.equals(M));
            machine.press(1);
            machine.advance(9);
            assertThat(heard.dropped).containsExactly("1 REFUSED");
        }
    }

    @Test
    void aPressThatOutlivedTheBufferOnAnEarnedChainIsRefusedIfTheGateThenRefuses() {
        earnTheChainInHitStop(2);
        m.setGate((asking, move) -> false);
        m.advance(3);
        assertThat(log.dropped).containsExactly("1 REFUSED");
    }

    @Test
    void anEarnedChainIsLostIfAStunHoldsWhenItWouldBeTaken() {
        earnTheChainInHitStop(2);
        m.setStun(1);
        assertThat(m.timeUntilReady()).isEqualTo(3 + 15);
        m.advance(5);
        assertThat(m.move()).isEqualTo(M);
        assertThat(log.dropped).containsExactly("1 STUNNED");
    }

    @Test
    void aPressThatLosesAnEarnedChainWithinTheBufferWaitsOn() {
        earnTheChainInHitStop(9);
        m.setGate((asking, move) -> false);
        m.advance(3);
        assertThat(m.waitingButton()).isEqualTo(1);
        assertThat(log.dropped).isEmpty();
    }

    @Test
    void aPressThatOutlivedTheBufferOnAnEarnedChainIsClearedIfARequestEndsTheMove() {
        earnTheChainInHitStop(2);
        m.request(IDLE);
        assertThat(log.dropped).containsExactly("1 CLEARED");
    }

    private void earnTheChainInHitStop(long pressedAt) {
        m.addListener(ATTACK, onUpdate(machine -> {
            machine.tryHit(7);
            machine.freeze(3);
        }));
        m.advance(pressedAt);
        m.press(1);
        m.advance(15 - pressedAt);
        assertThat(log.dropped).isEmpty();
    }

    @Test
    void aPressThatRunsOutCutsNoSliceAndAsksTheGateNothingMore() {
        List<Long> questions = new ArrayList<>();
        List<Long> reports = new ArrayList<>();
        m.advance(30);
        m.setGate((asking, move) -> !questions.add(asking.clock()));
        m.addListener(onPressDropped(machine -> reports.add(machine.clock())));
        m.press(0);
        m.advance(100);
        assertThat(log.slices).endsWith("COOLDOWN 0-15", "IDLE 0-100");
        assertThat(questions).containsOnly(30L);
        assertThat(reports).containsExactly(130L);
    }

    @Test
    void itReachesAListenerOfAnyStateButNotOneThatWasJustRemoved() {
        Log cooldownOnly = new Log();
        Log removed = new Log();
        m.addListener(onPressDropped(machine -> machine.removeListener(removed)));
        m.addListener(COOLDOWN, cooldownOnly);
        m.addListener(removed);
        m.press(7);
        assertThat(cooldownOnly.dropped).containsExactly("7 UNUSED_BUTTON");
        assertThat(removed.dropped).isEmpty();
    }

    @Test
    void aRestoreForgetsThePressSilently() {
        byte[] withNoPress = bytes(m);
        m.press(1);
        m.restore(ByteBuffer.wrap(withNoPress), List.of(COMBO));
        m.press(1);
        m.restoreLenient(ByteBuffer.wrap(bytes(m)), List.of(COMBO));
        m.advance(100);
        assertThat(log.dropped).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void pressingAgainOnEachReportLoopsUntilTheLimitOfCommands(int button) {
        m.addListener(onPressDropped(machine -> machine.press(button)));
        m.press(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> m.press(button))
                .withMessage("listeners issued more than 1000 commands with no time passing");
        assertThat(log.dropped).hasSize(1_001);
        assertThat(m.waitingButton()).isEqualTo(1);
    }

    private static MeleeListener onPressDropped(Consumer<MeleeMachine> action) {
        return new MeleeListener() {
            @Override
            public void onPressDropped(MeleeMachine machine, int button, PressFailure why) {
                action.accept(machine);
            }
        };
    }
}
