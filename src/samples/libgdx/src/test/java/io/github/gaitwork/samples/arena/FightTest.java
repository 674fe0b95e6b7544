package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FightTest {
    @Test
    void theKnightKnocksOutAPlayerWhoDoesNothingWhoThenStartsAgain() {
        Duel.play(0, (pilot, player, knight) -> {
            pilot.until(() -> player.health < 100);
            assertThat(player.health).isEqualTo(70);
            pilot.until(() -> player.health < 70);
            assertThat(player.health).as("after a sweep").isEqualTo(55);
            pilot.until(player::knockedOut);
            pilot.idle(120);
            assertThat(player.health).isZero();
            pilot.tap(Keys.SPACE);
            pilot.until(() -> player.health == 100);
            assertThat(player.feet()).isEqualTo(new Vector3(0, 0, 5));
            assertThat(player.melee.ready()).isTrue();
        });
    }

    @Test
    void theComboWaitsAThirdOfASecondAfterASlash() {
        for (int pause : new int[] {19, 20}) {
            Arena arena = new Arena();
            Pilot pilot = new Pilot(arena);
            pilot.hold(Keys.J, (int) Moves.SLASH.totalDuration() + pause);
            pilot.hold(Keys.J, 1);
            assertThat(arena.player.fighter.melee.move()).isEqualTo(pause < 20 ? Moves.BACKHAND : Moves.SLASH);
        }
    }

    @Test
    void aHeldGuardIsUpWhileASmashThatCannotBePaidForIsMashed() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        arena.player.fighter.stamina.left = 15;
        pilot.down(Keys.L);
        pilot.idle(1);
        arena.player.fighter.melee.interrupt(0);
        for (int tick = 0; tick < 20; tick++) {
            pilot.hold(Keys.K, 1);
            assertThat(arena.player.fighter.guard.raised()).isTrue();
        }
    }

    @Test
    void aParryInTimeStaggersTheKnightForAWholeCombo() {
        Duel.play(35, (pilot, player, knight) -> {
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
    void aGuardThatFacesAwayFails() {
        Duel.play(35, (pilot, player, knight) -> {
            player.body.facingDegrees = 0;
            pilot.hold(Keys.L, 15);
            assertThat(player.health).isEqualTo(70);
        });
    }

    @Test
    void aRollPassesThroughTheBlade() {
        Duel.play(39, (pilot, player, knight) -> {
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
        Duel.play(0, (pilot, player, knight) -> {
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
            arena.knight.fighter.melee.interrupt(500);
            new Pilot(arena).until(() -> knight.dst(0, 0, -22) < 1);
            assertThat(arena.knight.fighter.melee.ready()).isTrue();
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
        Combat combat = combatOf(List.of(south, north));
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
            Combat combat = combatOf(fighters);

            // A chop lands 42 ticks after its press, and a slash 9.
            knight.melee.press(Moves.HEAVY);
            for (int tick = 0; tick <= 42; tick++) {
                if (tick == 42 - 9) {
                    behind.melee.press(Moves.LIGHT);
                } else if (tick == 42) {
                    ahead.melee.press(Moves.GUARD);
                }
                combat.tick();
            }
            assertThat(knight.melee.stunLeft()).as("parried").isGreaterThan(80);
            assertThat(knight.health).isEqualTo(90);
            assertThat(knight.body.velocity.len()).as("knock-back").isZero();
        }
    }

    @Test
    void aBladeDoesNotStrikeThroughTheShutDoorFromEitherSide() {
        for (boolean open : new boolean[] {false, true}) {
            Arena arena = new Arena();
            Pilot pilot = new Pilot(arena);
            Fighter player = arena.player.fighter;
            Fighter knight = arena.knight.fighter;
            if (open) {
                arena.level.door.toggle(new Vector3(0, 0, Keep.FRONT));
                pilot.idle(60);
            }
            player.feet().set(0, 0, Keep.FRONT - 1.7f);
            player.body.facingDegrees = 0;
            knight.melee.press(Moves.HEAVY);
            pilot.tap(Keys.J);
            for (int tick = 0; tick < 70; tick++) {
                knight.feet().set(0, 0, Keep.FRONT - 0.2f);
                knight.body.facingDegrees = 180;
                pilot.idle(1);
            }
            assertThat(knight.health).isEqualTo(open ? 90 : 100);
            assertThat(player.health).isEqualTo(open ? 70 : 100);
        }
    }

    @Test
    void aBladeDoesNotStrikeThroughAWallButReachesAsFarBesideIt() {
        for (float z : new float[] {-39, -33.5f}) {
            Arena arena = new Arena();
            Pilot pilot = new Pilot(arena);
            // The wall between the back rooms is a metre thick, and ends at z = -36.
            arena.player.body.feet.set(-1.15f, 0, z);
            arena.player.body.facingDegrees = 90;
            pilot.tap(Keys.J);
            for (int tick = 0; tick < 20; tick++) {
                arena.knight.fighter.feet().set(1.15f, 0, z);
                pilot.idle(1);
            }
            assertThat(arena.knight.fighter.health).isEqualTo(z < -36 ? 100 : 90);
        }
    }

    @Test
    void aSpinHitsSomeoneWhoStandsOnTheVerySameSpot() {
        Fighter spinner = new Fighter(
                new Body(new Terrain(), Vector3.Zero, 0),
                Weapon.builder("spin").opener(0, Moves.SPIN).build());
        Fighter other = new Fighter(new Body(new Terrain(), Vector3.Zero, 0), Moves.SWORD);
        Combat combat = combatOf(List.of(spinner, other));
        spinner.melee.press();
        for (int tick = 0; tick < 20; tick++) {
            combat.tick();
        }
        assertThat(other.health).isEqualTo(75);
    }

    @Test
    void theSearchFindsTheTargetsAndNothingElse() {
        Arena arena = new Arena();
        SearchResults found = new SearchResults();
        arena.props.scene.findInSphere(new Vec3(0, 0, 0), Float.POSITIVE_INFINITY, Layers.TARGETS, found);
        assertThat(found.size()).as("two fighters and three dummies").isEqualTo(5);

        // Taken off the layer, the dummy in front of the player is no candidate.
        Pilot pilot = new Pilot(arena);
        Dummy dummy = arena.level.dummies.get(1);
        pilot.hold(Keys.W, 60);
        pilot.hold(Keys.J, 60);
        assertThat(dummy.damage).isEqualTo(10);
        arena.props.scene.setLayers(dummy.torso.id(), Layers.SCENERY);
        pilot.hold(Keys.J, 60);
        assertThat(dummy.damage).isEqualTo(10);
    }

    private static Combat combatOf(List<Fighter> fighters) {
        Props props = new Props();
        Combat combat = new Combat(props.scene, fighters);
        for (Fighter fighter : fighters) {
            Figure figure = new Figure(props, fighter, Color.RED, Color.WHITE, Layers.SCENERY);
            figure.pose(CharacterState.GROUNDED, Body.STANDING_HEIGHT);
            combat.addTarget(figure.torso, fighter);
        }
        return combat;
    }
}
