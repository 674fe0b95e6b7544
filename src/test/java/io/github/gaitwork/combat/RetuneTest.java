package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetuneTest {
    private static final Move NEXT = Move.of("next", 4, 2, 6);
    private static final Weapon COMBO = weapon(M).chain(M, 0, NEXT, 15, 30).build();

    private static MeleeMachine retuned(Weapon before, long clock, Weapon after) {
        MeleeMachine m = swinging(before, clock);
        m.retune(after);
        return m;
    }

    private static String place(MeleeMachine m) {
        return m.state() + " " + m.elapsed();
    }

    @Test
    void aWindowThatHasPassedDoesNotOpenAgainAtTwiceTheSpeed() {
        Weapon bow = m(move -> move.window("shot", 1, 2));
        MeleeMachine m = swinging(bow, 3);
        Log log = Log.of(m);
        m.retune(bow.scaled("fast", 2));
        m.advance(30);
        assertThat(log.windows).isEmpty();
    }

    @Test
    void aWindowThatAPatchMovesAheadOpensAgainOnlyInTheNextMove() {
        MeleeMachine m = retuned(m(move -> move.window("shot", 1, 2)), 3, m(move -> move.window("shot", 20, 21)));
        Log log = Log.of(m);
        m.advance(17);
        assertThat(m.inWindow("shot")).isFalse();
        m.advance(10);
        m.press();
        m.advance(20);
        assertThat(log.windows).containsExactly("50 open shot");
    }

    @Test
    void anOpenWindowStaysOpenOneThatIsGoneClosesAndANewOneOpens() {
        MeleeMachine m = swinging(m(move -> move.window("gone", 0, 12).window("kept", 0, 12)), 5);
        Log log = Log.of(m);
        m.retune(m(move -> move.window("kept", 0, 14).window("new", 0, 12)));
        m.advance(25);
        assertThat(log.windows).containsExactly("5 close gone", "5 open new", "12 close new", "14 close kept");
    }

    @Test
    void aComboGoesOnIntoTheFasterFollowUp() {
        MeleeMachine m = retuned(COMBO, 20, COMBO.scaled("fast", 2));
        m.press();
        assertThat(m.move()).isEqualTo(Move.of("next", 2, 1, 3));
    }

    @Test
    void atHalfTheSpeedTheHitWindowGoesOnWithItsTargets() {
        MeleeMachine m = swinging(COMBO, 12);
        m.tryHit(7);
        m.retune(COMBO.scaled("slow", 0.5f));
        assertThat(m.state()).isEqualTo(ATTACK);
        assertThat(m.timeLeft()).isEqualTo(6);
        assertThat(m.tryHit(7)).isFalse();
    }

    @Test
    void theShareIsOfTheStretchBetweenTwoEdgesAndRoundsToTheNearestInstant() {
        Weapon before = m(move -> move.window("parry", 2, 5));
        Weapon after = m(move -> move.windup(40).window("parry", 20, 30));
        assertThat(LongStream.of(1, 2, 4, 6)
                        .map(time -> retuned(before, time, after).elapsed()))
                .containsExactly(10L, 20L, 27L, 32L);
    }

    /** The windup grows from 10 to 13, so 5 lies at 6.5 and would round up to 7. */
    @ParameterizedTest
    @CsvSource({"7, 9, 6", "2, 7, 6", "6, 8, 7"})
    void itNeverRoundsUpOntoTheEdgeOfAChainOrOfAnyWindow(long opens, long closes, long expected) {
        Move slow = M.toBuilder().windup(13).build();
        List<Weapon> tunings = List.of(
                weapon(slow).chain(slow, 1, NEXT, opens, closes).build(),
                m(move -> move.windup(13).cancelWindow(opens, closes)),
                m(move -> move.windup(13).window("new", opens, closes)));
        assertThat(tunings.stream().map(tuning -> retuned(COMBO, 5, tuning).elapsed()))
                .containsOnly(expected);
    }

    @Test
    void itNeverRoundsUpOntoTheEndOfAPhaseOrOfACharge() {
        assertThat(place(retuned(COMBO, 29, COMBO.scaled("fast", 3)))).isEqualTo("COOLDOWN 4");
        Weapon heavy = m(move -> move.maxCharge(20));
        Weapon quick = m(move -> move.maxCharge(5));
        assertThat(place(retuned(heavy, 29, quick))).isEqualTo("WINDUP 14");
        assertThat(place(retuned(heavy, 25, quick))).isEqualTo("WINDUP 14");
        assertThat(place(retuned(heavy, 23, quick))).isEqualTo("WINDUP 13");
    }

    @Test
    void roundingDoesNotCarryAWaitingPressPastAShortChain() {
        Weapon link = weapon(M).chain(M, 1, NEXT, 20, 21).build();
        MeleeMachine m = swinging(link, 19);
        m.press(1);
        // 4 of the cooldown's 15 is 1.6 of 6, and the chain is open from 1 to 2 of those.
        Move fast = M.toBuilder().cooldown(6).build();
        m.retune(weapon(fast).chain(fast, 1, NEXT, 16, 17).build());
        assertThat(m.move()).isEqualTo(NEXT);
    }

    @Test
    void aShareIsExactHoweverLargeTheTimes() {
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            long whole = anySize(random) | 1;
            long part = i % 10 == 0 ? whole : random.nextLong(whole);
            long length = anySize(random);
            assertThat(Time.share(length, part, whole)).isEqualTo(RetuneModel.share(length, part, whole));
            assertThat(Time.shareRoundsUp(length, part, whole))
                    .isEqualTo(RetuneModel.nearestShare(length, part, whole) > RetuneModel.share(length, part, whole));
        }
    }

    @Test
    void anEndlessStretchKeepsItsElapsedTime() {
        Weapon endless = m(move -> move.windup(FOREVER));
        assertThat(place(retuned(COMBO, 7, endless))).isEqualTo("WINDUP 7");
        assertThat(place(retuned(endless, 7, COMBO))).isEqualTo("WINDUP 7");
        assertThat(place(retuned(endless, 70, COMBO))).isEqualTo("ATTACK 0");
    }

    @Test
    void aStretchThatIsGoneEndsAtOnce() {
        Weapon flurry = m(move -> move.attack(2, 5, 2));
        assertThat(place(retuned(flurry, 18, COMBO))).isEqualTo("COOLDOWN 0");
        assertThat(place(retuned(flurry, 13, m(move -> move.attack(2, 0, 2))))).isEqualTo("ATTACK 2");
        assertThat(place(retuned(flurry, 13, m(move -> move.attack(FOREVER))))).isEqualTo("COOLDOWN 0");
        assertThat(place(retuned(COMBO, 20, m(move -> move.cooldown(0))))).isEqualTo("IDLE 0");
    }

    @Test
    void aChargeKeepsItsShareOrEndsIfItIsGone() {
        Weapon heavy = m(move -> move.maxCharge(20));
        MeleeMachine slow = retuned(heavy, 15, heavy.scaled("slow", 0.5f));
        assertThat(List.of(place(slow), slow.charge(), slow.charging())).containsExactly("WINDUP 30", 0.25f, true);
        for (Weapon gone : List.of(COMBO, m(move -> move.windup(FOREVER).maxCharge(20)))) {
            MeleeMachine m = retuned(heavy, 15, gone);
            assertThat(List.of(place(m), m.charge())).containsExactly("ATTACK 0", 0.25f);
        }
    }

    @Test
    void aChargeThatIsGoneEndsBeforeAListenersNextRetune() {
        MeleeMachine m = swinging(m(move -> move.maxCharge(20)), 14);
        m.addListener(WINDUP, onUpdate(machine -> {
            machine.retune(m(move -> move.windup(0)));
            machine.retune(COMBO);
        }));
        m.advance(1);
        assertThat(bytes(Fixtures.restored(bytes(m), COMBO))).isEqualTo(bytes(m));
        assertThat(List.of(place(m), m.charge())).containsExactly("ATTACK 0", 0.25f);
    }

    @Test
    void aWindowThatOneRetuneRemovesAndAnotherBringsBackIsANewOne() {
        Weapon armoured = m(move -> move.window("armour", 0, 12));
        MeleeMachine m = swinging(armoured, 5);
        Log log = Log.of(m);
        m.retune(COMBO);
        m.retune(armoured);
        assertThat(log.windows).containsExactly("5 close armour", "5 open armour");
    }

    @Test
    void theStunTheFreezeAndAPendingEquipStay() {
        MeleeMachine m = swinging(COMBO, 5);
        m.setStun(7);
        m.freeze(3);
        m.equip(Fixtures.AXE);
        m.retune(COMBO.scaled("slow", 0.5f));
        assertThat(List.of(m.stunLeft(), m.freezeLeft(), m.timeUntilReady())).containsExactly(7L, 3L, 53L);
        m.advance(53);
        assertThat(m.weapon()).isSameAs(Fixtures.AXE);
    }

    @Test
    void targetsStayUpToTheNewLimit() {
        MeleeMachine m = swinging(COMBO, 12);
        LongStream.of(9, 3, 5).forEach(m::tryHit);
        m.retune(m(move -> move.maxTargets(2)));
        assertThat(m.tryHit(1)).isFalse();
        assertThat(m.toString()).contains("targets: 3 5\n");
    }

    @Test
    void theWaitingPressStaysNoOlderThanTheNewBufferIfItsButtonIsUsed() {
        MeleeMachine m = swinging(COMBO, 1);
        m.press();
        m.advance(6);
        m.retune(weapon(M).inputBuffer(4).build());
        assertThat(m.toString()).contains("waitingButton: 0\npressAge: 4\n");
        m.retune(Weapon.builder("w").opener(1, M).inputBuffer(4).build());
        assertThat(m.waitingButton()).isEqualTo(-1);
    }

    @Test
    void withNoNamesakeItIsEquip() {
        MeleeMachine equipped = swinging(COMBO, 5);
        equipped.equip(Fixtures.AXE);
        assertThat(bytes(retuned(COMBO, 5, Fixtures.AXE))).isEqualTo(bytes(equipped));
    }

    @Test
    void inIdleTheLastMoveAndTheTimeSinceItStay() {
        MeleeMachine m = swinging(COMBO, 15);
        m.press();
        m.advance(12 + 3);
        m.retune(COMBO.scaled("fast", 2));
        assertThat(List.of(place(m), m.move())).containsExactly("IDLE 3", Move.of("next", 2, 1, 3));
    }

    @ParameterizedTest
    @CsvSource({"next, next", "other, m"})
    void hasteFromAHitKeepsTheChainThatTheHitEarnedIfItIsStillThere(String followUp, String running) {
        Weapon patched = weapon(M)
                .chain(M, 1, Fixtures.THRUST, 0, 1)
                .chainOnHit(M, 0, Move.of(followUp, 1, 1, 1), 10, 12)
                .build();
        MeleeMachine m = swinging(weapon(M).chainOnHit(M, 0, NEXT, 10, 12).build(), 10);
        m.addListener(ATTACK, onUpdate(machine -> {
            machine.tryHit(7);
            machine.retune(patched);
        }));
        m.press();
        m.advance(5);
        assertThat(m.move().name()).isEqualTo(running);
    }

    @Test
    void fromAPhasesLastSliceThePhaseStillEndsEvenIfItIsNowEndless() {
        for (long windup : List.of(20L, FOREVER)) {
            MeleeMachine m = swinging(COMBO, 0);
            m.addListener(WINDUP, onUpdate(machine -> machine.retune(m(move -> move.windup(windup)))));
            m.advance(10);
            assertThat(place(m)).isEqualTo("ATTACK 0");
        }
    }

    @Test
    void fromTheStartOfAnEmptyWindupTheNewWindupRunsWhole() {
        MeleeMachine m = new MeleeMachine(m(move -> move.windup(0)));
        m.addListener(WINDUP, onEnter(machine -> machine.retune(COMBO)));
        m.press();
        assertThat(place(m)).isEqualTo("WINDUP 0");
    }

    private static long anySize(Random random) {
        return random.nextLong() >>> (random.nextBoolean() ? 1 : random.nextInt(1, 64));
    }
}
