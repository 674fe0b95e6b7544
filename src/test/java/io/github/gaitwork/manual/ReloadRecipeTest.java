package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Weapon data is reloaded in the windup of a sword. */
class ReloadRecipeTest {
    private final Map<String, Weapon> before = weapons("slash", 10);
    private final Knight knight = new Knight(1, 800, Body.FLOOR);
    private final MeleeMachine melee = knight.melee;

    ReloadRecipeTest() {
        melee.equip(before.get("sword"));
        melee.press();
        melee.advance(5);
    }

    private static Map<String, Weapon> weapons(String swordMove, long windup) {
        return Map.of(
                "sword",
                Weapon.builder("sword")
                        .opener(0, Move.of(swordMove, windup, 3, 9))
                        .build(),
                "axe",
                Weapon.of(Move.of("axe", 2 * windup, 3, 9)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sword", "axe"})
    void theSwingTakesTheNewNumbersAndTheChosenWeaponIsReloadedToo(String choice) {
        melee.equip(before.get(choice));
        Map<String, Weapon> after = weapons("slash", 20);
        knight.holdWeapon(after, choice);
        assertThat(melee.timeLeft()).isEqualTo(10);
        melee.advance(100);
        assertThat(melee.weapon()).isSameAs(after.get(choice));
    }

    @Test
    void renamingTheRunningMoveDoesNotCallTheSwapOff() {
        melee.equip(before.get("axe"));
        Map<String, Weapon> after = weapons("cut", 20);
        knight.holdWeapon(after, "axe");
        melee.advance(100);
        assertThat(melee.weapon()).isSameAs(after.get("axe"));
    }
}
