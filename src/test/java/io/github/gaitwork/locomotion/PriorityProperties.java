package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.CROUCHED;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Each property fixes the inputs of one priority and those above it, fuzzes the rest, and tries every current state. */
class PriorityProperties {
    @Property(seed = "1")
    void waterBeatsEverything(@ForAll("any") CharacterStateContext context) {
        expect(context.withInWater(true), SWIMMING);
    }

    @Property(seed = "2")
    void aJumpOrNoGroundBeatsSlopeAndCrouch(@ForAll("any") CharacterStateContext context) {
        expect(context.withInWater(false).withJumpPressed(true), AIRBORNE);
        expect(context.withInWater(false).withGrounded(false), AIRBORNE);
    }

    @Property(seed = "3")
    void aSteepSlopeBeatsCrouch(@ForAll("steep") CharacterStateContext context) {
        expect(onDryGround(context), SLIDING);
    }

    @Property(seed = "4")
    void crouchDecidesOnWalkableGround(@ForAll("walkable") CharacterStateContext context) {
        expect(onDryGround(context).withCrouchRequested(true), CROUCHED);
        expect(onDryGround(context).withCrouchRequested(false), GROUNDED);
    }

    @Property(seed = "5")
    void theCurrentStateNeverMatters(@ForAll("any") CharacterStateContext context) {
        expect(context, Locomotion.transition(GROUNDED, context));
    }

    @Property(seed = "6")
    void withEveryAssistOffTheMachineEqualsTransition(
            @ForAll("runs") List<CharacterStateContext> run, @ForAll long dt) {
        LocomotionMachine machine =
                new LocomotionMachine(LocomotionRules.builder().build());
        Sensors sensors = new Sensors();
        for (CharacterStateContext context : run) {
            machine.setRules(LocomotionRules.builder()
                    .maxWalkableSlope(context.maxWalkableSlope())
                    .build());
            sensors.grounded(context.grounded())
                    .slopeRadians(context.slopeRadians())
                    .inWater(context.inWater())
                    .crouchRequested(context.crouchRequested());
            if (context.jumpPressed()) {
                machine.pressJump();
            }
            CharacterState expected = Locomotion.transition(machine.state(), context);
            assertThat(machine.step(sensors, dt & Long.MAX_VALUE)).isEqualTo(expected);
        }
    }

    @Provide
    Arbitrary<List<CharacterStateContext>> runs() {
        return any().list().ofMaxSize(30);
    }

    @Provide
    Arbitrary<CharacterStateContext> any() {
        return Arbitraries.oneOf(steep(), walkable());
    }

    @Provide
    Arbitrary<CharacterStateContext> steep() {
        return limits().flatMap(limit -> contexts(
                limit,
                Arbitraries.oneOf(
                        Arbitraries.of(Math.nextUp(limit), Float.MAX_VALUE, Float.POSITIVE_INFINITY),
                        fractions().map(fraction -> Math.nextUp(limit) + fraction))));
    }

    @Provide
    Arbitrary<CharacterStateContext> walkable() {
        return limits().flatMap(limit -> contexts(
                limit,
                Arbitraries.oneOf(
                        Arbitraries.of(limit, Math.nextDown(limit), 0f, -0f, -1f, Float.NaN, Float.NEGATIVE_INFINITY),
                        fractions().map(fraction -> limit * fraction))));
    }

    private static Arbitrary<Float> limits() {
        return Arbitraries.oneOf(
                Arbitraries.of(0f, -0f, Float.MIN_VALUE, (float) (Math.PI / 4), (float) Math.PI),
                fractions().map(fraction -> fraction * (float) Math.PI));
    }

    private static Arbitrary<Float> fractions() {
        return Arbitraries.integers().between(0, 1 << 24).map(count -> count / (float) (1 << 24));
    }

    private static Arbitrary<CharacterStateContext> contexts(float limit, Arbitrary<Float> slopes) {
        // Both values come up all the time. As edge cases they would multiply into more than there are tries.
        Arbitrary<Boolean> flags = Arbitraries.of(false, true).withoutEdgeCases();
        return Combinators.combine(flags, slopes, flags, flags, flags, Arbitraries.just(limit))
                .as(CharacterStateContext::new);
    }

    private static CharacterStateContext onDryGround(CharacterStateContext context) {
        return context.withInWater(false).withJumpPressed(false).withGrounded(true);
    }

    private static void expect(CharacterStateContext context, CharacterState expected) {
        for (CharacterState current : CharacterState.values()) {
            assertThat(Locomotion.transition(current, context))
                    .as("from %s", current)
                    .isEqualTo(expected);
        }
    }
}
