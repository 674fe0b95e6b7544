package io.github.gaitwork.locomotion;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.domains.DomainContextBase;

/** Random rules and ticks, with windows a few steps long so that they keep opening, overlapping and expiring. */
class RandomPlay extends DomainContextBase {
    /** The commands before a step, and the step. */
    record Tick(
            List<Command> commands,
            Place place,
            int wall,
            boolean crouch,
            boolean headroom,
            boolean held,
            boolean allowed,
            long dt) {
        void command(LocomotionMachine machine) {
            commands.forEach(command -> command.give(machine));
        }

        void step(LocomotionMachine machine) {
            machine.step(
                    new Sensors()
                            .grounded(place.grounded)
                            .slopeRadians(place.slope)
                            .waterDepth(place.depth)
                            .wall(wall)
                            .crouchRequested(crouch)
                            .headroom(headroom)
                            .jumpHeld(held)
                            .jumpAllowed(allowed),
                    dt);
        }

        void play(LocomotionMachine machine) {
            command(machine);
            step(machine);
        }
    }

    enum Command {
        PRESS,
        DROP,
        FORCE,
        LAUNCH,
        REFILL,
        EMPTY,
        RESET;

        void give(LocomotionMachine machine) {
            switch (this) {
                case PRESS -> machine.pressJump();
                case DROP -> machine.dropPress();
                case FORCE -> machine.forceJump();
                case LAUNCH -> machine.launch();
                case REFILL -> machine.setAirJumpsLeft(machine.rules().airJumps());
                case EMPTY -> machine.setAirJumpsLeft(0);
                case RESET -> machine.reset();
            }
        }
    }

    enum Place {
        AIR(false, 0, 0),
        FLAT(true, 0, 0),
        BROW(true, 0.79f, 0),
        CLIFF(true, 1.2f, 0),
        SHALLOWS(true, Float.NaN, 0.5f),
        WAIST_DEEP(false, 0, 0.7f),
        NECK_DEEP(false, 0, 0.9f),
        DEEP(false, 0, 1);

        final boolean grounded;
        final float slope;
        final float depth;

        Place(boolean grounded, float slope, float depth) {
            this.grounded = grounded;
            this.slope = slope;
            this.depth = depth;
        }
    }

    @Provide
    Arbitrary<LocomotionRules> rules() {
        Arbitrary<Long> window = Arbitraries.of(0L, 0L, 1L, 2L, 3L, 4L, 6L, Long.MAX_VALUE);
        Arbitrary<LocomotionRules.Builder> builders = Combinators.combine(
                        window, window, window, window, window, Arbitraries.of(0, 1, 2), oneIn(2), oneIn(2))
                .as((coyote, buffer, guard, hold, fall, airJumps, slideJumps, hysteresis) -> LocomotionRules.builder()
                        .coyoteTime(coyote)
                        .jumpBuffer(buffer)
                        .takeoffGuard(guard)
                        .jumpHoldTime(hold)
                        .fallDelay(Math.min(fall, coyote))
                        .airJumps(airJumps)
                        .slideJumps(slideJumps)
                        .slopeTolerance(hysteresis ? 0.01f : 0)
                        .swimDepths(hysteresis ? 0.6f : 0.5f, hysteresis ? 0.4f : 0.5f));
        return Combinators.combine(builders, window, Arbitraries.of(0f, 0.3f, 0.8f, 1f, 1f))
                .as((builder, wall, depth) ->
                        builder.wallCoyoteTime(wall).swimJumpDepth(depth).build())
                .withoutEdgeCases();
    }

    @Provide
    Arbitrary<List<Tick>> ticks() {
        Arbitrary<Place> places = Arbitraries.frequencyOf(
                Tuple.of(2, Arbitraries.just(Place.AIR)), Tuple.of(3, Arbitraries.of(Place.class)));
        Arbitrary<Long> dt = Arbitraries.frequency(
                Tuple.of(30, 1L), Tuple.of(5, 0L), Tuple.of(5, 3L), Tuple.of(2, 15L), Tuple.of(1, Long.MAX_VALUE));
        Arbitrary<Boolean> mostly = oneIn(4).map(rare -> !rare);
        Arbitrary<List<Command>> commands = Arbitraries.frequencyOf(
                        Tuple.of(11, Arbitraries.just(List.<Command>of())),
                        Tuple.of(5, Arbitraries.just(List.of(Command.PRESS))),
                        Tuple.of(
                                3,
                                Arbitraries.of(Command.class)
                                        .list()
                                        .ofMinSize(1)
                                        .ofMaxSize(3)))
                .withoutEdgeCases();
        Arbitrary<Integer> walls = Arbitraries.of(0, 0, 0, 0, 7, -1).withoutEdgeCases();
        return Combinators.combine(commands, places, walls, oneIn(4), mostly, mostly, mostly, dt)
                .as(Tick::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(80);
    }

    /** Has no edge cases, since those of several flags multiply into more than there are tries. */
    private static Arbitrary<Boolean> oneIn(int count) {
        return Arbitraries.frequency(Tuple.of(count - 1, false), Tuple.of(1, true))
                .withoutEdgeCases();
    }
}
