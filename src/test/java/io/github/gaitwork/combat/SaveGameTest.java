package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.onEnter;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveGameTest {
    private static final Weapon PLAIN = weapon(M).build();

    private static MeleeMachine loaded(MeleeMachine saved, Weapon... weapons) {
        MeleeMachine m = new MeleeMachine(Fixtures.SWORD);
        m.restoreLenient(ByteBuffer.wrap(bytes(saved)), List.of(weapons));
        return m;
    }

    @Test
    void aPressOlderThanThePatchedBufferIsNoObstacle() {
        MeleeMachine m = new MeleeMachine(PLAIN);
        m.interrupt(20);
        m.press();
        m.advance(6);
        Weapon patched = weapon(M).inputBuffer(4).build();
        MeleeMachine loaded = loaded(m, patched);
        assertThat(List.of(loaded.stunLeft(), loaded.waitingButton())).containsExactly(14L, -1);
    }

    @ParameterizedTest
    @CsvSource({"4, 15, ATTACK, 3", "3, 15, COOLDOWN, 0", "1, 0, IDLE, 0"})
    void aPhaseThatIsNowTooShortHasEnded(long attack, long cooldown, MeleeState state, long elapsed) {
        MeleeMachine saved = swinging(PLAIN, 13);
        saved.tryHit(7);
        MeleeMachine m = loaded(saved, m(move -> move.attack(attack).cooldown(cooldown)));
        assertThat(List.of(m.state(), m.elapsed(), m.tryHit(7))).containsExactly(state, elapsed, false);
    }

    @Test
    void aMoveThatIsGoneBecomesIdleWithThePendingWeaponInHand() {
        MeleeMachine saved = swinging(PLAIN, 13);
        saved.equip(Fixtures.AXE);
        MeleeMachine m = loaded(saved, weapon(Fixtures.SLASH).build(), Fixtures.AXE);
        assertThat(List.of(m.state(), m.elapsed(), m.weapon(), m.move()))
                .containsExactly(IDLE, 0L, Fixtures.AXE, Fixtures.THRUST);
    }

    @Test
    void timeAtRestStaysThoughTheLastMoveIsGone() {
        assertThat(loaded(swinging(PLAIN, 37), weapon(Fixtures.SLASH).build()).elapsed())
                .isEqualTo(7);
    }

    @Test
    void aPendingWeaponThatIsGoneIsCalledOffButTheOneInHandIsNeeded() {
        MeleeMachine saved = swinging(PLAIN, 13);
        saved.equip(Fixtures.AXE);
        assertThat(bytes(loaded(saved, PLAIN))).isEqualTo(bytes(swinging(PLAIN, 13)));
        assertRefused(() -> loaded(saved, Fixtures.AXE), "melee snapshot needs weapon \"w\", but weapons is [\"axe\"]");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 4})
    void aChargeIsLetGoWithTheShareThatItHad(long freeze) {
        MeleeMachine saved = swinging(m(move -> move.maxCharge(20)), 15);
        saved.freeze(freeze);
        MeleeMachine m = loaded(saved, m(move -> move.windup(30).maxCharge(20)));
        assertThat(List.of(m.state(), m.elapsed(), m.charge())).containsExactly(ATTACK, 0L, 0.25f);
    }

    @Test
    void restoreLenientIsRefusedInAListener() {
        MeleeMachine m = new MeleeMachine(PLAIN);
        ByteBuffer saved = ByteBuffer.wrap(bytes(m));
        m.addListener(onEnter(machine -> machine.restoreLenient(saved, List.of(PLAIN))));
        assertThatIllegalStateException()
                .isThrownBy(m::press)
                .withMessage("restoreLenient cannot be called from one of this machine's listeners");
    }
}
