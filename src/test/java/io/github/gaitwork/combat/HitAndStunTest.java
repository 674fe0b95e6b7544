package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitAndStunTest {
    private static final Move NEXT = Move.of("next", 4, 2, 6);
    private static final Weapon COMBO = weapon(M).chainOnHit(M, 0, NEXT, 15, 30).build();

    @ParameterizedTest
    @ValueSource(floats = {0.1f, 1, 1.7f, 100})
    void hitIndexCountsHitWindowsAtAnySpeed(float speed) {
        MeleeMachine m = new MeleeMachine(m(move -> move.attack(2, 5, 2)).scaled("w", speed));
        List<Integer> indices = new ArrayList<>();
        m.addListener(onUpdate(machine -> indices.add(machine.hitIndex())));
        m.press();
        m.advance(m.move().totalDuration());
        assertThat(indices).containsExactly(-1, 0, -1, 1, -1);
    }

    @Test
    void aBlockedHitSpendsTheSwingAndOpensNoChain() {
        MeleeMachine m = swinging(COMBO, 12);
        assertThat(m.tryHit(7, false)).isTrue();
        assertThat(m.tryHit(7)).isFalse();
        m.press();
        m.advance(10);
        assertThat(m.move()).isEqualTo(M);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 12, 20})
    void confirmHitOpensTheChainFromAnyPhase(long time) {
        MeleeMachine m = swinging(COMBO, time);
        m.confirmHit();
        m.advance(20 - time);
        m.press();
        assertThat(m.move()).isEqualTo(NEXT);
    }

    @Test
    void confirmHitDoesNothingInIdle() {
        MeleeMachine m = new MeleeMachine(COMBO);
        m.confirmHit();
        assertThat(bytes(m)).isEqualTo(bytes(new MeleeMachine(COMBO)));
    }

    @Test
    void confirmHitFromALongSliceKeepsTheComboAsAHitDoes() {
        MeleeMachine m = swinging(COMBO, 15);
        m.addListener(COOLDOWN, onUpdate(MeleeMachine::confirmHit));
        Log log = Log.of(m);
        m.press();
        m.advance(15);
        assertThat(log.entries).containsExactly("30 WINDUP next CHAINED");
    }

    @Test
    void timeUntilReadyCountsTheFreeze() {
        MeleeMachine m = swinging(COMBO, 12);
        m.freeze(4);
        assertThat(m.timeUntilReady()).isEqualTo(22);
    }

    @Test
    void timeUntilReadyCountsAHeldChargeAndTheMoveThatAWaitingPressStarts() {
        MeleeMachine m = swinging(m(move -> move.maxCharge(20)), 4);
        assertThat(m.timeUntilReady()).isEqualTo(46);
        m.release();
        m.advance(21);
        m.press();
        assertThat(m.timeUntilReady()).isEqualTo(5 + 50);
        m.release();
        assertThat(m.timeUntilReady()).isEqualTo(5 + 30);
        assertThat(swinging(m(move -> move.cooldown(FOREVER)), 20).timeUntilReady())
                .isEqualTo(FOREVER);
    }

    @Test
    void aChainThatAStunBlocksIsTakenAsTheStunEndsEvenWithinOneStep() {
        MeleeMachine m = swinging(weapon(M).chain(M, 0, NEXT).build(), 20);
        Log log = Log.of(m);
        m.setStun(7);
        m.press();
        assertThat(m.timeUntilReady()).isEqualTo(7 + 12);
        m.advance(9);
        assertThat(log.entries).containsExactly("27 WINDUP next CHAINED");
    }

    @Test
    void aChainThatClosesDuringTheStunIsNotTaken() {
        MeleeMachine m = swinging(weapon(M).chain(M, 1, NEXT, 15, 22).build(), 20);
        Log log = Log.of(m);
        m.setStun(2);
        m.press(1);
        assertThat(m.timeUntilReady()).isEqualTo(10);
        m.advance(9);
        assertThat(log.dropped).containsExactly("1 BUSY");
    }

    @Test
    void aHitDuringAStunEarnsNoChain() {
        MeleeMachine m = swinging(COMBO, 15);
        m.addListener(COOLDOWN, onUpdate(MeleeMachine::confirmHit));
        Log log = Log.of(m);
        m.setStun(30);
        m.press();
        m.advance(40);
        assertThat(log.entries).containsExactly("30 IDLE m TIMER");
        assertThat(log.dropped).containsExactly("0 STUNNED");
    }

    @Test
    void aSwingThroughAHordeMissesNobody() {
        MeleeMachine m = swinging(COMBO, 12);
        assertThat(LongStream.range(0, 5_000).filter(m::tryHit).count()).isEqualTo(4_096);
    }

    @Test
    void aCleanseIsReadyAtOnce() {
        MeleeMachine m = swinging(COMBO, 3);
        m.interrupt(600);
        m.setStun(0);
        assertThat(m.ready()).isTrue();
        assertThat(m.clock()).isEqualTo(3);
    }

    @Test
    void setStunEndsNoMoveAndACleanseFiresTheWaitingPress() {
        MeleeMachine m = swinging(COMBO, 3);
        m.setStun(40);
        assertThat(m.state()).isEqualTo(WINDUP);
        assertThat(m.timeUntilReady()).isEqualTo(40);
        m.advance(27);
        m.press();
        m.setStun(0);
        assertThat(m.state()).isEqualTo(WINDUP);
        assertRefused(() -> m.setStun(-1), "stun must be at least 0, but is -1");
    }

    @Test
    void fromAListenerSetStunDropPressAndRetuneWaitForTheOtherListeners() {
        MeleeMachine m = swinging(COMBO, 9);
        Weapon slow = COMBO.scaled("slow", 0.5f);
        List<Object> seen = new ArrayList<>();
        m.addListener(ATTACK, onEnter(machine -> {
            machine.setStun(5);
            machine.dropPress();
            machine.retune(slow);
            seen.addAll(List.of(machine.stunLeft(), machine.waitingButton(), machine.weapon()));
        }));
        m.press();
        m.advance(1);
        assertThat(seen).containsExactly(0L, 0, COMBO);
        assertThat(List.of(m.stunLeft(), m.waitingButton(), m.weapon())).containsExactly(5L, -1, slow);
    }
}
