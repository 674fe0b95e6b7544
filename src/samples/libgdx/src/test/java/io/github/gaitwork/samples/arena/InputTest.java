package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.GdxNativesLoader;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of presses that come together, too early, or in a stun. */
class InputTest {
    private final Arena arena = new Arena();
    private final Pilot pilot = new Pilot(arena);
    private final Fighter player = arena.player.fighter;

    @ParameterizedTest
    @CsvSource({"0, true", "0, false", "10, true", "10, false"})
    void aRollBeatsASlashOnTheSameTickAtRestAndInAStun(int stun, boolean rollFirst) {
        player.melee.interrupt(stun);
        pilot.tap(rollFirst ? Keys.SHIFT_LEFT : Keys.J);
        pilot.tap(rollFirst ? Keys.J : Keys.SHIFT_LEFT);
        pilot.idle(12);
        assertThat(player.melee.move()).isEqualTo(Moves.ROLL);
    }

    @Test
    void aSlashBeatsARollThatCannotBePaidFor() {
        player.stamina.left = 15;
        pilot.tap(Keys.SHIFT_LEFT);
        pilot.hold(Keys.J, 1);
        assertThat(player.melee.state()).isEqualTo(MeleeState.WINDUP);
        assertThat(player.melee.move()).isEqualTo(Moves.SLASH);
    }

    @Test
    void aSlashDoesNotReplaceAWaitingRoll() {
        player.melee.interrupt(10);
        pilot.hold(Keys.SHIFT_LEFT, 3);
        pilot.hold(Keys.J, 10);
        assertThat(player.melee.move()).isEqualTo(Moves.ROLL);
    }

    @Test
    void theOverlayShowsWhyAPressDidNothingForTwoSeconds() {
        // The overlay also reads a frame's lists, and libGDX's cameras need its native library.
        GdxNativesLoader.load();
        arena.camera.resize(640, 360);
        arena.culler.cull(arena.camera.lens);
        assertDropped("none");

        pilot.hold(Keys.J, 1);
        pilot.hold(Keys.K, 20);
        assertDropped("smash: BUSY");
        pilot.idle(100);
        assertDropped("smash: BUSY");
        pilot.idle(20);
        assertDropped("none");

        player.stamina.left = 0;
        pilot.hold(Keys.SHIFT_LEFT, 20);
        assertDropped("roll: REFUSED");

        player.stamina.left = Stamina.FULL;
        player.melee.interrupt(60);
        pilot.hold(Keys.J, 20);
        assertDropped("slash: STUNNED");
        pilot.hold(Keys.J, 1);
        pilot.hold(Keys.K, 1);
        assertDropped("slash: REPLACED");
        pilot.hold(Keys.J, 1);
        assertDropped("slash: OUTRANKED");
        player.melee.interrupt(10);
        assertDropped("smash: CLEARED");
    }

    private void assertDropped(String shown) {
        assertThat(Status.of(arena)).containsSequence("Dropped press", shown);
    }

    @Test
    void aSmashTappedBetweenTwoTicksDoesNotCharge() {
        pilot.tap(Keys.K);
        pilot.idle(16);
        assertThat(player.melee.state()).isEqualTo(MeleeState.ATTACK);
    }

    @Test
    void aBufferedJumpOutlastsHitStop() {
        pilot.hold(Keys.W, 60);
        // The slash hits the dummy on its tenth tick, and allows a jump after its thirteenth.
        pilot.hold(Keys.J, 9);
        pilot.hold(Keys.SPACE, 15);
        assertThat(arena.level.dummies.get(1).damage).isEqualTo(10);
        assertThat(player.feet().y).isPositive();
    }

    @Test
    void aJumpPressedInTheAirJustBeforeAnAttackEndsIsAnAirJump() {
        pilot.hold(Keys.SPACE, 10);
        pilot.hold(Keys.J, 10);
        assertThat(player.melee.state()).isEqualTo(MeleeState.ATTACK);
        pilot.hold(Keys.SPACE, 8);
        assertThat(arena.player.locomotion.airJumpsLeft()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"8.5, 20, 5", "2, -1.4, -9"})
    void aStunnedPlayerSteersNeitherInTheAirNorInWater(float x, float y, float z) {
        player.feet().set(x, y, z);
        player.body.grounded = false;
        player.melee.interrupt(20);
        pilot.down(Keys.SPACE);
        pilot.down(Keys.D);
        pilot.idle(20);
        assertThat(arena.player.locomotion.state()).isIn(CharacterState.AIRBORNE, CharacterState.SWIMMING);
        assertThat(player.feet().x).isEqualTo(x);
        assertThat(player.feet().y).isLessThan(y + 0.1f);
        assertThat(player.body.facingDegrees).isEqualTo(180);

        pilot.idle(10);
        assertThat(player.feet().x).as("once the stun is over").isGreaterThan(x);
    }
}
