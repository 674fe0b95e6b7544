package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import io.github.gaitwork.combat.MeleeState;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class GuardTest {
    @Test
    void aGuardThatIsRaisedEarlyBlocksAtTheCostOfStamina() {
        Duel.play(20, (pilot, player, knight) -> {
            pilot.hold(Keys.L, 30);
            assertThat(player.health).isEqualTo(100);
            assertThat(player.stamina.left).isEqualTo(70);
            assertThat(knight.stunned()).isFalse();
        });
    }

    @Test
    void aRipostePressedInTheHitStopOfAParryComesOut() {
        Duel.play(38, (pilot, player, knight) -> {
            pilot.holdUntil(Keys.L, knight::stunned);
            assertThat(player.frozen()).isTrue();
            pilot.hold(Keys.J, 1);
            // A nervous second tap of the guard does not replace it.
            pilot.hold(Keys.L, 1);
            pilot.idle(30);
            assertThat(knight.health).isEqualTo(90);
        });
    }

    @Test
    void aButtonHeldThroughASwingARollOrAStunBlocksWithNoParry() {
        List<BiConsumer<Pilot, Fighter>> delays = List.of(
                (pilot, player) -> pilot.hold(Keys.J, 1),
                (pilot, player) -> pilot.hold(Keys.SHIFT_LEFT, 1),
                (pilot, player) -> player.melee.interrupt(30));
        for (BiConsumer<Pilot, Fighter> delay : delays) {
            Arena arena = new Arena();
            Pilot pilot = new Pilot(arena);
            Fighter player = arena.player.fighter;
            delay.accept(pilot, player);
            pilot.down(Keys.L);
            pilot.until(player.guard::raised);
            assertThat(player.melee.inWindow(Moves.PARRIES)).isFalse();
        }
    }

    @Test
    void anAttackOrARollComesOutOfAHeldGuardWhichThenReturns() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        Fighter player = arena.player.fighter;
        pilot.down(Keys.L);
        for (int key : new int[] {Keys.J, Keys.K, Keys.SHIFT_LEFT}) {
            pilot.until(player.guard::raised);
            pilot.hold(key, 1);
            assertThat(player.melee.state()).isEqualTo(MeleeState.WINDUP);
        }
    }

    @Test
    void noRhythmOfTapsParriesOnThreeTicksInTen() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        for (int down : new int[] {1, 6, 8, 10}) {
            for (int up : new int[] {1, 10, 20, 21, 22}) {
                pilot.idle(30);
                int ticks = 10 * (down + up);
                int parrying = 0;
                for (int tick = 0; tick < ticks; tick++) {
                    if (tick % (down + up) == 0) {
                        pilot.down(Keys.L);
                    } else if (tick % (down + up) == down) {
                        pilot.up(Keys.L);
                    }
                    pilot.idle(1);
                    parrying += arena.player.fighter.melee.inWindow(Moves.PARRIES) ? 1 : 0;
                }
                assertThat(parrying)
                        .as("%d down and %d up", down, up)
                        .isPositive()
                        .isLessThan(ticks * 3 / 10);
            }
        }
    }

    @Test
    void blockstunHoldsTheGuardUpAndAnAttackBack() {
        Duel.play(20, (pilot, player, knight) -> {
            pilot.holdUntil(Keys.L, player::stunned);
            pilot.tap(Keys.J);
            while (player.stunned()) {
                assertThat(player.guard.raised()).isTrue();
                pilot.idle(1);
            }
            pilot.idle(1);
            assertThat(player.melee.move()).isEqualTo(Moves.SLASH);
        });
    }

    @Test
    void theGuardBreaksWhenStaminaRunsOut() {
        Duel.play(20, (pilot, player, knight) -> {
            player.stamina.left = 30;
            pilot.down(Keys.L);
            pilot.until(player::stunned);
            assertThat(player.guard.raised()).isFalse();
            assertThat(player.melee.stunLeft()).isEqualTo(40);
            assertThat(player.health).isEqualTo(100);
        });
    }

    @Test
    void neitherAPressNorAHeldButtonRaisesTheGuardWithoutStamina() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        Fighter player = arena.player.fighter;
        player.stamina.left = 0;
        pilot.holdUntil(Keys.L, player.guard::raised);
        assertThat(player.stamina.left).isEqualTo(10);
    }
}
