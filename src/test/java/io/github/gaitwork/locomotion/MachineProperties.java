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
                unusedPress = command == Command.PRESS
                        || (unusedPress && command != Command.LAUNCH && command != Command.DROP);
                uncutJump &= command != Command.LAUNCH;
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
            sinceTakeoff = (tick.commands().contains(Command.LAUNCH) ? 0 : sinceTakeoff) + tick.dt();
            // Unlike the machine's timers a double does not saturate, which only errs towards seeing a footing.
            boolean guarded = rules.takeoffGuard() > 0 && sinceTakeoff <= (double) rules.takeoffGuard();
            boolean footing = tick.place().grounded && !guarded && (rules.slideJumps() || tick.place() != Place.CLIFF);
            if (footing
                    || machine.state() == SWIMMING
                    || (isForced(tick) && tick.place().depth > 0)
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
                LocomotionMachine pressing = Story.copy(machine, rules);
                pressing.pressJump();
                pressing.step(new Sensors().grounded(tick.place().grounded), 0);
                assertThat(pressing.happened(JUMPED)).isTrue();
            }
        }
    }

    private static boolean isForced(Tick tick) {
        return tick.commands().lastIndexOf(Command.FORCE) > tick.commands().lastIndexOf(Command.LAUNCH);
    }

    private static int jumps(LocomotionMachine machine) {
        return (machine.happened(JUMPED) ? 1 : 0) + (machine.happened(AIR_JUMPED) ? 1 : 0);
    }

    private static boolean onGround(CharacterState state) {
        return state != AIRBORNE && state != SWIMMING;
    }
}
