package io.github.gaitwork.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Pins what the queries and listeners of both fighters show over half an hour's duel, as version 0.1.0 played it. The
 * hash is a recording, not a proof that the run is right: it shows that each JVM, and each later version, plays the same
 * game. It must never change, because players' replays would change with it.
 */
class GoldenRunTest {
    private static final int TICKS = 108_000;
    private static final String SHA_256 = "1f01fbd28c65c0780afac26ebdf3de4ce14c61b704a724cd0286f27d08fe721e";

    private final Set<Object> seen = new HashSet<>();

    @Test
    void aLongDuelPlaysAsItDidInTheFirstRelease() throws NoSuchAlgorithmException {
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
            }
        });
        for (int tick = 0; tick < TICKS; tick++) {
            duel.tick(first[tick], second[tick]);
            for (Fighter fighter : duel.fighters) {
                hash.add(fighter.legs);
                hash.add(fighter.arms);
                hash.numbers(fighter.x, fighter.y, fighter.damageTaken);
            }
            seen.add(watched.legs.state());
            Arrays.stream(LocomotionEvent.values())
                    .filter(watched.legs::happened)
                    .forEach(seen::add);
        }

        assertThat(seen)
                .containsAll(Set.of(CharacterState.values()))
                .containsAll(Set.of(LocomotionEvent.values()))
                .containsAll(Set.of(MeleeState.values()))
                .contains(MeleeCause.CHAINED, MeleeCause.CANCELLED, MeleeCause.INTERRUPTED)
                .contains("sword flurry", "dagger smash", "part charge");
        assertThat(hash.finish()).isEqualTo(SHA_256);
    }
}
