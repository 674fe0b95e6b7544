package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.RandomPlay.Place;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;

/**
 * A step that repeats the last takes a short cut, which the restless input of the other properties seldom reaches. Here
 * one thing changes at a time, and the oracle is a new machine on each step, which has no last step to repeat.
 */
@Domain(RandomPlay.class)
@Domain(DomainContext.Global.class)
class SteadyStepProperties {
    private static final List<Place> PLACES = List.of(Place.values());

    @Property(seed = "31", tries = 300)
    void holdingStillMissesNoChange(@ForAll LocomotionRules first, @ForAll LocomotionRules second, @ForAll long seed) {
        Random random = new Random(seed);
        LocomotionMachine machine = new LocomotionMachine(first);
        Sensors sensors = new Sensors();
        byte[] earlier = Story.bytes(machine);
        for (int step = 0; step < 400; step++) {
            Place place = PLACES.get(random.nextInt(PLACES.size()));
            switch (random.nextInt(30)) {
                case 0, 1 -> sensors.grounded(place.grounded);
                case 2 -> sensors.slopeRadians(place.slope);
                case 3 -> sensors.groundNormalUp((float) Math.cos(place.slope));
                case 4 -> sensors.waterDepth(place.depth);
                case 5 -> sensors.crouchRequested(random.nextBoolean());
                case 6 -> sensors.headroom(random.nextBoolean());
                case 7 -> sensors.jumpHeld(random.nextBoolean());
                case 8 -> sensors.jumpAllowed(random.nextBoolean());
                case 9 -> machine.pressJump();
                case 10 -> machine.launch();
                case 11 -> machine.setRules(random.nextBoolean() ? first : second);
                case 12 -> earlier = Story.bytes(machine);
                case 13 -> machine.restore(ByteBuffer.wrap(earlier));
                default -> {}
            }
            LocomotionMachine fresh = new LocomotionMachine(machine.rules());
            fresh.restore(ByteBuffer.wrap(Story.bytes(machine)));
            long dt = random.nextInt(100) == 0 ? Long.MAX_VALUE : random.nextInt(3);

            assertThat(machine.step(sensors, dt)).isEqualTo(fresh.step(sensors, dt));
            assertThat(Story.bytes(machine)).isEqualTo(Story.bytes(fresh));
        }
    }
}
