package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.combo;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.onExit;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ListenerTest {
    private final MeleeMachine m = new MeleeMachine(SWORD);

    @Test
    void aListenerForOneStateHearsOnlyThatState() {
        Log log = new Log();
        m.addListener(ATTACK, log);
        m.request(COOLDOWN);
        m.press();
        m.advance(110);
        m.request(WINDUP);
        m.advance(300);
        assertThat(log.events)
                .containsExactly(
                        "enter ATTACK from WINDUP TIMER",
                        "reject WINDUP in ATTACK NOT_ALLOWED",
                        "exit ATTACK to COOLDOWN TIMER");
        assertThat(log.slices).containsExactly("ATTACK 0-10", "ATTACK 10-50");
    }

    @Test
    void aListenerAddedAgainHearsEachEventOnceAndOneRemovalEndsIt() {
        Log log = new Log();
        m.removeListener(log);
        m.addListener(WINDUP, log);
        m.addListener(WINDUP, log);
        m.addListener(COOLDOWN, log);
        m.press();
        m.advance(400);
        m.removeListener(log);
        m.press();
        assertThat(log.entries).containsExactly("0 WINDUP slash STARTED", "150 COOLDOWN slash TIMER");
    }

    @Test
    void aListenerAddedInMidPhaseHearsTheNextSlice() {
        m.press();
        m.advance(10);
        Log log = Log.of(m);
        m.advance(5);
        assertThat(log.slices).containsExactly("WINDUP 10-15");
    }

    @Test
    void removingOneListenerLeavesTheOthersHearing() {
        Log kept = Log.of(m);
        m.removeListener(Log.of(m));
        m.press();
        m.advance(5);
        assertThat(kept.entries).containsExactly("0 WINDUP slash STARTED");
        assertThat(kept.slices).containsExactly("WINDUP 0-5");
    }

    @Test
    void duringAnEventARemovalActsAtOnceAndAnAdditionFromTheNext() {
        Log removed = new Log();
        Log added = new Log();
        m.addListener(WINDUP, onEnter(machine -> {
            machine.removeListener(removed);
            machine.addListener(added);
        }));
        m.addListener(removed);
        Log kept = Log.of(m);
        m.press();
        m.advance(100);
        assertThat(removed.entries).isEmpty();
        assertThat(added.entries).containsExactly("100 ATTACK slash TIMER");
        assertThat(kept.entries).hasSize(2);
    }

    @Test
    void commandsRunInOrderAfterTheEnterThatFollowsAnExit() {
        m.addListener(COOLDOWN, onExit(machine -> {
            machine.equip(Weapon.of(HEAVY));
            machine.press();
            machine.cancel();
            machine.press();
            machine.release();
        }));
        m.press();
        m.advance(200);
        Log log = Log.of(m);
        m.advance(200);
        assertThat(log.entries)
                .containsExactly(
                        "300 IDLE slash TIMER",
                        "300 WINDUP heavy STARTED",
                        "300 IDLE heavy CANCELLED",
                        "300 WINDUP heavy STARTED",
                        "400 ATTACK heavy TIMER");
    }

    @Test
    void aDeferredRequestKeepsItsInformation() {
        m.addListener(WINDUP, onEnter(machine -> machine.request(ATTACK, Map.of("force", 2f))));
        Log log = Log.of(m);
        m.press();
        assertThat(log.events).endsWith("enter ATTACK from WINDUP REQUESTED {force=2.0}");
    }

    @Test
    void aFreezeFromASliceBearsOnTheTimeAfterItInTheSameCall() {
        m.addListener(ATTACK, onUpdate(machine -> machine.freeze(30)));
        m.press();
        m.advance(200);
        assertThat(m.moveTime()).isEqualTo(170);
    }

    @Test
    void aCommandFromAPhasesLastSliceStillFindsThatPhase() {
        m.addListener(WINDUP, onUpdate(MeleeMachine::cancel));
        Log log = Log.of(m);
        m.press();
        m.advance(200);
        assertThat(log.entries).containsExactly("0 WINDUP slash STARTED", "100 IDLE slash CANCELLED");
    }

    @Test
    void aPressFromAPhasesLastSliceLetsTheTimerGoFirst() {
        MeleeMachine chaining =
                swinging(combo(0).chain(SLASH, 0, THRUST, 150, 300).build(), 100);
        chaining.addListener(ATTACK, onUpdate(MeleeMachine::press));
        Log log = Log.of(chaining);
        chaining.advance(50);
        assertThat(log.entries).containsExactly("150 COOLDOWN slash TIMER", "150 WINDUP thrust CHAINED");
    }

    @Test
    void advanceSaveAndRestoreAreRefusedInAListener() {
        byte[] snapshot = bytes(m);
        List<Throwable> thrown = new ArrayList<>();
        m.addListener(WINDUP, onEnter(machine -> {
            thrown.add(catchThrowable(() -> machine.advance(1)));
            thrown.add(catchThrowable(() -> bytes(machine)));
            thrown.add(catchThrowable(() -> machine.restore(ByteBuffer.wrap(snapshot), List.of(SWORD))));
        }));
        m.advance(1);
        m.press();
        assertThat(thrown)
                .hasOnlyElementsOfType(IllegalStateException.class)
                .extracting(Throwable::getMessage)
                .containsExactly(
                        "advance cannot be called from one of this machine's listeners",
                        "save cannot be called from one of this machine's listeners",
                        "restore cannot be called from one of this machine's listeners");
    }

    @Test
    void listenersThatSetEachOtherOffEndInAnErrorNotAHang() {
        MeleeListener repeat = onEnter(MeleeMachine::press);
        m.addListener(IDLE, repeat);
        m.addListener(WINDUP, onEnter(MeleeMachine::cancel));
        Log log = Log.of(m);
        assertThatIllegalStateException()
                .isThrownBy(m::press)
                .withMessage("listeners issued more than 1000 commands with no time passing");
        assertThat(log.entries).hasSize(1 + 1_000);
        m.removeListener(repeat);
        m.advance(300);
        assertThat(m.ready()).isTrue();
    }

    @Test
    void theCommandLimitBeginsAgainWithEachCallAndWheneverTimePasses() {
        m.addListener(IDLE, onEnter(MeleeMachine::press));
        Log log = new Log();
        m.addListener(WINDUP, log);
        m.press();
        m.advance(300 * 2_000);
        for (int i = 0; i < 2_000; i++) {
            m.cancel();
        }
        assertThat(log.entries).hasSize(1 + 2_000 + 2_000);
    }

    @Test
    void theFirstExceptionComesOutOnceTheCallHasDoneItsWork() {
        m.press();
        m.addListener(onExit(machine -> {
            throw new AssertionError(machine.state().name());
        }));
        Log log = Log.of(m);
        Throwable thrown = catchThrowable(() -> m.advance(310));
        assertThat(thrown).isInstanceOf(AssertionError.class).hasMessage("WINDUP");
        assertThat(thrown.getSuppressed()).extracting(Throwable::getMessage).containsExactly("ATTACK", "COOLDOWN");
        assertThat(log.events).hasSize(6);
        m.advance(5);
        assertThat(m.clock()).isEqualTo(315);
    }

    @Test
    void anExceptionFromAnyKindOfEventComesOutEvenIfThrownTwice() {
        RuntimeException failure = new RuntimeException();
        MeleeListener thrower = new MeleeListener() {
            @Override
            public void onUpdate(MeleeMachine machine, long from, long to) {
                throw failure;
            }

            @Override
            public void onRejected(MeleeMachine machine, MeleeState requested, MeleeRejection why) {
                throw failure;
            }
        };
        m.addListener(thrower);
        m.press();
        assertThatThrownBy(() -> m.advance(400)).isSameAs(failure);
        assertThatThrownBy(() -> m.request(IDLE)).isSameAs(failure);
    }

    @Test
    void aFloodOfExceptionsIsNotAllKept() {
        m.press();
        m.addListener(IDLE, onEnter(machine -> {
            machine.press();
            throw new IllegalArgumentException();
        }));
        assertThat(catchThrowable(() -> m.advance(300 * 100)).getSuppressed()).hasSize(8);
    }

    @Test
    void twoFightersCanStaggerEachOtherFromTheirListeners() {
        MeleeMachine rival = swinging(SWORD, 10);
        m.addListener(ATTACK, onEnter(machine -> rival.interrupt(40)));
        rival.addListener(IDLE, onEnter(machine -> m.interrupt(20)));
        m.press();
        m.advance(105);
        assertThat(List.of(m.stunLeft(), rival.stunLeft())).containsExactly(15L, 40L);
    }

    @Test
    void aRequestForEachOfTwoVictimsLeavesTheMoveItsRecovery() {
        MeleeMachine m = Fixtures.swinging(Weapon.of(Fixtures.M), 10);
        Log log = Log.of(m);
        m.addListener(MeleeState.ATTACK, Fixtures.onUpdate(machine -> {
            machine.request(MeleeState.COOLDOWN);
            machine.release();
            machine.request(MeleeState.COOLDOWN);
        }));
        m.advance(1);
        assertThat(log.events)
                .containsExactly("exit ATTACK to COOLDOWN REQUESTED", "enter COOLDOWN from ATTACK REQUESTED");
    }

    @Test
    void onlyTheLatestRequestThatStillWaitsCountsAsARepeat() {
        MeleeMachine m = Fixtures.swinging(Weapon.of(Fixtures.M), 0);
        Log log = Log.of(m);
        m.addListener(MeleeState.WINDUP, Fixtures.onUpdate(machine -> {
            machine.request(MeleeState.COOLDOWN);
            machine.request(MeleeState.ATTACK);
            machine.request(MeleeState.COOLDOWN);
        }));
        m.addListener(MeleeState.COOLDOWN, Fixtures.onEnter(machine -> machine.request(MeleeState.COOLDOWN)));
        m.advance(1);
        assertThat(log.entries).containsExactly("1 ATTACK m REQUESTED", "1 COOLDOWN m REQUESTED", "1 IDLE m REQUESTED");
    }
}
