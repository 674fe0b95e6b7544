package io.github.gaitwork.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Pins every snapshot of half an hour's duel. The hash is a recording, not a proof that the run is right: it shows that
 * each JVM, and each later version, plays the same game. If it must change, so do players' replays.
 */
class GoldenRunTest {
    private static final int TICKS = 108_000;
    private static final String SHA_256 = "5f5b63fc0cd2478c1df7dd6292942fc32f1ecf8933c35d52fd383315facf81e7";

    private final Set<Object> seen = new HashSet<>();

    @Test
    void aLongDuelGivesTheSameBytesOnEveryJvm() throws NoSuchAlgorithmException {
        int[] first = Pad.script(1, TICKS);
        int[] second = Pad.script(2, TICKS);
        MessageDigest hash = MessageDigest.getInstance("SHA-256");
        Duel duel = new Duel();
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
            hash.update(duel.save());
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
        assertThat(HexFormat.of().formatHex(hash.digest())).isEqualTo(SHA_256);
    }
}
