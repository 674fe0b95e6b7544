package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.HEAVY;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.THRUST;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.combo;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeaponTest {
    @Test
    void aWeaponOfOneMoveTakesItsName() {
        assertThat(SWORD.name()).isEqualTo("slash");
        assertThat(swinging(SWORD, 0).move()).isSameAs(SLASH);
    }

    @Test
    void theFirstOpenerIsTheFirstAddedNotTheLowestButton() {
        Weapon weapon = Weapon.builder("w").opener(340, THRUST).opener(0, SLASH).build();
        MeleeMachine m = new MeleeMachine(weapon);
        assertThat(m.move()).isSameAs(THRUST);
        m.press(340);
        assertThat(m.state()).isEqualTo(WINDUP);
        assertThat(swinging(weapon, 0).move()).isSameAs(SLASH);
    }

    @Test
    void aBuiltWeaponIsSafeFromItsBuilder() {
        Weapon.Builder builder = combo(0);
        MeleeMachine m = swinging(builder.build(), 10);
        builder.chain(SLASH, 0, THRUST, 0, 300);
        m.press();
        assertThat(m.move()).isSameAs(SLASH);
    }

    @Test
    void buildRefusesNoOpener() {
        assertRefused(() -> Weapon.builder("w").build(), "weapon \"w\" has no opener");
    }

    @Test
    void buildRefusesAWindowOutsideItsMove() {
        assertRefused(
                () -> combo(0).chain(SLASH, 0, THRUST, 0, 301).build(),
                "chain window [0, 301) lies outside move \"slash\", which ends at 300");
    }

    @Test
    void buildRefusesDifferentMovesOfOneName() {
        Move impostor = SLASH.toBuilder().damage(2).build();
        String message = "two different moves are named \"slash\"";
        assertRefused(() -> combo(0).opener(1, impostor).build(), message);
        assertRefused(() -> combo(0).chain(SLASH, 0, impostor, 0, 1).build(), message);
        assertRefused(() -> combo(0).chain(impostor, 0, THRUST, 0, 1).build(), message);
    }

    @Test
    void equalMovesAreOneMove() {
        MeleeMachine m = swinging(
                combo(0).chain(Move.of("slash", 100, 50, 150), 0, THRUST, 0, 300)
                        .build(),
                10);
        m.press();
        assertThat(m.move()).isSameAs(THRUST);
    }

    @Test
    void buildRefusesMovesThatOnlyLeadToEachOther() {
        assertRefused(
                () -> combo(0).chain(THRUST, 0, HEAVY, 0, 1)
                        .chain(HEAVY, 0, THRUST, 0, 1)
                        .build(),
                "nothing leads to move \"thrust\" from an opener");
    }

    @Test
    void buildRefusesTwoAnswersToOnePress() {
        assertRefused(
                () -> combo(0).chain(SLASH, 0, THRUST, 100, 200)
                        .chainOnHit(SLASH, 0, HEAVY, 199, 300)
                        .build(),
                "two chains from \"slash\" answer button 0 at one time: to \"thrust\" in [100, 200) and to \"heavy\" in [199, 300)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> combo(0).chain(SLASH, 0, THRUST, 100, 200)
                        .chain(SLASH, 0, HEAVY, 0, 101)
                        .build());
    }

    @ParameterizedTest
    @CsvSource({"10, 15, 30", "20, 25, 40"})
    void aChainWithNoNumbersIsOpenThroughoutTheCooldownWhateverTheWindup(long windup, long opens, long closes) {
        Move cut = Move.of("cut", windup, 5, 15);
        Weapon.Builder plain = Fixtures.weapon(cut).chain(cut, 0, THRUST).chainOnHit(cut, 1, SLASH);
        Weapon.Builder numbered =
                Fixtures.weapon(cut).chain(cut, 0, THRUST, opens, closes).chainOnHit(cut, 1, SLASH, opens, closes);
        assertThat(plain.build().chains(cut)).isEqualTo(numbered.build().chains(cut));
    }

    @Test
    void aChainWithNoNumbersWaitsForTheEndOfAnEndlessAttack() {
        Move guard = Move.of("guard", 2, Long.MAX_VALUE, 5);
        MeleeMachine m =
                Fixtures.swinging(Fixtures.weapon(guard).chain(guard, 1, THRUST).build(), 1_000);
        m.press(1);
        assertThat(m.move()).isEqualTo(guard);
        m.request(MeleeState.COOLDOWN);
        assertThat(m.move()).isEqualTo(THRUST);
    }

    @Test
    void aChainWithNoNumbersNeedsACooldownThatMoveTimeCanReach() {
        Weapon.Builder builder = Fixtures.weapon(SLASH);
        assertRefused(
                () -> builder.chain(Move.of("cut", 3, 3, 0), 0, SLASH),
                "move \"cut\" has no cooldown, so a chain from it needs opens and closes");
        assertRefused(
                () -> builder.chainOnHit(Move.of("cut", Long.MAX_VALUE, 3, 3), 0, SLASH),
                "move \"cut\" has an endless windup, so a chain from it needs opens and closes");
        assertThatNullPointerException()
                .isThrownBy(() -> builder.chain(null, 0, SLASH))
                .withMessage("from");
        assertThat(builder.build().moves()).containsExactly(SLASH);
    }

    @Test
    void scalingChosenMovesLeavesTheOthersAndTheChainsFromThemAlone() {
        Move roll = Move.builder("roll")
                .attack(14)
                .cooldown(8)
                .window("invulnerable", 2, 14)
                .build();
        Weapon weapon = Fixtures.weapon(roll)
                .chain(roll, 1, SLASH)
                .chainOnHit(SLASH, 0, roll)
                .build();
        List<Move> asked = new ArrayList<>();
        Weapon hasted = weapon.scaled("hasted", 2, move -> asked.add(move) && !move.equals(roll));

        Move fast = Move.of("slash", 50, 25, 75);
        assertThat(asked).containsExactly(roll, SLASH);
        assertThat(hasted.moves()).containsExactly(roll, fast);
        assertThat(hasted.chains(roll)).containsExactly(new MoveChain(roll, 1, fast, new MoveWindow(14, 22), false));
        assertThat(hasted.chains(fast)).containsExactly(new MoveChain(fast, 0, roll, new MoveWindow(75, 150), true));
        assertThat(hasted.inputBuffer()).isEqualTo(8);
    }

    @Test
    void aMoveThatIsNotChosenCannotMakeASpeedTooLow() {
        Weapon weapon =
                Fixtures.weapon(Move.of("long", Long.MAX_VALUE - 9, 1, 1)).build();
        assertThat(weapon.scaled("slow", 0.5f, move -> false).moves()).isEqualTo(weapon.moves());
        assertThatNullPointerException()
                .isThrownBy(() -> weapon.scaled("slow", 2, null))
                .withMessage("which");
    }

    @Test
    void wrongArgumentsAreRefusedByNameAndChangeNothing() {
        Weapon.Builder builder = combo(0);
        assertRefused(() -> builder.opener(-1, THRUST), "button must be at least 0, but is -1");
        assertRefused(
                () -> builder.opener(0, THRUST), "button 0 already opens \"slash\", so it cannot open \"thrust\"");
        assertRefused(() -> builder.inputBuffer(-1), "inputBuffer must be at least 0, but is -1");
        assertRefused(
                () -> builder.chain(SLASH, -1, THRUST, 0, 1),
                "button must be at least 0, but is -1, in the chain from move \"slash\" to \"thrust\"");
        assertRefused(
                () -> builder.chain(SLASH, 0, THRUST, -1, 1),
                "opens must be at least 0, but is -1, in the chain from move \"slash\" to \"thrust\"");
        assertRefused(
                () -> builder.chainOnHit(SLASH, 0, THRUST, 9, 9),
                "closes must be at least 10, but is 9, in the chain from move \"slash\" to \"thrust\"");
        assertThatNullPointerException()
                .isThrownBy(() -> builder.opener(1, null))
                .withMessage("move");
        assertThatNullPointerException()
                .isThrownBy(() -> builder.chain(null, 0, THRUST, 0, 1))
                .withMessage("from");
        assertThatNullPointerException()
                .isThrownBy(() -> builder.chain(SLASH, 0, null, 0, 1))
                .withMessage("to");
        assertThatNullPointerException().isThrownBy(() -> Weapon.of(null)).withMessage("move");
        assertThat(builder.build().moves()).containsExactly(SLASH);
    }

    @Test
    void scalingDividesEveryTimeAndKeepsTheRest() {
        Move move = Move.builder("m")
                .windup(100)
                .attack(20, 10, 20)
                .cooldown(150)
                .maxCharge(200)
                .cancelWindow(200, 260)
                .uncancellable()
                .damage(3)
                .maxTargets(2)
                .build();
        Weapon fast = Weapon.builder("w")
                .opener(0, move)
                .chain(move, 1, THRUST, 160, 240)
                .inputBuffer(40)
                .comboTimeout(30)
                .build()
                .scaled("fast", 2);
        assertThat(fast.name()).isEqualTo("fast");
        assertThat(List.of(fast.inputBuffer(), fast.comboTimeout())).containsExactly(40L, 30L);
        assertThat(fast.chainsFrom(fast.firstOpener()))
                .containsExactly(new MoveChain(
                        Move.builder("m")
                                .windup(50)
                                .attack(10, 5, 10)
                                .cooldown(75)
                                .maxCharge(100)
                                .cancelWindow(100, 130)
                                .uncancellable()
                                .damage(3)
                                .maxTargets(2)
                                .build(),
                        1,
                        Move.of("thrust", 10, 5, 15),
                        new MoveWindow(80, 120),
                        false));
    }

    @Test
    void roundingDoesNotPartAWindowFromThePhaseItBeganWith() {
        // Rounded one by one, three phases of 5 would last 3 each, and the window would be [5, 8).
        Move move = Move.of("m", 5, 5, 5);
        Weapon fast = Weapon.builder("w")
                .opener(0, move)
                .chain(move, 0, move, 10, 15)
                .build()
                .scaled("fast", 2);
        assertThat(fast.firstOpener()).isEqualTo(Move.of("m", 3, 2, 3));
        assertThat(fast.chainsFrom(fast.firstOpener())[0].window()).isEqualTo(new MoveWindow(5, 8));
    }

    @Test
    void noSpeedMakesAHitWindowVanish() {
        Move move = Move.builder("m").attack(2, 5, 2, 0, 2).maxCharge(3).build();
        assertThat(Weapon.of(move).scaled("blur", Float.MAX_VALUE).firstOpener())
                .isEqualTo(Move.builder("m").attack(1, 1, 1, 0, 1).maxCharge(1).build());
    }

    @Test
    void endlessPhasesStayEndlessAndTheOnesAfterThemScale() {
        Move move = Move.builder("m")
                .windup(FOREVER)
                .attack(20, 10, FOREVER)
                .cooldown(150)
                .build();
        assertThat(Weapon.of(move).scaled("fast", 2).firstOpener())
                .isEqualTo(Move.builder("m")
                        .windup(FOREVER)
                        .attack(10, 5, FOREVER)
                        .cooldown(75)
                        .build());
    }

    @Test
    void speedOneChangesNoTimeHoweverLarge() {
        Move move = Move.of("m", (1L << 60) + 1, 1, FOREVER - 1);
        assertThat(Weapon.of(move).scaled("same", 1).firstOpener()).isEqualTo(move);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -1, Float.NaN, Float.POSITIVE_INFINITY})
    void aWrongSpeedIsRefused(float speed) {
        assertRefused(() -> SWORD.scaled("w", speed), "speed must be finite and above 0, but is " + speed);
    }

    @Test
    void aSpeedThatWouldMakeAPhaseEndlessIsRefused() {
        assertRefused(
                () -> SWORD.scaled("w", 1e-20f),
                "speed must keep every time below Long.MAX_VALUE, but 1.0E-20 takes 100 there");
    }
}
