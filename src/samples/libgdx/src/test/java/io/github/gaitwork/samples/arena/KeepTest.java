package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.locomotion.LocomotionMachine;
import org.junit.jupiter.api.Test;

class KeepTest {
    @Test
    void theDoorBarsTheWayAndHidesTheHallUntilItOpens() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Vector3 feet = arena.player.body.feet;
            int hallFlame = arena.props.byId.stream()
                    .filter(prop -> prop.shape() == Shape.FLAME && prop.transform().val[Matrix4.M03] == 0)
                    .findFirst()
                    .orElseThrow()
                    .id();
            pilot.hold(Keys.E, 60);
            feet.set(0, 0, Keep.FRONT - 0.1f);
            pilot.hold(Keys.W, 60);
            assertThat(feet.z).as("E was pressed too far away").isGreaterThan(Keep.FRONT - 1);
            arena.culler.cull(arena.camera.lens);
            assertThat(arena.culler.lists.visibility(hallFlame)).isNotEqualTo(Visibility.CAMERA);

            pilot.hold(Keys.E, 45);
            arena.culler.cull(arena.camera.lens);
            assertThat(arena.culler.lists.visibility(hallFlame)).isEqualTo(Visibility.CAMERA);
            pilot.holdUntil(Keys.W, () -> feet.z < Keep.FRONT - 5.5f);

            pilot.hold(Keys.E, 45);
            assertThat(arena.camera.lens.position.z).as("the camera came in").isLessThan(Keep.FRONT - 1);
            pilot.hold(Keys.S, 90);
            assertThat(feet.z).as("shut in").isLessThan(Keep.FRONT - 1);
        });
    }

    @Test
    void theOpenDoorBarsTheWayAlongTheHall() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        Vector3 feet = arena.player.body.feet.set(1, 0, Keep.FRONT - 0.5f);
        pilot.hold(Keys.E, 60);
        feet.set(1, 0, Keep.FRONT - 3);
        pilot.hold(Keys.A, 90);
        assertThat(feet.x).as("the leaf is near x = -2").isBetween(-1.8f, -1.2f);

        feet.set(1, 0, Keep.FRONT - 5.8f);
        pilot.hold(Keys.E, 60);
        feet.set(1, 0, Keep.FRONT - 3);
        pilot.hold(Keys.A, 90);
        assertThat(feet.x).as("with the door shut").isLessThan(-5);
    }

    @Test
    void theDoorWaitsForWhoeverStandsInItsWay() {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        Body body = arena.player.body;
        for (boolean opens : new boolean[] {true, false}) {
            body.feet.set(0, 0, Keep.FRONT - 3);
            pilot.hold(Keys.E, 60);
            assertThat(body.fits(Body.STANDING_HEIGHT))
                    .as("not inside the door")
                    .isTrue();
            assertThat(arena.level.terrain.blocks(0, Keep.FRONT - 1.1f, 1, 2))
                    .as("neither shut")
                    .isFalse();
            assertThat(arena.level.terrain.blocks(-2, Keep.FRONT - 4, 1, 2))
                    .as("nor open")
                    .isFalse();

            body.feet.set(5, 0, Keep.FRONT - 3);
            pilot.idle(60);
            assertThat(arena.level.terrain.blocks(0, Keep.FRONT - 1.1f, 1, 2)).isEqualTo(!opens);
            assertThat(arena.level.terrain.blocks(-2, Keep.FRONT - 4, 1, 2)).isEqualTo(opens);
        }
    }

    @Test
    void aPlayerWhoPushesOnTheDoorAsItOpensGetsIn() {
        for (float x = -1; x <= 1.2f; x += 0.55f) {
            Arena arena = new Arena();
            Pilot pilot = new Pilot(arena);
            Vector3 feet = arena.player.body.feet.set(x, 0, Keep.FRONT - 0.1f);
            pilot.down(Keys.W);
            pilot.idle(30);
            pilot.tap(Keys.E);
            pilot.until(() -> feet.z < Keep.FRONT - 5);
        }
    }

    @Test
    void theCameraStaysOutOfTheLintelInAJump() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Body body = arena.player.body;
            body.feet.set(5, 0, -35.5f);
            pilot.down(Keys.C);
            pilot.hold(Keys.SPACE, 20);
            pilot.down(Keys.SPACE);
            Vector3 eye = arena.camera.lens.position;
            float highest = 0;
            while (!body.grounded) {
                pilot.idle(1);
                highest = Math.max(highest, body.feet.y);
                assertThat(arena.level.terrain.blocks(eye.x, eye.z, eye.y, eye.y))
                        .as("in a wall at %s", eye)
                        .isFalse();
            }
            assertThat(highest).isGreaterThan(3);
        });
    }

    @Test
    void wallJumpsClimbTheShaftToTheRoof() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Body body = arena.player.body;
            LocomotionMachine machine = arena.player.locomotion;
            body.feet.set(12.25f, 0, Keep.FRONT - 2);
            pilot.down(Keys.SPACE);
            for (int key : new int[] {Keys.D, Keys.A, Keys.D, Keys.A, Keys.D}) {
                pilot.holdUntil(key, () -> machine.wall() != 0);
                pilot.down(Keys.SPACE);
                // Pushing on towards the wall does not stop the jump away from it.
                pilot.hold(key, 10);
                assertThat(machine.wallJump()).isNotZero();
            }
            assertThat(machine.airJumpsLeft()).isEqualTo(1);
            pilot.holdUntil(Keys.A, () -> body.grounded);
            assertThat(body.feet.y).isEqualTo(Keep.ROOF);
        });
    }

    @Test
    void pushingAgainstAWallSlowsAFall() {
        Window.open(arena -> {
            Pilot pilot = new Pilot(arena);
            Body body = arena.player.body;
            body.feet.set(11.4f, 6, -38);
            body.grounded = false;
            pilot.down(Keys.A);
            pilot.idle(60);
            assertThat(body.feet.y).as("after a second at 2.5 m/s").isBetween(3.4f, 3.8f);
        });
    }
}
