package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.locomotion.CharacterState.CROUCHED;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import org.junit.jupiter.api.Test;

class PlayTest {
    @Test
    void aLapOfTheYardReachesEveryCharacterState() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Vector3 feet = arena.player.body.feet;
            LocomotionMachine machine = arena.player.locomotion;

            pilot.holdUntil(Keys.A, () -> feet.x < -7.5f);
            pilot.down(Keys.W);
            for (int step = 1; step <= 4; step++) {
                pilot.idle(90);
                assertThat(feet.y).as("stopped by step %d", step).isEqualTo(step - 1);
                pilot.hold(Keys.SPACE, 20);
            }
            pilot.until(() -> feet.z < -9.5f);
            pilot.up(Keys.W);
            assertThat(feet.y).isEqualTo(4);

            pilot.holdUntil(Keys.D, () -> machine.state() == SLIDING);
            pilot.until(() -> machine.state() != SLIDING);
            assertThat(feet.y).as("slid to the bottom with no key held").isLessThan(0.5f);

            pilot.holdUntil(Keys.D, () -> machine.state() == SWIMMING);
            pilot.idle(120);
            assertThat(machine.state()).isEqualTo(SWIMMING);
            assertThat(arena.player.body.grounded).as("afloat").isFalse();
            pilot.down(Keys.SPACE);
            pilot.idle(1);
            assertThat(machine.happened(LocomotionEvent.JUMPED))
                    .as("a hop out of the water")
                    .isTrue();
            pilot.until(() -> feet.y > Terrain.WATER_LEVEL);
            pilot.holdUntil(Keys.D, () -> feet.x > 8);
            pilot.up(Keys.SPACE);

            pilot.hold(Keys.S, 180);
            assertThat(feet.z).as("stopped by the roof").isBetween(-3f, -2.3f);
            pilot.down(Keys.C);
            pilot.holdUntil(Keys.S, () -> feet.z > 0);
            pilot.up(Keys.C);
            pilot.idle(30);
            assertThat(machine.state()).as("no room to stand").isEqualTo(CROUCHED);
            pilot.holdUntil(Keys.S, () -> feet.z > 3);
            assertThat(machine.state()).isEqualTo(GROUNDED);

            assertThat(pilot.characterStates).containsExactly(CharacterState.values());
        });
    }

    @Test
    void eachSwingDamagesTheDummyOnce() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Dummy dummy = arena.level.dummies.get(1);
            pilot.hold(Keys.J, 60);
            assertThat(dummy.damage).as("out of reach").isZero();

            pilot.hold(Keys.W, 60);
            pilot.hold(Keys.J, 60);
            assertThat(dummy.damage).as("a slash").isEqualTo(10);

            dummy.damage = 0;
            for (int press = 0; press < 3; press++) {
                pilot.hold(Keys.J, 15);
            }
            pilot.idle(90);
            assertThat(dummy.damage).as("the combo").isEqualTo(10 + 15 + 25);

            dummy.damage = 0;
            pilot.hold(Keys.K, 1);
            pilot.idle(90);
            assertThat(dummy.damage).as("a tapped smash").isEqualTo(20);

            dummy.damage = 0;
            pilot.hold(Keys.K, 120);
            assertThat(dummy.damage).as("a fully charged smash").isEqualTo(3 * 20);

            assertThat(arena.level.dummies.get(0).damage).isZero();
            assertThat(pilot.meleeStates).containsExactly(MeleeState.values());
        });
    }
}
