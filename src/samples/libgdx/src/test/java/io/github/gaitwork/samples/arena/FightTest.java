package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The knight opens with a chop: 40 ticks of windup, then 30 damage. */
class FightTest {
    @Test
    void theKnightKnocksOutAPlayerWhoDoesNothingWhoThenGetsUp() {
        duel(0, (pilot, player, knight) -> {
            pilot.until(() -> player.health < 100);
            assertThat(player.health).isEqualTo(70);
            pilot.until(() -> player.health < 70);
            assertThat(player.health).as("after a sweep").isEqualTo(55);
            pilot.until(player::knockedOut);
            pilot.idle(120);
            assertThat(player.health).isZero();
            pilot.until(() -> player.health == 100);
        });
    }

    @Test
    void aParryInTimeStaggersTheKnightForAWholeCombo() {
        duel(35, (pilot, player, knight) -> {
            pilot.hold(Keys.L, 12);
            assertThat(knight.melee.stunLeft()).isGreaterThan(80);
            pilot.until(player.melee::ready);
            for (int press = 0; press < 3; press++) {
                pilot.hold(Keys.J, 15);
            }
            pilot.until(player.melee::ready);
            assertThat(knight.health).isEqualTo(100 - 10 - 15 - 25);
            assertThat(player.health).isEqualTo(100);
        });
    }

    @Test
    void aParryTooEarlyFails() {
        duel(20, (pilot, player, knight) -> {
            pilot.hold(Keys.L, 30);
            assertThat(player.health).isEqualTo(70);
        });
    }

    @Test
    void aParryFacingAwayFails() {
        duel(35, (pilot, player, knight) -> {
            player.body.facingDegrees = 0;
            pilot.hold(Keys.L, 15);
            assertThat(player.health).isEqualTo(70);
        });
    }

    @Test
    void aRollPassesThroughTheBlade() {
        duel(39, (pilot, player, knight) -> {
            pilot.down(Keys.SHIFT_LEFT);
            pilot.until(() -> knight.touches(player));
            pilot.until(player.melee::ready);
            assertThat(player.health).isEqualTo(100);
            assertThat(knight.health).isEqualTo(100);
            assertThat(player.feet().z).as("behind him").isLessThan(knight.feet().z);
        });
    }

    @Test
    void aSlashStopsTheSweepButNotTheChop() {
        duel(0, (pilot, player, knight) -> {
            pilot.hold(Keys.J, 60);
            assertThat(knight.health).isEqualTo(90);
            assertThat(player.health).isEqualTo(70);

            pilot.until(() -> knight.melee.state() == MeleeState.WINDUP);
            pilot.hold(Keys.J, 45);
            assertThat(knight.health).isEqualTo(80);
            assertThat(player.health).isEqualTo(70);
        });
    }

    @Test
    void aKnightWhoIsPushedIntoThePoolGetsBackToHisPost() {
        Window.open(arena -> {
            Vector3 knight = arena.knight.fighter.feet();
            knight.set(0, -0.5f, -13.5f);
            new Pilot(arena).until(() -> knight.dst(0, 0, -22) < 1);
        });
    }

    @Test
    void aFourthRollWaitsForStamina() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Fighter player = arena.player.fighter;
            for (int roll = 0; roll < 3; roll++) {
                pilot.hold(Keys.SHIFT_LEFT, 30);
            }
            assertThat(player.stamina.left).isEqualTo(100 - 3 * 30);

            // The 20 points that are missing take 40 ticks, and a press waits for 15.
            pilot.hold(Keys.SHIFT_LEFT, 30);
            assertThat(player.stamina.left).as("refused, and forgotten").isEqualTo(25);
            pilot.hold(Keys.SHIFT_LEFT, 9);
            assertThat(player.melee.state()).isEqualTo(MeleeState.IDLE);
            pilot.idle(1);
            assertThat(player.melee.state()).isEqualTo(MeleeState.WINDUP);
            assertThat(player.stamina.left).isZero();
        });
    }

    @Test
    void aRollWaitsForTheGroundAndFitsUnderTheLowRoof() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Fighter player = arena.player.fighter;
            player.feet().set(8.5f, 0, 3.2f);
            pilot.hold(Keys.SPACE, 34);
            pilot.hold(Keys.SHIFT_LEFT, 1);
            assertThat(player.melee.state()).as("in the air").isEqualTo(MeleeState.IDLE);
            pilot.idle(60);
            assertThat(player.feet().z).isLessThan(1);
            assertThat(arena.player.locomotion.state()).isEqualTo(CharacterState.CROUCHED);
        });
    }

    @Test
    void fightersWhoSwingOnTheSameTickHitEachOther() {
        Fighter south = new Fighter(new Body(new Terrain(), new Vector3(0, 0, 1), 180), Moves.SWORD);
        Fighter north = new Fighter(new Body(new Terrain(), new Vector3(0, 0, -1), 0), Moves.SWORD);
        Combat combat = new Combat(List.of(south, north), List.of());
        south.melee.press(Moves.LIGHT);
        north.melee.press(Moves.LIGHT);
        for (int tick = 0; tick < 20; tick++) {
            combat.tick();
            assertThat(north.melee.stunLeft()).isEqualTo(south.melee.stunLeft());
        }
        assertThat(List.of(south.health, north.health)).containsExactly(90f, 90f);
    }

    @Test
    void armourHoldsAgainstAHitOnTheTickOfAParryWhoeverIsListedFirst() {
        for (int first = 0; first < 3; first++) {
            Fighter knight = new Fighter(new Body(new Terrain(), new Vector3(0, 0, 0), 0), Moves.GREATSWORD);
            Fighter ahead = new Fighter(new Body(new Terrain(), new Vector3(0, 0, 2), 180), Moves.SWORD);
            Fighter behind = new Fighter(new Body(new Terrain(), new Vector3(0, 0, -2), 0), Moves.SWORD);
            List<Fighter> fighters = Arrays.asList(knight, ahead, behind);
            Collections.rotate(fighters, -first);
            Combat combat = new Combat(fighters, List.of());

            // A chop lands 42 ticks after its press, and a slash 9.
            knight.melee.press(Moves.HEAVY);
            for (int tick = 0; tick <= 42; tick++) {
                if (tick == 42 - 9) {
                    ahead.melee.press(Moves.GUARD);
                    behind.melee.press(Moves.LIGHT);
                }
                combat.tick();
            }
            assertThat(knight.melee.stunLeft()).as("parried").isGreaterThan(80);
            assertThat(knight.health).isEqualTo(90);
            assertThat(knight.body.velocity.len()).as("knock-back").isZero();
        }
    }

    private interface Script {
        void play(Pilot pilot, Fighter player, Fighter knight);
    }

    /** Walks into the forecourt, and plays the script from this many ticks into the knight's first attack. */
    private static void duel(int moveTime, Script script) {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Fighter player = arena.player.fighter;
            Fighter knight = arena.knight.fighter;
            player.feet().set(0, 0, -14.5f);
            pilot.holdUntil(Keys.W, () -> player.feet().z < -16);
            pilot.until(() -> knight.melee.state() == MeleeState.WINDUP && knight.melee.moveTime() >= moveTime);
            script.play(pilot, player, knight);
        });
    }
}
