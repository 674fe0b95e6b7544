package io.github.gaitwork.rollback;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeRejection;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.PressFailure;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Hashes all that a game can see of the machines, apart from {@code toString}. */
final class BehaviourHash {
    private final MessageDigest digest;
    private final ByteBuffer number = ByteBuffer.allocate(Long.BYTES);

    BehaviourHash() throws NoSuchAlgorithmException {
        digest = MessageDigest.getInstance("SHA-256");
    }

    void add(LocomotionMachine legs) {
        words(legs.state().name(), legs.previousState().name());
        numbers(legs.timeInState(), legs.airJumpsLeft(), legs.rules().airJumps());
        numbers(legs.wall(), legs.wallJump(), legs.timeSinceJump());
        flags(legs.crouching());
        for (LocomotionEvent event : LocomotionEvent.values()) {
            flags(legs.happened(event));
        }
    }

    void add(MeleeMachine arms) {
        words(arms.state().name(), arms.weapon().name(), arms.move().name());
        numbers(arms.move().totalDuration(), arms.move().duration(arms.state()));
        numbers(arms.elapsed(), arms.timeLeft(), arms.moveTime(), arms.freezeLeft(), arms.stunLeft(), arms.clock());
        floats(arms.move().damage(), arms.progress(), arms.charge());
        flags(arms.canCancel(), arms.hitboxActive(), arms.ready(), arms.charging());
        numbers(arms.hitIndex(), arms.waitingButton(), arms.timeUntilReady());
        arms.move().windowNames().forEach(name -> flags(arms.inWindow(name)));
    }

    void add(byte[] snapshots) {
        digest.update(snapshots);
    }

    /** Adds each call with its arguments, and what the machine's queries show during it. */
    MeleeListener listener(String fighter) {
        return new MeleeListener() {
            @Override
            public void onEnter(
                    MeleeMachine arms, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                words(fighter, "enter", previous.name(), cause.name());
                new TreeMap<>(information).forEach((key, value) -> {
                    words(key);
                    floats(value);
                });
                add(arms);
            }

            @Override
            public void onUpdate(MeleeMachine arms, long from, long to) {
                words(fighter, "update");
                numbers(from, to);
                add(arms);
            }

            @Override
            public void onExit(MeleeMachine arms, MeleeState next, MeleeCause cause) {
                words(fighter, "exit", next.name(), cause.name());
                add(arms);
            }

            @Override
            public void onWindow(MeleeMachine arms, String name, boolean open) {
                words(fighter, "window", name);
                flags(open);
                add(arms);
            }

            @Override
            public void onPressDropped(MeleeMachine arms, int button, PressFailure why) {
                words(fighter, "dropped", why.name());
                numbers(button);
                add(arms);
            }

            @Override
            public void onRejected(MeleeMachine arms, MeleeState requested, MeleeRejection why) {
                words(fighter, "rejected", requested.name(), why.name());
                add(arms);
            }
        };
    }

    void numbers(long... values) {
        for (long value : values) {
            digest.update(number.putLong(0, value).array());
        }
    }

    String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }

    private void words(String... words) {
        for (String word : words) {
            digest.update(word.getBytes(UTF_8));
            digest.update((byte) 0);
        }
    }

    private void floats(float... values) {
        for (float value : values) {
            numbers(Float.floatToIntBits(value));
        }
    }

    private void flags(boolean... flags) {
        for (boolean flag : flags) {
            digest.update((byte) (flag ? 1 : 0));
        }
    }
}
