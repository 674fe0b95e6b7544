package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.RandomPlay.Command;
import io.github.gaitwork.locomotion.RandomPlay.Tick;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(RandomPlay.class)
class ModelProperties {
    /** The machine is also replaced by its snapshot all the time, so whatever it saves must restore. */
    @Property(seed = "31", tries = 1000)
    void theMachineFollowsTheModelThroughChangesOfRules(
            @ForAll LocomotionRules first, @ForAll LocomotionRules second, @ForAll List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(first);
        Model model = new Model(first);
        for (int i = 0; i < ticks.size(); i++) {
            model.rules = i / 11 % 2 == 0 ? first : second;
            machine.setRules(model.rules);
            for (Command command : ticks.get(i).commands()) {
                command.give(machine);
                model.command(command);
                machine = Story.copy(machine);
                assertThat(Shown.by(machine)).isEqualTo(model.shown());
            }
            ticks.get(i).step(machine);
            model.step(ticks.get(i));
            machine = Story.copy(machine);
            assertThat(Shown.by(machine)).isEqualTo(model.shown());
        }
    }
}
