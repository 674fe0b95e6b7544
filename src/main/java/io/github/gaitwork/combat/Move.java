package io.github.gaitwork.combat;

import io.github.gaitwork.combat.TimelineWindow.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One swing: a windup, an attack of one or more hit windows, and a cooldown. Immutable.
 *
 * <p>A phase of {@link Long#MAX_VALUE} is endless: it runs until {@link MeleeMachine#request} ends it. Windows are
 * half-open, and are given in <em>move time</em>, which starts at 0 with the windup and stands still while the move
 * charges or is frozen.
 */
public final class Move {
    private static final int DEFAULT_TARGETS = 4_096;

    /** The most that {@link HitTargets} can hold. */
    static final int MAX_TARGETS = 65_536;

    final Name name;
    final MoveTimeline timeline;
    private final long maxCharge;
    private final int maxTargets;
    private final float damage;
    private final boolean cancellableWindup;

    private Move(Builder builder) {
        name = builder.name;
        timeline = new MoveTimeline(builder.windup, builder.cooldown, builder.windows);
        maxCharge = builder.maxCharge;
        maxTargets = builder.maxTargets;
        damage = builder.damage;
        cancellableWindup = builder.cancellableWindup;
    }

    /** A move with one hit window. {@code attack} is at least 1; the other phases may be 0. */
    public static Move of(String name, long windup, long attack, long cooldown) {
        return builder(name).windup(windup).attack(attack).cooldown(cooldown).build();
    }

    /** A move timed in frames as fighting games list them, where {@code startup} counts the first active frame too. */
    public static Move fromFrameData(String name, int startup, int active, int recovery) {
        return of(
                name,
                Checks.atLeast("startup", startup, 1) - 1,
                Checks.atLeast("active", active, 1),
                Checks.atLeast("recovery", recovery, 0));
    }

    /** Snapshots know the move by {@code name}, which has 1 to 255 chars. */
    public static Builder builder(String name) {
        return new Builder(new Name(name));
    }

    public String name() {
        return name.text;
    }

    /** The length of a phase: gaps count, charging does not, and {@code IDLE} has 0. */
    public long duration(MeleeState state) {
        return timeline.duration(state);
    }

    /** The sum of the phases, which stops at {@link Long#MAX_VALUE}. */
    public long totalDuration() {
        return timeline.totalDuration();
    }

    public float damage() {
        return damage;
    }

    /** Targets that one hit window may hit. With 0 the move has no hitbox. */
    public int maxTargets() {
        return maxTargets;
    }

    /** How long a held button may draw the windup out. */
    public long maxCharge() {
        return maxCharge;
    }

    /** In move time and in order, so that {@link MeleeMachine#hitIndex} is an index into this list. */
    public List<MoveWindow> hitWindows() {
        return timeline.spans(Kind.HIT, "");
    }

    /** In the order they were added. The right to cancel during the windup is not among them. */
    public List<MoveWindow> cancelWindows() {
        return timeline.spans(Kind.CANCEL, "");
    }

    /** The windows of that name in order of time, with any that overlap joined. Empty if there is none. */
    public List<MoveWindow> windows(String name) {
        return timeline.spans(Kind.NAMED, Objects.requireNonNull(name, "name"));
    }

    /** Each name once, in the order they were first added. */
    public List<String> windowNames() {
        Set<String> names = new LinkedHashSet<>();
        for (TimelineWindow window : timeline.namedWindows()) {
            names.add(window.name());
        }
        return Collections.unmodifiableList(new ArrayList<>(names));
    }

    /** A builder that starts with this move's name and settings. */
    public Builder toBuilder() {
        Builder builder = new Builder(name);
        builder.windup = duration(MeleeState.WINDUP);
        builder.cooldown = duration(MeleeState.COOLDOWN);
        builder.maxCharge = maxCharge;
        builder.maxTargets = maxTargets;
        builder.damage = damage;
        builder.cancellableWindup = cancellableWindup;
        builder.windows.addAll(Arrays.asList(timeline.windows()));
        return builder;
    }

    /** The time in {@code WINDUP} at which the charge is full. */
    long chargeEnd() {
        return Time.plus(duration(MeleeState.WINDUP), maxCharge);
    }

    /** The share of a full charge at a time in {@code WINDUP} that is past the windup's own length. */
    float chargeAt(long elapsed) {
        return Time.fraction(elapsed - duration(MeleeState.WINDUP), maxCharge);
    }

    /** Whether a charge of this move can stand at this share after this time in {@code WINDUP}. */
    boolean fitsCharge(long elapsed, float charge) {
        return maxCharge > 0
                && Time.reached(elapsed, duration(MeleeState.WINDUP))
                && elapsed <= chargeEnd()
                && chargeAt(elapsed) == charge;
    }

    boolean cancellableWindup() {
        return cancellableWindup;
    }

    /** Whether only the game can end the move. */
    boolean endless() {
        return totalDuration() == Time.ENDLESS;
    }

    void addTo(Fingerprint fingerprint) {
        fingerprint.add(name()).add(duration(MeleeState.WINDUP)).add(duration(MeleeState.COOLDOWN));
        // Adding 0 turns a damage of -0 into the 0 that it equals.
        fingerprint.add(maxCharge).add(maxTargets).add(Float.floatToIntBits(damage + 0f));
        fingerprint.add(cancellableWindup).add(timeline.windows().length);
        for (TimelineWindow window : timeline.windows()) {
            window.addTo(fingerprint);
        }
    }

    Move scaled(Timescale scale) {
        Builder builder = toBuilder();
        builder.windup = scale.windup();
        builder.cooldown = scale.cooldown();
        builder.maxCharge = scale.duration(maxCharge);
        builder.windows.replaceAll(scale::window);
        return builder.build();
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is needed to compile this module, not to use it.
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move
                && name().equals(move.name())
                && timeline.equals(move.timeline)
                && maxCharge == move.maxCharge
                && maxTargets == move.maxTargets
                && damage == move.damage
                && cancellableWindup == move.cancellableWindup;
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return name.toString();
    }

    /** Collects a move's settings. Only {@link #attack} has no default. */
    public static final class Builder {
        private final Name name;
        private final List<TimelineWindow> windows = new ArrayList<>();
        private long windup;

        private long cooldown;
        private long maxCharge;
        private int maxTargets = DEFAULT_TARGETS;
        private float damage = 1;
        private boolean cancellableWindup = true;

        private Builder(Name name) {
            this.name = name;
        }

        /** Time before the move can hurt; default 0. Longer is easier for an opponent to read, and feels heavier. */
        public Builder windup(long windup) {
            this.windup = Checks.atLeast("windup", windup, 0);
            return this;
        }

        /**
         * The length of the first hit window, then of a gap and a hit window for each further one. A hit window is at
         * least 1, and may hit each target anew. A gap may be 0. Only the last hit window may be endless.
         */
        public Builder attack(long hit, long... gapsAndHits) {
            String where = ", in move " + name;
            if (Objects.requireNonNull(gapsAndHits, "gapsAndHits").length % 2 != 0) {
                throw new IllegalArgumentException("gapsAndHits must be pairs of a gap and a hit window, but is "
                        + Arrays.toString(gapsAndHits) + where);
            }
            long[] edges = new long[1 + gapsAndHits.length];
            edges[0] = Checks.atLeast("attack", hit, 1);
            for (int i = 0; i < gapsAndHits.length; i++) {
                if (edges[i] == Time.ENDLESS) {
                    throw new IllegalArgumentException("attack may be endless only in its last hit window, but "
                            + "gapsAndHits[" + i + "] would begin at Long.MAX_VALUE" + where);
                }
                edges[i + 1] =
                        Time.plus(edges[i], Checks.atLeast("gapsAndHits[" + i + "]", gapsAndHits[i], i % 2, where));
            }
            windows.removeIf(window -> window.kind() == Kind.HIT);
            for (int i = 0; i < edges.length; i += 2) {
                windows.add(new TimelineWindow(Kind.HIT, new MoveWindow(i == 0 ? 0 : edges[i - 1], edges[i])));
            }
            return this;
        }

        /** Time after the attack in which no opener starts; default 0. Longer makes a miss cost more. */
        public Builder cooldown(long cooldown) {
            this.cooldown = Checks.atLeast("cooldown", cooldown, 0);
            return this;
        }

        /** A number for the game to apply on a hit, finite and not negative; default 1. The machine never reads it. */
        public Builder damage(float damage) {
            if (!(damage >= 0 && damage <= Float.MAX_VALUE)) {
                throw new IllegalArgumentException("damage must be finite and at least 0, but is " + damage);
            }
            this.damage = damage;
            return this;
        }

        /**
         * Targets that one hit window may hit, 0 to 65,536; default 4,096. A machine takes memory only for the
         * targets that it has hit. With 0 the move has no hitbox, although {@link Move#hitWindows} and {@link
         * MeleeMachine#hitIndex} still report its hit windows.
         */
        public Builder maxTargets(int maxTargets) {
            if (maxTargets < 0 || maxTargets > MAX_TARGETS) {
                throw new IllegalArgumentException("maxTargets must be 0 to " + MAX_TARGETS + ", but is " + maxTargets);
            }
            this.maxTargets = maxTargets;
            return this;
        }

        /**
         * How long a held button may draw the windup out; default 0. The game must then report releases too.
         *
         * <p>The move charges if its button has been held from the press to the end of the windup. {@code WINDUP} then
         * lasts until {@link MeleeMachine#release} or the full charge. Meanwhile move time stands still, and the
         * windows of the windup's last instant stay open. {@link MeleeMachine#charging} and {@link MeleeMachine#charge}
         * report on it.
         */
        public Builder maxCharge(long maxCharge) {
            this.maxCharge = Checks.atLeast("maxCharge", maxCharge, 0);
            return this;
        }

        /** Adds a span of move time in which the move can be cancelled. */
        public Builder cancelWindow(long from, long until) {
            windows.add(new TimelineWindow(
                    Kind.CANCEL, MoveWindow.of("from", from, "until", until, ", in a cancel window of move " + name)));
            return this;
        }

        /**
         * Adds a span of move time that means what the game likes: invulnerability, a parry, a sound. See {@link
         * MeleeMachine#inWindow} and {@link MeleeListener#onWindow}. A name has 1 to 255 chars and may have several
         * windows. Those that overlap become one; those that only touch stay two. Their edges end a slice of time, but
         * do not begin a new hit window.
         */
        public Builder window(String name, long opens, long closes) {
            Name.checked(name, ", in a window of move " + this.name);
            String where = ", in window \"" + name + "\" of move " + this.name;
            windows.add(new TimelineWindow(Kind.NAMED, name, MoveWindow.of("opens", opens, "closes", closes, where)));
            return this;
        }

        /** Takes away the default right to cancel during the windup. Cancel windows still hold. */
        public Builder uncancellable() {
            cancellableWindup = false;
            return this;
        }

        /** Throws {@link IllegalArgumentException} if no attack is set, or a window ends after the move. */
        public Move build() {
            if (!hasAttack()) {
                throw new IllegalArgumentException("move " + name + " has no attack: set one of at least 1");
            }
            Move move = new Move(this);
            for (TimelineWindow window : windows) {
                move.timeline.inMoveTime(window).requireInside(move, window.label());
            }
            return move;
        }

        private boolean hasAttack() {
            for (TimelineWindow window : windows) {
                if (window.kind() == Kind.HIT) {
                    return true;
                }
            }
            return false;
        }
    }
}
