package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.AXE;
import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.combo;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The input buffer, chains, cancels and changes of weapon. */
class PressTest {
    private static final Weapon ON_HIT =
            combo(10).opener(1, HEAVY).chainOnHit(SLASH, 0, THRUST, 100, 130).build();

    @ParameterizedTest
    @CsvSource({"249, IDLE", "250, WINDUP"})
    void aPressWaitsForTheWholeBufferAndNoLonger(long pressedAt, MeleeState expected) {
        MeleeMachine m = swinging(combo(50).build(), pressedAt);
        m.press();
        m.advance(310 - pressedAt);
        assertThat(m.state()).isEqualTo(expected);
        assertThat(m.elapsed()).isEqualTo(10);
    }

    @Test
    void aPressDuringAStunFiresAsItEnds() {
        MeleeMachine m = new MeleeMachine(combo(FOREVER).build());
        Log log = Log.of(m);
        m.interrupt(40);
        m.press();
        m.advance(50);
        assertThat(log.entries).containsExactly("40 WINDUP slash STARTED");
    }

    @Test
    void theLatestPressWinsButAnUnusedButtonIsNoPress() {
        MeleeMachine m = swinging(combo(100).opener(1, THRUST).build(), 250);
        m.press(0);
        m.press(1);
        m.press(2);
        m.advance(50);
        assertThat(m.move()).isSameAs(THRUST);
    }

    @ParameterizedTest
    @CsvSource({"149, slash", "150, thrust", "199, thrust", "200, heavy", "249, heavy", "250, slash"})
    void chainWindowsAreHalfOpen(long pressedAt, String expected) {
        MeleeMachine m = swinging(
                combo(0).chain(SLASH, 0, THRUST, 150, 200)
                        .chain(SLASH, 0, HEAVY, 200, 250)
                        .build(),
                pressedAt);
        m.press();
        assertThat(m.move().name()).isEqualTo(expected);
    }

    @Test
    void aWindowAtTheLargestTimeOpensWhenAnEndlessPhaseHasEnded() {
        Move move = Move.of("m", FOREVER, FOREVER, FOREVER);
        MeleeMachine m = swinging(
                Weapon.builder("w")
                        .opener(0, move)
                        .chain(move, 0, THRUST, FOREVER, FOREVER)
                        .build(),
                1_000);
        m.press();
        assertThat(m.move()).isSameAs(move);
        m.request(ATTACK);
        assertThat(m.move()).isSameAs(THRUST);
    }

    @Test
    void aMissOpensNoChainOnHitNorDoesAHitOfTheLastSwing() {
        MeleeMachine m = swinging(ON_HIT, 110);
        assertThat(m.tryHit(7)).isTrue();
        m.advance(190);
        m.press();
        m.advance(110);
        m.press();
        m.advance(5);
        assertThat(m.move()).isSameAs(SLASH);
    }

    @Test
    void aChainOnHitWaitsForTheNextAdvanceSoTheWholeCrowdIsHit() {
        MeleeMachine m = swinging(ON_HIT, 110);
        m.press();
        assertThat(m.tryHit(7)).isTrue();
        m.release();
        assertThat(m.tryHit(8)).isTrue();
        m.advance(0);
        assertThat(m.move()).isSameAs(THRUST);
    }

    @ParameterizedTest
    @CsvSource({"0, 150", "20, 170"})
    void aLagSpikeDoesNotDropAChainOnHit(long hitStop, long chainedAt) {
        // The slice from 105 to 150 outlasts both the buffer and the window.
        MeleeMachine m = hitting(ON_HIT, hitStop);
        Log log = Log.of(m);
        m.advance(66);
        assertThat(log.entries).startsWith("150 COOLDOWN slash TIMER", chainedAt + " WINDUP thrust CHAINED");
    }

    @Test
    void aChainOnHitIsNotLostWhenItsSliceEndsTheMove() {
        Move move = Move.of("m", 100, 50, 0);
        Weapon weapon = Weapon.builder("w")
                .opener(0, move)
                .chainOnHit(move, 0, THRUST, 100, 150)
                .build();
        MeleeMachine m = hitting(weapon, 20);
        m.advance(50);
        MeleeMachine copy = restored(bytes(m), weapon);
        Log log = Log.of(copy);
        copy.advance(15);
        assertThat(log.entries).containsExactly("170 WINDUP thrust CHAINED");
    }

    @Test
    void aHitBeforeTheWindowChainsAsItOpensEvenWithinOneStep() {
        MeleeMachine m =
                hitting(combo(20).chainOnHit(SLASH, 0, THRUST, 120, 130).build(), 0);
        Log log = Log.of(m);
        m.advance(30);
        assertThat(log.entries).containsExactly("120 WINDUP thrust CHAINED");
    }

    @Test
    void aRequestThatEndsTheMoveGivesUpItsEarnedChain() {
        assertThat(afterHitStop(m -> m.request(IDLE))).isEqualTo("slash");
        MeleeMachine m = hitting(ON_HIT, 20);
        m.advance(50);
        m.request(IDLE);
        m.advance(20);
        assertThat(m.ready()).as("the press outlived its buffer").isTrue();
    }

    @Test
    void mashingOrSwappingDuringHitStopKeepsAnEarnedChainButAnotherButtonGivesItUp() {
        assertThat(afterHitStop(MeleeMachine::press)).isEqualTo("thrust");
        assertThat(afterHitStop(m -> m.press(1))).isEqualTo("slash");
        assertThat(afterHitStop(m -> m.equip(AXE))).isEqualTo("thrust");
    }

    @ParameterizedTest
    @CsvSource({"0, true", "99, true", "100, false", "199, false", "200, true", "249, true", "250, false", "300, false"
    })
    void aCancelWindowAddsToTheWindup(long time, boolean cancellable) {
        MeleeMachine m =
                swinging(Weapon.of(SLASH.toBuilder().cancelWindow(200, 250).build()), time);
        Log log = Log.of(m);
        assertThat(m.canCancel()).isEqualTo(cancellable);
        m.cancel();
        assertThat(log.entries).isEqualTo(cancellable ? List.of(time + " IDLE slash CANCELLED") : List.of());
    }

    @Test
    void anUncancellableOrFrozenWindupCannotBeCancelled() {
        assertThat(swinging(Weapon.of(SLASH.toBuilder().uncancellable().build()), 10)
                        .canCancel())
                .isFalse();
        MeleeMachine frozen = swinging(SWORD, 10);
        frozen.freeze(1);
        assertThat(frozen.canCancel()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"50, IDLE", "120, WINDUP"})
    void onlyACancelThatWorksDropsTheWaitingPress(long time, MeleeState at310) {
        MeleeMachine m = swinging(combo(1_000).build(), time);
        m.press();
        m.cancel();
        m.advance(310 - time);
        assertThat(m.state()).isEqualTo(at310);
    }

    @Test
    void equippingOnEveryTickKeepsTheLastMoveButANewWeaponShowsItsOpener() {
        MeleeMachine m = new MeleeMachine(ON_HIT);
        m.press(1);
        m.cancel();
        m.equip(ON_HIT);
        assertThat(m.move()).isSameAs(HEAVY);
        m.equip(AXE);
        assertThat(m.move()).isSameAs(THRUST);
    }

    /** At 105 with button 0 pressed again, and a target in reach. */
    private static MeleeMachine hitting(Weapon weapon, long hitStop) {
        MeleeMachine m = swinging(weapon, 105);
        m.addListener(ATTACK, onUpdate(machine -> {
            if (machine.tryHit(7)) {
                machine.freeze(hitStop);
            }
        }));
        m.press();
        return m;
    }

    private static String afterHitStop(Consumer<MeleeMachine> during) {
        MeleeMachine m = hitting(ON_HIT, 20);
        m.advance(50);
        during.accept(m);
        m.advance(20);
        return m.move().name();
    }
}
