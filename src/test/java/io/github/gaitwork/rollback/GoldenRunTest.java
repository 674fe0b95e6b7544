package io.github.gaitwork.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.PressFailure;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Pins what the queries, listeners and snapshots of both fighters show over half an hour's duel. The hash is a recording,
 * not a proof that the run is right: it shows that each JVM plays the same game and writes the same bytes. Record it
 * again only when a rule changes on purpose, and say so in the changelog, since players' replays change with it.
 */
class GoldenRunTest {
    private static final int TICKS = 108_000;
    private static final String SHA_256 = "fa519cf564d96aca9e9655257f8156b6a9bd8a7aa3e3378cbe3420000243c431";

    private final Set<Object> seen = new HashSet<>();

    @Test
    void aLongDuelPlaysTheSameOnEveryJvm() throws NoSuchAlgorithmException {
        int[] first = Pad.script(1, TICKS);
        int[] second = Pad.script(2, TICKS);
        BehaviourHash hash = new BehaviourHash();
        Duel duel = new Duel();
        duel.fighters.get(0).arms.addListener(hash.listener("first"));
        duel.fighters.get(1).arms.addListener(hash.listener("second"));
        Fighter watched = duel.fighters.get(0);
        watched.arms.addListener(new MeleeListener() {
            @Override
            public void onEnter(
                    MeleeMachine arms, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                seen.addAll(Set.of(
                        arms.state(),
                        cause,
                        arms.weapon().name() + " " + arms.move().name()));
                seen.add(arms.charge() > 0 && arms.charge() < 1 ? "part charge" : "");
                seen.add(cause + " " + arms.move().name());
            }

            @Override
            public void onPressDropped(MeleeMachine arms, int button, PressFailure why) {
                seen.add(why);
            }
        });
        for (int tick = 0; tick < TICKS; tick++) {
            duel.tick(first[tick], second[tick]);
            for (Fighter fighter : duel.fighters) {
                hash.add(fighter.legs);
                hash.add(fighter.arms);
                hash.numbers(fighter.x, fighter.y, fighter.damageTaken);
            }
            hash.add(duel.save());
            seen.addAll(List.of(watched.legs.state(), watched.arms.weapon(), "wall " + watched.legs.wallJump()));
            if (watched.legs.happened(LocomotionEvent.JUMPED)) {
                seen.add("jump from " + watched.legs.previousState());
            }
            Arrays.stream(LocomotionEvent.values())
                    .filter(watched.legs::happened)
                    .forEach(seen::add);
        }

        assertThat(seen)
                .containsAll(Set.of(CharacterState.values()))
                .containsAll(Set.of(LocomotionEvent.values()))
                .containsAll(Set.of(MeleeState.values()))
                .contains(MeleeCause.CHAINED, MeleeCause.CANCELLED, MeleeCause.INTERRUPTED)
                .contains("sword flurry", "dagger smash", "part charge", "STARTED flurry")
                .contains("jump from SWIMMING", "wall 1", "wall -1")
                .containsAll(Fighter.WEAPONS)
                .containsAll(EnumSet.complementOf(EnumSet.of(PressFailure.UNUSED_BUTTON)));
        assertThat(hash.finish()).isEqualTo(SHA_256);
    }
}
