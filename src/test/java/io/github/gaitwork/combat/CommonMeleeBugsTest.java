package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.AXE;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.combo;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kinds of bug that players meet in melee combat. The slash is 100 / 50 / 150. */
class CommonMeleeBugsTest {
    @Test
    void aPhaseDoesNotRunOneTickLong() {
        MeleeMachine m = swinging(SWORD, 99);
        assertThat(m.state()).isEqualTo(WINDUP);
        m.advance(1);
        assertThat(m.state()).isEqualTo(ATTACK);
        m.advance(50);
        assertThat(m.state()).isEqualTo(COOLDOWN);
        m.advance(150);
        assertThat(m.state()).isEqualTo(IDLE);
    }

    @Test
    void aLagSpikeDoesNotSkipTheHitWindow() {
        MeleeMachine m = swinging(SWORD, 90);
        Log log = Log.of(m);
        m.advance(200);
        assertThat(log.slices).containsExactly("WINDUP 90-100", "ATTACK 0-50", "COOLDOWN 0-140");
        assertThat(m.state()).isEqualTo(COOLDOWN);
        assertThat(m.timeLeft()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 30, 9_990})
    void attackRateDoesNotDependOnFrameRate(long step) {
        MeleeMachine m = new MeleeMachine(Weapon.of(Move.of("jab", 30, 20, 50)));
        Log attacks = new Log();
        m.addListener(ATTACK, attacks);
        m.addListener(IDLE, onEnter(MeleeMachine::press));
        m.press();
        while (m.clock() < 9_990) {
            m.advance(step);
        }
        assertThat(attacks.entries).hasSize(100);
    }

    @Test
    void oneSwingDoesNotHitATargetTwiceButTheNextHitsItAgain() {
        MeleeMachine m = swinging(SWORD, 100);
        assertThat(List.of(m.tryHit(7), m.tryHit(7), m.tryHit(8), m.tryHit(7)))
                .containsExactly(true, false, true, false);
        m.advance(200);
        m.press();
        m.advance(100);
        assertThat(m.tryHit(7)).isTrue();
    }

    @Test
    void theHitboxDoesNotLingerIntoTheCooldown() {
        assertThat(swinging(SWORD, 149).tryHit(7)).isTrue();
        assertThat(swinging(SWORD, 150).tryHit(7)).isFalse();
    }

    @Test
    void aStaggeredFighterDoesNotKeepALiveHitbox() {
        MeleeMachine m = swinging(SWORD, 120);
        Log log = Log.of(m);
        m.interrupt(40);
        assertThat(m.tryHit(7)).isFalse();
        m.advance(39);
        assertThat(m.ready()).isFalse();
        m.advance(1);
        assertThat(m.ready()).isTrue();
        assertThat(log.events).containsExactly("exit ATTACK to IDLE INTERRUPTED", "enter IDLE from ATTACK INTERRUPTED");
    }

    @Test
    void swappingWeaponsDoesNotSkipTheCooldown() {
        MeleeMachine m = swinging(Fixtures.combo(140).build(), 160);
        Log log = Log.of(m);
        m.equip(AXE);
        m.press();
        m.advance(140);
        assertThat(log.entries).containsExactly("300 IDLE thrust TIMER", "300 WINDUP thrust STARTED");
    }

    @Test
    void aPressFromBeforeAStaggerDoesNotSwingAfterIt() {
        MeleeMachine m = swinging(combo(1_000).build(), 0);
        Log log = Log.of(m);
        m.press();
        m.interrupt(0);
        m.advance(1_000);
        assertThat(log.entries).containsExactly("0 IDLE slash INTERRUPTED");
    }

    @Test
    void hitStopDoesNotEatTheComboInput() {
        MeleeMachine m = swinging(combo(50).chain(SLASH, 0, THRUST, 150, 300).build(), 120);
        Log log = Log.of(m);
        m.freeze(200);
        m.press();
        m.advance(235);
        assertThat(log.entries).containsExactly("350 COOLDOWN slash TIMER", "350 WINDUP thrust CHAINED");
    }

    @Test
    void aCommandFromOneListenerDoesNotReorderEventsForAnother() {
        MeleeMachine m = swinging(SWORD, 0);
        Log before = Log.of(m);
        m.addListener(ATTACK, onEnter(machine -> machine.interrupt(0)));
        Log after = Log.of(m);
        m.advance(120);
        assertThat(after.events)
                .isEqualTo(before.events)
                .containsExactly(
                        "exit WINDUP to ATTACK TIMER",
                        "enter ATTACK from WINDUP TIMER",
                        "exit ATTACK to IDLE INTERRUPTED",
                        "enter IDLE from ATTACK INTERRUPTED");
    }

    @Test
    void anEmptyPhaseCostsNoTickAndDividesNothingByZero() {
        MeleeMachine m = new MeleeMachine(Weapon.of(Move.of("flick", 0, 1, 0)));
        List<Float> progress = new ArrayList<>();
        m.addListener(onEnter(machine -> progress.add(machine.progress())));
        m.press();
        assertThat(m.state()).isEqualTo(ATTACK);
        m.advance(1);
        assertThat(m.state()).isEqualTo(IDLE);
        assertThat(progress).containsExactly(1f, 0f, 1f, 0f);
    }

    @Test
    void aRollbackDoesNotRememberAHitThatItUndid() {
        MeleeMachine m = swinging(SWORD, 110);
        byte[] before = bytes(m);
        assertThat(m.tryHit(7)).isTrue();
        m.restore(ByteBuffer.wrap(before), List.of(SWORD));
        assertThat(m.tryHit(7)).isTrue();
    }

    @Test
    void aRollbackDoesNotForgetWhoWasHit() {
        MeleeMachine m = swinging(SWORD, 110);
        assertThat(m.tryHit(7)).isTrue();
        assertThat(restored(bytes(m), SWORD).tryHit(7)).isFalse();
    }

    @Test
    void hitStopOnTheFirstTargetDoesNotSpareTheSecond() {
        MeleeMachine m = swinging(SWORD, 110);
        assertThat(m.tryHit(7)).isTrue();
        m.freeze(9);
        assertThat(m.tryHit(8)).isTrue();
    }

    @Test
    void aTwoHitMoveHitsNeitherOnceNorOnEveryTick() {
        MeleeMachine m =
                swinging(Weapon.of(Move.builder("double").attack(2, 5, 2).build()), 0);
        List<Long> hits = new ArrayList<>();
        for (; m.clock() < 12; m.advance(1)) {
            if (m.tryHit(7)) {
                hits.add(m.clock());
            }
        }
        assertThat(hits).containsExactly(0L, 7L);
    }

    @Test
    void aReleasedChargeDoesNotLoseItsPower() {
        MeleeMachine m = swinging(Weapon.of(HEAVY), 150);
        assertThat(m.state()).isEqualTo(WINDUP);
        m.release();
        assertThat(m.state()).isEqualTo(ATTACK);
        assertThat(m.charge()).isEqualTo(0.25f);
    }

    @Test
    void aLostReleaseDoesNotChargeForEver() {
        MeleeMachine m = swinging(Weapon.of(HEAVY), 0);
        Log log = Log.of(m);
        m.advance(320);
        assertThat(log.entries).containsExactly("300 ATTACK heavy TIMER");
        assertThat(m.charge()).isEqualTo(1);
    }

    @Test
    void hitStopDoesNotChangeFrameAdvantage() {
        Weapon jab = Weapon.of(Move.fromFrameData("jab", 4, 3, 7));
        MeleeMachine attacker = swinging(jab, 3);
        MeleeMachine defender = new MeleeMachine(jab);
        assertThat(attacker.tryHit(2)).isTrue();
        attacker.freeze(9);
        defender.freeze(9);
        defender.interrupt(9);
        assertThat(framesUntilReady(defender)).isEqualTo(18);
        assertThat(framesUntilReady(attacker)).isEqualTo(19);
    }

    private static int framesUntilReady(MeleeMachine m) {
        int frames = 0;
        for (; !m.ready(); frames++) {
            m.advance(1);
        }
        return frames;
    }
}
