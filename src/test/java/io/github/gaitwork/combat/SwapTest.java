package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens while an {@code equip} is pending. The move is 10 / 5 / 15, and a press waits for 8. */
class SwapTest {
    private static final Move GUARD = Move.of("guard", 0, FOREVER, 0);
    private static final Move ROLL = Move.of("roll", 0, 4, 2);
    private static final Move CHOP = Move.of("chop", 3, 3, 3);
    private static final Weapon SWORD = weapon(M)
            .opener(1, GUARD)
            .chain(M, 0, M)
            .chain(M, 1, GUARD)
            .chain(GUARD, 2, ROLL, 0, FOREVER)
            .build();
    private static final Weapon AXE = Weapon.builder("axe").opener(3, CHOP).build();

    @Test
    void aGuardCanStillRollAndTheSwapFollows() {
        MeleeMachine m = new MeleeMachine(SWORD);
        m.press(1);
        m.equip(AXE);
        m.press(2);
        assertThat(List.of(m.move(), m.weapon())).containsExactly(ROLL, SWORD);
        m.advance(6);
        assertThat(m.weapon()).isSameAs(AXE);
    }

    @Test
    void aMasherGetsOneMoreMoveAndThenTheSwap() {
        MeleeMachine m = swinging(SWORD, 5);
        m.equip(AXE);
        while (m.weapon() == SWORD && m.clock() < 200) {
            m.press();
            m.advance(1);
        }
        assertThat(m.clock()).isEqualTo(15 + 30);
    }

    @Test
    void anEndlessMoveThatBeginsMeanwhileKeepsItsChains() {
        MeleeMachine m = swinging(SWORD, 15);
        m.equip(AXE);
        m.press(1);
        m.press(2);
        assertThat(m.move()).isEqualTo(ROLL);
    }

    @Test
    void callingTheSwapOffGivesTheChainsBack() {
        MeleeMachine m = swinging(SWORD, 15);
        m.equip(AXE);
        m.press();
        m.advance(15);
        m.press(1);
        assertThat(m.move()).isEqualTo(M);
        m.equip(SWORD);
        assertThat(m.move()).isEqualTo(GUARD);
    }

    @ParameterizedTest
    @CsvSource({"21, IDLE", "22, WINDUP"})
    void aPressForTheNextWeaponAgesByTheBufferOfTheOneInHand(long pressedAt, MeleeState atTheSwap) {
        MeleeMachine m = swinging(SWORD, pressedAt);
        m.equip(AXE);
        m.press(3);
        m.advance(30 - pressedAt);
        assertThat(m.state()).isEqualTo(atTheSwap);
    }

    @Test
    void aPressIsClearedWhenTheSwapOrCallingItOffLeavesItNoUse() {
        MeleeMachine m = swinging(SWORD, 25);
        Log log = Log.of(m);
        m.equip(AXE);
        m.press(3);
        m.equip(SWORD);
        assertThat(log.dropped).containsExactly("3 CLEARED");
        m.press(2);
        m.equip(AXE);
        m.press(4);
        assertThat(m.waitingButton()).isEqualTo(2);
        m.advance(5);
        assertThat(log.dropped).containsExactly("3 CLEARED", "4 UNUSED_BUTTON", "2 CLEARED");
    }
}
