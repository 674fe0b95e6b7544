package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Phases, hit windows, freezes, stuns, requests and charging. */
class TimingTest {
    private static final Weapon CHARGED = Weapon.of(HEAVY);

    @Test
    void queriesDescribeThePhase() {
        MeleeMachine m = swinging(SWORD, 110);
        assertThat(List.of(m.elapsed(), m.timeLeft(), m.moveTime(), m.clock())).containsExactly(10L, 40L, 110L, 110L);
        assertThat(m.progress()).isEqualTo(0.2f);
        m.advance(200);
        assertThat(List.of(m.elapsed(), m.timeLeft(), m.moveTime(), m.clock())).containsExactly(10L, 0L, 0L, 310L);
        assertThat(m.progress()).isZero();
    }

    @Test
    void aStartingStateBeginsItsPhaseAndSkipsAnEmptyOne() {
        assertThat(new MeleeMachine(SWORD, COOLDOWN).moveTime()).isEqualTo(150);
        assertThat(new MeleeMachine(SWORD, ATTACK).tryHit(7)).isTrue();
        assertThat(new MeleeMachine(Weapon.of(Move.of("flick", 0, 1, 0)), WINDUP).state())
                .isEqualTo(ATTACK);
    }

    @Test
    void slicesAreCutAtHitWindowsAndLeaveOutFrozenTime() {
        MeleeMachine m =
                swinging(Weapon.of(Move.builder("m").attack(2, 5, 2, 0, 3).build()), 0);
        Log log = Log.of(m);
        m.freeze(4);
        m.advance(0);
        m.advance(20);
        assertThat(log.slices).containsExactly("ATTACK 0-2", "ATTACK 2-7", "ATTACK 7-9", "ATTACK 9-12", "IDLE 0-4");
    }

    @Test
    void theLargestStepCostsAFewSlicesAndOverflowsNothing() {
        MeleeMachine m = swinging(SWORD, 1);
        Log log = Log.of(m);
        for (int i = 0; i < 3; i++) {
            m.advance(FOREVER);
        }
        assertThat(log.slices).hasSize(5).endsWith("IDLE " + (FOREVER - 299) + "-" + FOREVER);
        assertThat(List.of(m.clock(), m.elapsed())).containsOnly(FOREVER);
        m.press();
        m.advance(100);
        assertThat(m.state()).isEqualTo(ATTACK);
    }

    @Test
    void aSmallStepDoesNotOverflowAClockNearItsEnd() {
        MeleeMachine m = swinging(SWORD, FOREVER - 5);
        m.advance(10);
        assertThat(m.clock()).isEqualTo(FOREVER);
    }

    @Test
    void anEndlessPhaseOutlastsAnyTimeUntilARequest() {
        MeleeMachine m = swinging(Weapon.of(Move.of("m", FOREVER, FOREVER, 10)), FOREVER);
        assertThat(m.state()).isEqualTo(WINDUP);
        assertThat(m.timeLeft()).isEqualTo(FOREVER);
        assertThat(m.progress()).isZero();
        m.request(ATTACK);
        m.advance(FOREVER);
        assertThat(m.tryHit(7)).isTrue();
        m.advance(FOREVER);
        assertThat(m.tryHit(7)).isFalse();
        m.request(COOLDOWN);
        m.advance(10);
        assertThat(m.state()).isEqualTo(IDLE);
    }

    @Test
    void theTargetLimitHoldsForEachHitWindow() {
        MeleeMachine m = swinging(
                Weapon.of(Move.builder("m").attack(1, 0, 1).maxTargets(2).build()), 0);
        assertThat(LongStream.of(1, 1, 2, 3).filter(m::tryHit)).containsExactly(1L, 2L);
        m.advance(1);
        assertThat(LongStream.of(3, 1, 2).filter(m::tryHit)).containsExactly(3L, 1L);
    }

    @Test
    void aMoveWithNoTargetsHasNoHitbox() {
        MeleeMachine m = swinging(Weapon.of(SLASH.toBuilder().maxTargets(0).build()), 110);
        assertThat(m.hitboxActive()).isFalse();
        assertThat(m.tryHit(7)).isFalse();
    }

    @Test
    void theLongerOfTwoFreezesOrStunsHoldsAndAFreezeStopsTheStun() {
        MeleeMachine m = new MeleeMachine(SWORD);
        m.interrupt(40);
        m.interrupt(10);
        m.freeze(30);
        m.freeze(20);
        m.advance(25);
        assertThat(List.of(m.freezeLeft(), m.stunLeft())).containsExactly(5L, 40L);
        m.advance(25);
        assertThat(List.of(m.freezeLeft(), m.stunLeft())).containsExactly(0L, 20L);
    }

    @Test
    void aRequestIgnoresStunAndFreezeAndHandsOnItsInformation() {
        MeleeMachine m = new MeleeMachine(SWORD);
        m.interrupt(50);
        m.freeze(50);
        Log log = Log.of(m);
        m.request(WINDUP);
        m.request(ATTACK, Map.of("force", 2f));
        assertThat(m.moveTime()).isEqualTo(100);
        m.advance(100);
        assertThat(log.events)
                .filteredOn(event -> event.startsWith("enter"))
                .containsExactly(
                        "enter WINDUP from IDLE REQUESTED",
                        "enter ATTACK from WINDUP REQUESTED {force=2.0}",
                        "enter COOLDOWN from ATTACK TIMER");
    }

    @Test
    void aChargeStopsMoveTimeAndCountsDownToFull() {
        MeleeMachine m = swinging(CHARGED, 60);
        assertThat(m.timeLeft()).isEqualTo(40);
        m.advance(90);
        assertThat(List.of(m.elapsed(), m.moveTime(), m.timeLeft())).containsExactly(150L, 100L, 150L);
        assertThat(m.progress()).isEqualTo(1);
    }

    @Test
    void aChargeIsKeptUntilTheNextMoveEvenAcrossWeapons() {
        MeleeMachine m = swinging(CHARGED, 200);
        m.interrupt(0);
        m.equip(SWORD);
        assertThat(m.charge()).isEqualTo(0.5f);
        m.press();
        assertThat(m.charge()).isZero();
    }

    @Test
    void aChargeKeepsTheWindowsOfTheWindupsLastInstant() {
        Move move = HEAVY.toBuilder().uncancellable().cancelWindow(99, 100).build();
        MeleeMachine m = swinging(
                Weapon.builder("w")
                        .opener(0, move)
                        .chain(move, 1, THRUST, 100, 300)
                        .build(),
                150);
        assertThat(m.canCancel()).isTrue();
        m.press(1);
        assertThat(m.move()).isSameAs(move);
    }

    @Test
    void mashingTheButtonDuringTheWindupDoesNotCharge() {
        MeleeMachine m = swinging(CHARGED, 50);
        m.release();
        m.press();
        m.advance(50);
        assertThat(m.state()).isEqualTo(ATTACK);
        assertThat(m.charge()).isZero();
    }

    @Test
    void autoRepeatDoesNotEatABufferedDodge() {
        MeleeMachine m = swinging(Fixtures.combo(8).opener(1, THRUST).build(), 295);
        m.addListener(MeleeState.IDLE, Fixtures.onEnter(MeleeMachine::press));
        Log log = Log.of(m);
        m.press(1);
        m.advance(6);
        assertThat(log.entries).containsExactly("300 IDLE slash TIMER", "300 WINDUP thrust STARTED");
    }

    @Test
    void aTapMadeWhileBufferedDoesNotCharge() {
        MeleeMachine m = new MeleeMachine(
                Weapon.builder("w").opener(0, HEAVY).inputBuffer(50).build());
        m.interrupt(20);
        m.press();
        m.release();
        m.advance(120);
        assertThat(m.state()).isEqualTo(ATTACK);
    }

    @Test
    void aReleaseDuringHitStopAttacksAtTheThawEvenIfPressedAgain() {
        MeleeMachine m = swinging(CHARGED, 150);
        Log log = Log.of(m);
        m.freeze(30);
        m.release();
        m.press();
        m.advance(40);
        assertThat(log.entries).containsExactly("180 ATTACK heavy TIMER");
        assertThat(m.charge()).isEqualTo(0.25f);
    }

    @Test
    void anEndlessChargeStillEndsOnRelease() {
        MeleeMachine m = swinging(Weapon.of(HEAVY.toBuilder().maxCharge(FOREVER).build()), FOREVER);
        assertThat(m.timeLeft()).isEqualTo(FOREVER);
        m.release();
        assertThat(m.state()).isEqualTo(ATTACK);
    }

    @Test
    void wrongArgumentsAreRefusedByNameAndChangeNothing() {
        MeleeMachine m = swinging(SWORD, 110);
        byte[] before = bytes(m);
        assertRefused(() -> m.advance(-1), "dt must be at least 0, but is -1");
        assertRefused(() -> m.freeze(-1), "duration must be at least 0, but is -1");
        assertRefused(() -> m.interrupt(-1), "stun must be at least 0, but is -1");
        assertRefused(() -> m.press(-1), "button must be at least 0, but is -1");
        assertRefused(() -> m.release(-1), "button must be at least 0, but is -1");
        assertNullRefused(() -> new MeleeMachine(null), "weapon");
        assertNullRefused(() -> new MeleeMachine(SWORD, null), "start");
        assertNullRefused(() -> m.equip(null), "weapon");
        assertNullRefused(() -> m.request(null), "target");
        assertNullRefused(() -> m.request(IDLE, null), "information");
        assertNullRefused(() -> m.addListener(null), "listener");
        assertNullRefused(() -> m.addListener(null, new Log()), "only");
        assertNullRefused(() -> m.removeListener(null), "listener");
        assertNullRefused(() -> m.save(null), "to");
        assertNullRefused(() -> m.restore(null, List.of(SWORD)), "from");
        assertNullRefused(() -> m.restore(ByteBuffer.wrap(before), null), "weapons");
        assertNullRefused(() -> m.restore(ByteBuffer.wrap(before), Arrays.asList(SWORD, null)), "weapons holds null");
        assertThat(bytes(m)).isEqualTo(before);
    }

    private static void assertNullRefused(ThrowingCallable call, String message) {
        assertThatNullPointerException().isThrownBy(call).withMessage(message);
    }

    @Test
    void aChargeWhoseEndIsPastTheLargestLongNeverEndsByItself() {
        Move.Builder move = Move.builder("m").windup(10).attack(1);
        Weapon endless = Weapon.of(move.maxCharge(Long.MAX_VALUE - 5).build());
        for (long clock : new long[] {0, 9, 10, 50}) {
            assertThat(swinging(endless, clock).timeUntilReady()).isEqualTo(Long.MAX_VALUE);
        }
        Weapon finite = Weapon.of(move.maxCharge(Long.MAX_VALUE - 11).build());
        assertThat(swinging(finite, 9).timeUntilReady()).isEqualTo(Long.MAX_VALUE - 9);
    }
}
