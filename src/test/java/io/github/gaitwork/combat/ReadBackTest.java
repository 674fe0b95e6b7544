package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.M;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReadBackTest {
    private static final Move FLURRY = Move.builder("flurry")
            .windup(5)
            .attack(2, 5, 2)
            .cooldown(6)
            .maxCharge(9)
            .maxTargets(4)
            .window("sound", 12, 13)
            .cancelWindow(14, 20)
            .window("armour", 0, 7)
            .cancelWindow(1, 2)
            .window("sound", 5, 6)
            .build();
    private static final Weapon WEAPON = Weapon.builder("w")
            .allowAlternatives()
            .inputBuffer(8)
            .opener(4, M)
            .opener(4, Fixtures.SLASH)
            .chainOnHit(M, 2, FLURRY, 10, 30)
            .chain(M, 2, M, 15, 30)
            .build();

    @Test
    void aMoveReportsItsWindowsInMoveTime() {
        assertThat(FLURRY.hitWindows()).containsExactly(new MoveWindow(5, 7), new MoveWindow(12, 14));
        assertThat(FLURRY.cancelWindows()).containsExactly(new MoveWindow(14, 20), new MoveWindow(1, 2));
        assertThat(FLURRY.windows("sound")).containsExactly(new MoveWindow(5, 6), new MoveWindow(12, 13));
        assertThat(FLURRY.windows("")).isEmpty();
        assertThat(FLURRY.windowNames()).containsExactly("sound", "armour");
        assertThat(List.of(FLURRY.maxTargets(), FLURRY.maxCharge())).containsExactly(4, 9L);
    }

    @Test
    void namedWindowsArePartOfAMovesValue() {
        assertThat(FLURRY.toBuilder().build()).isEqualTo(FLURRY);
        assertThat(FLURRY.toBuilder().attack(2, 5, 2).build().timeline)
                .isEqualTo(FLURRY.timeline)
                .hasSameHashCodeAs(FLURRY.timeline);
        assertThat(M.toBuilder().window("a", 1, 2).build())
                .isNotEqualTo(M)
                .isNotEqualTo(M.toBuilder().window("b", 1, 2).build());
    }

    @Test
    void aWeaponReportsItsMovesButtonsAndChainsInOrder() {
        assertThat(WEAPON.moves()).containsExactly(M, Fixtures.SLASH, FLURRY);
        assertThat(WEAPON.buttons()).containsExactly(2, 4);
        assertThat(WEAPON.openers(4)).containsExactly(M, Fixtures.SLASH);
        assertThat(WEAPON.openers(2)).isEmpty();
        assertThat(WEAPON.chains(FLURRY)).isEmpty();
        assertThat(WEAPON.inputBuffer()).isEqualTo(8);
        assertThat(WEAPON.chains(M))
                .map(chain -> List.of(chain.from(), chain.button(), chain.to(), chain.window(), chain.onHit()))
                .containsExactly(
                        List.of(M, 2, FLURRY, new MoveWindow(10, 30), true),
                        List.of(M, 2, M, new MoveWindow(15, 30), false));
        assertRefused(() -> WEAPON.openers(-1), "button must be at least 0, but is -1");
    }

    @Test
    void aChainIsAValue() {
        MoveChain chain = WEAPON.chains(M).get(0);
        MoveWindow window = chain.window();
        MoveChain same = WEAPON.scaled("same", 1).chains(M).get(0);
        assertThat(chain)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .doesNotHaveSameHashCodeAs(WEAPON.chains(M).get(1))
                .isNotIn(
                        new MoveChain(FLURRY, 2, FLURRY, window, true),
                        new MoveChain(M, 3, FLURRY, window, true),
                        new MoveChain(M, 2, M, window, true),
                        new MoveChain(M, 2, FLURRY, new MoveWindow(10, 29), true),
                        new MoveChain(M, 2, FLURRY, window, false));
        assertThat(WEAPON.chains(M))
                .map(MoveChain::toString)
                .containsExactly(
                        "\"m\" to \"flurry\" on button 2 in [10, 30) after a hit",
                        "\"m\" to \"m\" on button 2 in [15, 30)");
    }

    @Test
    void noListCanChangeItsOwner() {
        for (List<?> list : List.of(
                FLURRY.hitWindows(),
                FLURRY.cancelWindows(),
                FLURRY.windows("sound"),
                FLURRY.windowNames(),
                WEAPON.moves(),
                WEAPON.buttons(),
                WEAPON.openers(4),
                WEAPON.chains(M))) {
            assertThatThrownBy(() -> list.set(0, null)).isInstanceOf(UnsupportedOperationException.class);
        }
    }
}
