package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.H;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.ROLL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.PressFailure;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The listener and the table of "Why a press did nothing" in docs/combat.md, and the warnings in the listener's Javadoc. */
class DroppedPressManualTest extends Duelling {
    private final MeleeMachine melee = hero.melee;
    private final List<String> overlay = new ArrayList<>();

    DroppedPressManualTest() {
        melee.addListener(new MeleeListener() {
            @Override
            public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
                overlay.add("button " + button + ": " + why);
            }
        });
    }

    @Test
    void aButtonWithNoMoveIsUnused() {
        melee.press(9);
        assertThat(overlay).containsExactly("button 9: UNUSED_BUTTON");
    }

    @Test
    void aHitClearsAPressAndItsStunOutlastsTheNext() {
        play(2, L, 0);
        play(1, H, 0);
        strikeHero();
        play(30, L, 0);
        assertThat(overlay).containsExactly("button 1: CLEARED", "button 0: STUNNED");
    }

    @Test
    void aSlashThatMissedOpensNoComboAndHasNoneForTheHeavyButton() {
        play(1, L, ROLL);
        play(10, H, 0);
        play(12, L, 0);
        assertThat(overlay).containsExactly("button 1: BUSY", "button 0: NO_HIT");
    }

    @Test
    void aTiredMasherIsRefusedOnlyAfterTheLastPress() {
        hero.stamina = 0;
        for (int tick = 0; tick < 6; tick++) {
            play(1, tick % 2 * H, 0);
        }
        play(10, 0, 0);
        assertThat(overlay).containsExactly("button 1: REPLACED", "button 1: REPLACED", "button 1: REFUSED");
    }

    @ParameterizedTest
    @ValueSource(ints = {Pad.LIGHT, 9})
    void pressingAgainWhenReplacedOrUnusedLoopsUntilItThrows(int pressed) {
        play(1, H, 0);
        melee.press(Pad.LIGHT);
        melee.addListener(new MeleeListener() {
            @Override
            public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
                m.press(button);
            }
        });
        assertThatIllegalStateException().isThrownBy(() -> melee.press(pressed));
    }
}
