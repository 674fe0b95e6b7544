package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onWindow;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamedWindowTest {
    private final Log log = new Log();

    private MeleeMachine heard(Weapon weapon) {
        MeleeMachine m = new MeleeMachine(weapon);
        m.addListener(log);
        m.press();
        return m;
    }

    @Test
    void noStepSkipsAWindow() {
        heard(m(move -> move.window("parry", 2, 4))).advance(30);
        assertThat(log.windows).containsExactly("2 open parry", "4 close parry");
        assertThat(log.slices).startsWith("WINDUP 0-2", "WINDUP 2-4", "WINDUP 4-10");
    }

    @Test
    void aWindowsEdgeBeginsNoNewHitWindow() {
        MeleeMachine m = swinging(m(move -> move.window("armour", 0, 12)), 10);
        assertThat(m.tryHit(7)).isTrue();
        m.advance(3);
        assertThat(m.tryHit(7)).isFalse();
    }

    @Test
    void anInterruptClosesTheWindowBeforeTheExit() {
        MeleeMachine m = heard(m(move -> move.window("armour", 0, 12)));
        m.advance(6);
        m.interrupt(0);
        assertThat(log.windows).containsExactly("0 open armour", "6 close armour");
        assertThat(log.events)
                .endsWith(
                        "enter WINDUP from IDLE STARTED",
                        "open armour",
                        "close armour",
                        "exit WINDUP to IDLE INTERRUPTED",
                        "enter IDLE from WINDUP INTERRUPTED");
        assertThat(m.inWindow("armour")).isFalse();
    }

    @Test
    void atAPhasesEndWindowsCloseBeforeTheExitAndOpenAfterTheEnter() {
        heard(m(move -> move.window("after", 10, 12).window("before", 8, 10))).advance(10);
        assertThat(log.events)
                .endsWith(
                        "close before", "exit WINDUP to ATTACK TIMER", "enter ATTACK from WINDUP TIMER", "open after");
    }

    @Test
    void aChargeKeepsTheWindowsOfTheWindupsLastInstant() {
        MeleeMachine m =
                heard(m(move -> move.maxCharge(20).window("after", 10, 12).window("before", 8, 10)));
        m.advance(15);
        assertThat(List.of(m.charging(), m.inWindow("before"), m.inWindow("after")))
                .containsExactly(true, true, false);
        m.release();
        assertThat(log.events)
                .endsWith(
                        "close before", "exit WINDUP to ATTACK TIMER", "enter ATTACK from WINDUP TIMER", "open after");
    }

    @Test
    void aListenerForAnyOneStateHearsBothEndsUntilItIsRemoved() {
        MeleeMachine m = new MeleeMachine(m(move -> move.window("armour", 0, 12)));
        Log removed = new Log();
        m.addListener(onWindow(machine -> machine.removeListener(removed)));
        m.addListener(removed);
        m.addListener(COOLDOWN, log);
        m.press();
        m.advance(30);
        assertThat(log.windows).containsExactly("0 open armour", "12 close armour");
        assertThat(removed.windows).isEmpty();
    }

    @Test
    void inWindowAgreesWithTheEventBeingHeard() {
        MeleeMachine m = new MeleeMachine(m(move -> move.window("armour", 0, 12)));
        List<Boolean> answers = new ArrayList<>();
        m.addListener(onWindow(machine -> answers.add(machine.inWindow("armour"))));
        m.press();
        assertThat(m.inWindow("unknown")).isFalse();
        m.cancel();
        assertThat(answers).containsExactly(true, false);
    }

    @Test
    void windowsOfOneNameThatTouchStayTwoAndThoseThatOverlapBecomeOne() {
        Weapon weapon = m(move -> move.window("shot", 4, 5)
                .window("shot", 3, 4)
                .window("shot", 20, 28)
                .window("shot", 22, 24)
                .window("shot", 27, 30));
        heard(weapon).advance(30);
        assertThat(log.windows)
                .containsExactly(
                        "3 open shot", "4 close shot", "4 open shot", "5 close shot", "20 open shot", "30 close shot");
    }

    @Test
    void overlappingWindowsBecomeOneInWhateverOrderTheyAreGiven() {
        heard(m(move -> move.window("shot", 8, 12).window("shot", 2, 5).window("shot", 4, 9)))
                .advance(30);
        assertThat(log.windows).containsExactly("2 open shot", "12 close shot");
    }

    @Test
    void anExceptionFromOnWindowComesOutOnceTheCallHasDoneItsWork() {
        RuntimeException failure = new RuntimeException();
        MeleeMachine m = heard(m(move -> move.window("parry", 2, 4)));
        m.addListener(onWindow(machine -> {
            throw failure;
        }));
        assertThatThrownBy(() -> m.advance(10)).isSameAs(failure);
        assertThat(log.windows).containsExactly("2 open parry", "4 close parry");
        assertThat(m.state()).isEqualTo(ATTACK);
    }

    @Test
    void aChainIntoTheSameMoveOpensItsWindowsAnew() {
        Move move = M.toBuilder().window("armour", 0, 30).build();
        MeleeMachine m = heard(weapon(move).chain(move, 0, move, 15, 30).build());
        m.advance(16);
        m.press();
        assertThat(log.windows).containsExactly("0 open armour", "16 close armour", "16 open armour");
    }

    @Test
    void aRestoreAndAWindowThatARequestJumpsOverAreSilent() {
        Weapon weapon = m(move -> move.window("skipped", 5, 6).window("armour", 1, 12));
        MeleeMachine m = heard(weapon);
        m.restore(ByteBuffer.wrap(bytes(swinging(weapon, 3))), List.of(weapon));
        assertThat(m.inWindow("armour")).isTrue();
        m.request(ATTACK);
        m.advance(20);
        assertThat(log.windows).containsExactly("5 close armour");
    }

    @Test
    void windowsScaleWithTheWeapon() {
        heard(m(move -> move.window("parry", 2, 4)).scaled("slow", 0.5f)).advance(60);
        assertThat(log.windows).containsExactly("4 open parry", "8 close parry");
    }

    @Test
    void aWindowAfterAnEndlessPhaseOpensWhenThatIsEnded() {
        MeleeMachine m = heard(m(move -> move.windup(FOREVER).window("late", FOREVER, FOREVER)));
        m.advance(50);
        m.request(ATTACK);
        m.advance(50);
        assertThat(log.windows).containsExactly("50 open late", "70 close late");
    }

    @Test
    void aWrongWindowIsRefusedByName() {
        assertRefused(
                () -> m(move -> move.window("late", 29, 31)),
                "window \"late\" [29, 31) lies outside move \"m\", which ends at 30");
        assertRefused(
                () -> m(move -> move.window("empty", 3, 3)),
                "closes must be at least 4, but is 3, in window \"empty\" of move \"m\"");
        assertRefused(() -> new MoveWindow(-1, 3), "opens must be at least 0, but is -1");
        assertRefused(
                () -> m(move -> move.window("", 1, 2)),
                "name must have 1 to 255 chars, but \"\" has 0, in a window of move \"m\"");
        assertThatNullPointerException().isThrownBy(() -> M.windows(null));
        assertThatNullPointerException().isThrownBy(() -> new MeleeMachine(Fixtures.SWORD).inWindow(null));
    }
}
