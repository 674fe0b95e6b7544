package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.SnapshotFormat.CLOCK;
import static io.github.gaitwork.combat.SnapshotFormat.FREEZE;
import static io.github.gaitwork.combat.SnapshotFormat.STUN;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;

/** The times that outlast a move: the running total, and what is left of the freeze and the stun. */
final class Clock {
    private long now;
    private long freeze;
    private long stun;

    long now() {
        return now;
    }

    long freezeLeft() {
        return freeze;
    }

    long stunLeft() {
        return stun;
    }

    boolean frozen() {
        return freeze > 0;
    }

    boolean stunned() {
        return stun > 0;
    }

    boolean blocksPresses() {
        return (freeze | stun) != 0;
    }

    void endFreezeAndStun() {
        freeze = 0;
        stun = 0;
    }

    void extendFreeze(long duration) {
        freeze = Math.max(freeze, duration);
    }

    void extendStun(long duration) {
        stun = Math.max(stun, duration);
    }

    void setStun(long duration) {
        stun = duration;
    }

    /** Passes as much of {@code most} as is frozen, and returns that. */
    long passFrozen(long most) {
        long time = Math.min(most, freeze);
        now = Time.plus(now, time);
        freeze -= time;
        return time;
    }

    void passUnfrozen(long time) {
        now = Time.plus(now, time);
        stun = Math.max(0, stun - time);
    }

    void save(ByteBuffer to) {
        putLong(to, CLOCK, now);
        putLong(to, FREEZE, freeze);
        putLong(to, STUN, stun);
    }

    void restore(ByteBuffer from) {
        now = longAt(from, CLOCK);
        freeze = longAt(from, FREEZE);
        stun = longAt(from, STUN);
    }

    void describe(StringBuilder text) {
        text.append("clock: ").append(now).append('\n');
        text.append("freezeLeft: ").append(freeze).append('\n');
        text.append("stunLeft: ").append(stun).append('\n');
    }
}
