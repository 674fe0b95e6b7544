package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.AXE;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code reset}, as for a respawn. */
class ResetTest {
    @Test
    void itEndsTheMoveSwapsAndClearsThePressTheStunAndTheFreeze() {
        MeleeMachine m = swinging(
                weapon(HEAVY.toBuilder().window("armour", 0, 200).build()).build(), 150);
        Log log = Log.of(m);
        m.equip(AXE);
        m.press();
        m.setStun(50);
        m.freeze(50);
        m.reset();
        assertThat(log.events)
                .containsExactly(
                        "close armour", "exit WINDUP to IDLE INTERRUPTED", "enter IDLE from WINDUP INTERRUPTED");
        assertThat(log.dropped).containsExactly("0 CLEARED");
        assertThat(m).hasToString(new MeleeMachine(AXE).toString().replace("clock: 0", "clock: 150"));
    }

    @Test
    void atRestItIsSilentAndKeepsTheGate() {
        MeleeMachine m = new MeleeMachine(weapon(M).opener(1, THRUST).build());
        m.press(1);
        m.advance(100);
        m.setGate((asking, move) -> false);
        Log log = Log.of(m);
        m.reset();
        assertThat(List.of(m.move(), m.elapsed(), m.clock())).containsExactly(M, 0L, 100L);
        m.press();
        assertThat(log.events).isEmpty();
    }

    @Test
    void fromAListenerItWaitsForTheOtherListeners() {
        MeleeMachine m = swinging(Weapon.of(M), 0);
        m.addListener(MeleeState.ATTACK, onEnter(MeleeMachine::reset));
        Log log = Log.of(m);
        m.advance(11);
        assertThat(log.entries).containsExactly("10 ATTACK m TIMER", "10 IDLE m INTERRUPTED");
    }

    @Test
    void theGateMayNotCallIt() {
        MeleeMachine m = new MeleeMachine(Weapon.of(M));
        m.setGate((asking, move) -> {
            asking.reset();
            return true;
        });
        assertThatIllegalStateException()
                .isThrownBy(m::press)
                .withMessage("reset cannot be called from this machine's gate, which may only query it");
    }
}
