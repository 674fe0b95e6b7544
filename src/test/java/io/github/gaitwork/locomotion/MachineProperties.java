package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.FELL;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMP_CUT;
import static io.github.gaitwork.locomotion.LocomotionEvent.LANDED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.RandomPlay.Command;
import io.github.gaitwork.locomotion.RandomPlay.Place;
import io.github.gaitwork.locomotion.RandomPlay.Tick;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(RandomPlay.class)
class MachineProperties {
    @Property(seed = "11")
    void eachJumpIsForcedOrHasAPressOfItsOwnAndHasAtMostOneCut(
            @ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        boolean unusedPress = false;
        boolean uncutJump = false;
        for (Tick tick : ticks) {
            tick.play(machine);
            for (Command command : tick.commands()) {
                boolean forgets = command == Command.LAUNCH || command == Command.RESET;
                unusedPress = command == Command.PRESS || (unusedPress && !forgets && command != Command.DROP);
                uncutJump &= !forgets;
            }
            assertThat(machine.happened(JUMPED) || !isForced(tick)).isTrue();
            if (jumps(machine) > 0) {
                assertThat(jumps(machine)).isOne();
                assertThat(isForced(tick) || (unusedPress && tick.allowed())).isTrue();
                unusedPress = false;
                uncutJump = true;
            }
            if (machine.happened(JUMP_CUT)) {
                assertThat(uncutJump && !tick.held()).isTrue();
                uncutJump = false;
            }
        }
    }

    @Property(seed = "12")
    void wallsAndForceAsideNoOneJumpsMoreThanOncePlusTheAirJumpsBetweenRefills(
            @ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        int jumpsLeft = rules.airJumps();
        double sinceTakeoff = Double.POSITIVE_INFINITY;
        for (Tick tick : ticks) {
            tick.play(machine);
            for (Command command : tick.commands()) {
                sinceTakeoff = command == Command.LAUNCH ? 0 : sinceTakeoff;
                sinceTakeoff = command == Command.RESET ? Double.POSITIVE_INFINITY : sinceTakeoff;
            }
            sinceTakeoff += tick.dt();
            // Unlike the machine's timers a double does not saturate, which only errs towards seeing a footing.
            boolean guarded = rules.takeoffGuard() > 0 && sinceTakeoff <= (double) rules.takeoffGuard();
            boolean footing = tick.place().grounded && !guarded && (rules.slideJumps() || tick.place() != Place.CLIFF);
            if (footing
                    || machine.state() == SWIMMING
                    || (isForced(tick) && tick.place().depth > 0)
                    || tick.commands().contains(Command.RESET)
                    || tick.commands().contains(Command.REFILL)) {
                jumpsLeft = 1 + rules.airJumps();
            }
            jumpsLeft -= isForced(tick) || machine.wallJump() != 0 ? 0 : jumps(machine);
            assertThat(jumpsLeft).isNotNegative();
            sinceTakeoff = jumps(machine) > 0 ? 0 : sinceTakeoff;
        }
    }

    @Property(seed = "13")
    void everyMoveBetweenGroundAndAirIsReported(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        ticks.get(0).play(machine);
        assertThat(machine.happened(LANDED) || machine.happened(FELL)).isFalse();
        for (Tick tick : ticks) {
            tick.command(machine);
            CharacterState before = machine.state();
            tick.step(machine);
            CharacterState after = machine.state();
            assertThat(machine.previousState()).isEqualTo(before);
            if (tick.commands().contains(Command.RESET)) {
                assertThat(machine.happened(LANDED) || machine.happened(FELL)).isFalse();
                continue;
            }
            assertThat(machine.happened(FELL)).isEqualTo(onGround(before) && after == AIRBORNE && jumps(machine) == 0);
            if (jumps(machine) == 0) {
                assertThat(machine.happened(LANDED)).isEqualTo(before == AIRBORNE && onGround(after));
            } else {
                assertThat(after).isEqualTo(AIRBORNE);
            }
        }
    }

    @Property(seed = "14")
    void aCharacterShownStandingCanAlwaysJump(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        for (Tick tick : ticks) {
            tick.play(machine);
            if (onGround(machine.state()) && machine.state().acceptsLocomotion() && tick.allowed()) {
                LocomotionMachine pressing = Story.copy(machine);
                pressing.pressJump();
                pressing.step(new Sensors().grounded(tick.place().grounded), 0);
                assertThat(pressing.happened(JUMPED)).isTrue();
            }
        }
    }

    @Property(seed = "15")
    void aLongStepLosesNoJumpOrCutThatAShortOneGives(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        for (Tick tick : ticks) {
            tick.command(machine);
            LocomotionMachine brief = Story.copy(machine);
            LocomotionMachine hitched = Story.copy(machine);
            Sensors inTheAir = new Sensors().grounded(false).jumpHeld(tick.held());
            brief.step(inTheAir, 1);
            hitched.step(inTheAir, 1_000);
            assertThat(List.of(hitched.happened(JUMPED), hitched.happened(AIR_JUMPED)))
                    .isEqualTo(List.of(brief.happened(JUMPED), brief.happened(AIR_JUMPED)));
            // The short step may still be in the fall delay, where nothing is cut.
            assertThat(hitched.happened(JUMP_CUT) || !brief.happened(JUMP_CUT)).isTrue();
            tick.step(machine);
        }
    }

    private static boolean isForced(Tick tick) {
        List<Command> commands = tick.commands();
        return commands.lastIndexOf(Command.FORCE)
                > Math.max(commands.lastIndexOf(Command.LAUNCH), commands.lastIndexOf(Command.RESET));
    }

    private static int jumps(LocomotionMachine machine) {
        return (machine.happened(JUMPED) ? 1 : 0) + (machine.happened(AIR_JUMPED) ? 1 : 0);
    }

    private static boolean onGround(CharacterState state) {
        return state != AIRBORNE && state != SWIMMING;
    }
}
