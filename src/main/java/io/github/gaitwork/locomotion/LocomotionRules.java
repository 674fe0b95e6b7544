package io.github.gaitwork.locomotion;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The immutable settings of a {@link LocomotionMachine}; any number of machines can share them.
 *
 * <p>Times are in the unit of the {@code dt} that the machine is stepped with. A window is open while the time since
 * the step that opened it is at most its length, and a length of 0 turns it off. So a coyote time of 6 covers the last
 * step with footing and the next 6 units of time.
 *
 * <p>A long step cannot skip a window that forgives the player. Both coyote times, the jump buffer and the hold time
 * also count on a step that begins before they have run out, however late it ends.
 */
public final class LocomotionRules {
    private final float maxWalkableSlope;
    private final float slopeTolerance;
    private final boolean slideJumps;
    private final long coyoteTime;
    private final long wallCoyoteTime;
    private final long jumpBuffer;
    private final long takeoffGuard;
    private final long jumpHoldTime;
    private final long fallDelay;
    private final int airJumps;
    private final float swimEnterDepth;
    private final float swimExitDepth;
    private final float swimJumpDepth;

    private final SlopeLimit slideStart;
    private final SlopeLimit slideEnd;

    private LocomotionRules(Builder builder) {
        maxWalkableSlope = Floats.round(builder.maxWalkableSlope);
        slopeTolerance = Floats.round(builder.slopeTolerance);
        slideJumps = builder.slideJumps;
        coyoteTime = builder.coyoteTime;
        wallCoyoteTime = builder.wallCoyoteTime;
        jumpBuffer = builder.jumpBuffer;
        takeoffGuard = builder.takeoffGuard;
        jumpHoldTime = builder.jumpHoldTime;
        fallDelay = builder.fallDelay;
        airJumps = builder.airJumps;
        swimEnterDepth = Floats.round(builder.swimEnterDepth);
        swimExitDepth = Floats.round(builder.swimExitDepth);
        swimJumpDepth = Floats.round(builder.swimJumpDepth);
        slideStart = new SlopeLimit(maxWalkableSlope + slopeTolerance);
        slideEnd = new SlopeLimit(maxWalkableSlope);
    }

    /** Starts with every assist off, which makes a machine agree with {@link Locomotion#transition}, walls aside. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Forgiving rules for a person on foot: 100 ms of each coyote time and of jump buffer, 50 ms of take-off guard and of
     * fall delay, and 200 ms in which to cut a jump. Each is rounded to the nearest unit, but never to 0. The slope
     * tolerance is 0.01 radians, the swim depths are 0.6 and 0.4, and a swimmer whose head is above water can jump. There
     * is no jumping from a slide or in the air.
     *
     * @param unitsPerSecond 60 for ticks at 60 Hz, 1,000,000 for microseconds
     */
    public static LocomotionRules humanoid(long unitsPerSecond) {
        Checks.atLeast("unitsPerSecond", unitsPerSecond, 1);
        return builder()
                .slopeTolerance(0.01f)
                .slideJumps(false)
                .coyoteTime(millis(100, unitsPerSecond))
                .wallCoyoteTime(millis(100, unitsPerSecond))
                .jumpBuffer(millis(100, unitsPerSecond))
                .takeoffGuard(millis(50, unitsPerSecond))
                .jumpHoldTime(millis(200, unitsPerSecond))
                .fallDelay(millis(50, unitsPerSecond))
                .swimDepths(0.6f, 0.4f)
                .swimJumpDepth(1)
                .build();
    }

    /** Divides before it multiplies, so that no rate overflows. */
    private static long millis(int millis, long unitsPerSecond) {
        return Math.max(1, unitsPerSecond / 1000 * millis + (unitsPerSecond % 1000 * millis + 500) / 1000);
    }

    /** A builder that starts from these rules, for a variation or a power-up. */
    public Builder toBuilder() {
        return builder()
                .maxWalkableSlope(maxWalkableSlope)
                .slopeTolerance(slopeTolerance)
                .slideJumps(slideJumps)
                .coyoteTime(coyoteTime)
                .wallCoyoteTime(wallCoyoteTime)
                .jumpBuffer(jumpBuffer)
                .takeoffGuard(takeoffGuard)
                .jumpHoldTime(jumpHoldTime)
                .fallDelay(fallDelay)
                .airJumps(airJumps)
                .swimDepths(swimEnterDepth, swimExitDepth)
                .swimJumpDepth(swimJumpDepth);
    }

    /** The steepest ground that can be walked on, in radians. */
    public float maxWalkableSlope() {
        return maxWalkableSlope;
    }

    /** How far past the limit a slope must be to start a slide, in radians. */
    public float slopeTolerance() {
        return slopeTolerance;
    }

    /** Whether steep ground can be jumped from. */
    public boolean slideJumps() {
        return slideJumps;
    }

    /** How long a jump still works after the last footing. */
    public long coyoteTime() {
        return coyoteTime;
    }

    /** How long a wall jump still works after the last touch of a wall. */
    public long wallCoyoteTime() {
        return wallCoyoteTime;
    }

    /** How long a press waits for a chance to jump. */
    public long jumpBuffer() {
        return jumpBuffer;
    }

    /** How long the ground and walls are ignored after a jump or launch. */
    public long takeoffGuard() {
        return takeoffGuard;
    }

    /** How long after a jump letting go of the button cuts it. */
    public long jumpHoldTime() {
        return jumpHoldTime;
    }

    /** How long a ground state outlasts contact. */
    public long fallDelay() {
        return fallDelay;
    }

    /** The jumps that need neither footing nor a wall, between two refills. */
    public int airJumps() {
        return airJumps;
    }

    /** The depth at which swimming begins, as a fraction of the standing height. */
    public float swimEnterDepth() {
        return swimEnterDepth;
    }

    /** The depth below which swimming ends, as a fraction of the standing height. */
    public float swimExitDepth() {
        return swimExitDepth;
    }

    /** A swimmer can jump at less than this depth, as a fraction of the standing height. */
    public float swimJumpDepth() {
        return swimJumpDepth;
    }

    /** What ground must exceed to start a slide, or to keep one going. */
    SlopeLimit slopeLimit(boolean sliding) {
        return sliding ? slideEnd : slideStart;
    }

    /** Rules are equal if all their settings are. */
    @Override
    @SuppressWarnings("exports") // JSpecify is needed only to compile.
    public boolean equals(@Nullable Object other) {
        return other instanceof LocomotionRules rules
                && Float.compare(maxWalkableSlope, rules.maxWalkableSlope) == 0
                && Float.compare(slopeTolerance, rules.slopeTolerance) == 0
                && slideJumps == rules.slideJumps
                && coyoteTime == rules.coyoteTime
                && wallCoyoteTime == rules.wallCoyoteTime
                && jumpBuffer == rules.jumpBuffer
                && takeoffGuard == rules.takeoffGuard
                && jumpHoldTime == rules.jumpHoldTime
                && fallDelay == rules.fallDelay
                && airJumps == rules.airJumps
                && Float.compare(swimEnterDepth, rules.swimEnterDepth) == 0
                && Float.compare(swimExitDepth, rules.swimExitDepth) == 0
                && Float.compare(swimJumpDepth, rules.swimJumpDepth) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                maxWalkableSlope,
                slopeTolerance,
                slideJumps,
                coyoteTime,
                wallCoyoteTime,
                jumpBuffer,
                takeoffGuard,
                jumpHoldTime,
                fallDelay,
                airJumps,
                swimEnterDepth,
                swimExitDepth,
                swimJumpDepth);
    }

    @Override
    public String toString() {
        return "LocomotionRules[maxWalkableSlope=" + maxWalkableSlope
                + ", slopeTolerance=" + slopeTolerance
                + ", slideJumps=" + slideJumps
                + ", coyoteTime=" + coyoteTime
                + ", wallCoyoteTime=" + wallCoyoteTime
                + ", jumpBuffer=" + jumpBuffer
                + ", takeoffGuard=" + takeoffGuard
                + ", jumpHoldTime=" + jumpHoldTime
                + ", fallDelay=" + fallDelay
                + ", airJumps=" + airJumps
                + ", swimEnterDepth=" + swimEnterDepth
                + ", swimExitDepth=" + swimExitDepth
                + ", swimJumpDepth=" + swimJumpDepth + "]";
    }

    /**
     * Times and counts are at least 0, which is their default, and angles are 0 to pi radians. Each setter throws {@link
     * IllegalArgumentException} at once for a value out of range, and keeps the one it had.
     */
    public static final class Builder {
        private float maxWalkableSlope = Locomotion.DEFAULT_SLOPE_LIMIT;
        private float slopeTolerance;
        private boolean slideJumps = true;
        private long coyoteTime;
        private long wallCoyoteTime;
        private long jumpBuffer;
        private long takeoffGuard;
        private long jumpHoldTime;
        private long fallDelay;
        private int airJumps;
        private float swimEnterDepth = 0.5f;
        private float swimExitDepth = 0.5f;
        private float swimJumpDepth;

        private Builder() {}

        /** The steepest ground that can be walked on, from 0 to pi. The default is pi/4. */
        public Builder maxWalkableSlope(float radians) {
            maxWalkableSlope = Checks.angle("maxWalkableSlope", radians);
            return this;
        }

        /**
         * How far past the limit a slope must be to start a slide, which then lasts down to the limit itself. It stops
         * a ramp built exactly at the limit from flickering, and lets a character climb that much more.
         */
        public Builder slopeTolerance(float radians) {
            slopeTolerance = Checks.angle("slopeTolerance", radians);
            return this;
        }

        /** Whether steep ground can be jumped from. True, the default, frees a player from pits but opens cliffs. */
        public Builder slideJumps(boolean slideJumps) {
            this.slideJumps = slideJumps;
            return this;
        }

        /** How long a jump still works after the last footing. More is kinder, and widens the gaps one can clear. */
        public Builder coyoteTime(long time) {
            coyoteTime = Checks.atLeast("coyoteTime", time, 0);
            return this;
        }

        /** How long a wall jump still works after the last touch. It forgives steering away just before the press. */
        public Builder wallCoyoteTime(long time) {
            wallCoyoteTime = Checks.atLeast("wallCoyoteTime", time, 0);
            return this;
        }

        /** How long a press waits for a chance to jump. Too much gives jumps that the player no longer wants. */
        public Builder jumpBuffer(long time) {
            jumpBuffer = Checks.atLeast("jumpBuffer", time, 0);
            return this;
        }

        /**
         * How long the ground and walls are ignored after a jump or launch. It should outlast the ground probe's lag,
         * but it also delays a landing that really comes that soon.
         */
        public Builder takeoffGuard(long time) {
            takeoffGuard = Checks.atLeast("takeoffGuard", time, 0);
            return this;
        }

        /** How long after a jump letting go of the button cuts it. There is no use in more than the time to the apex. */
        public Builder jumpHoldTime(long time) {
            jumpHoldTime = Checks.atLeast("jumpHoldTime", time, 0);
            return this;
        }

        /**
         * How long a ground state outlasts contact. It hides stairs and bumps, and starts a real fall that much later.
         * At most the coyote time, or a character shown standing could not jump. Meanwhile a slide stays a slide, and
         * coyote time still counts from the last footing.
         */
        public Builder fallDelay(long time) {
            fallDelay = Checks.atLeast("fallDelay", time, 0);
            return this;
        }

        /** Jumps without footing: 1 is a double jump. Walkable ground and swimming refill them. */
        public Builder airJumps(int count) {
            Checks.atLeast("airJumps", count, 0);
            airJumps = count;
            return this;
        }

        /**
         * Swimming begins at the depth {@code enter} and ends below {@code exit}, where {@code 0 < exit <= enter <= 1}.
         * The gap between them should exceed the waves. Both are 0.5 by default.
         */
        public Builder swimDepths(float enter, float exit) {
            if (!(0 < exit && exit <= enter && enter <= 1)) {
                throw new IllegalArgumentException(
                        "swimDepths must have 0 < exit <= enter <= 1, but enter is " + enter + " and exit is " + exit);
            }
            swimEnterDepth = enter;
            swimExitDepth = exit;
            return this;
        }

        /**
         * Lets a swimmer jump at less than this depth, from 0 to 1. The default of 0 turns that off, and 1 allows it
         * whenever the head is above water. Swimming that shallow opens coyote time, for a swimmer who bobs clear of
         * the water.
         */
        public Builder swimJumpDepth(float depth) {
            if (!(depth >= 0 && depth <= 1)) {
                throw new IllegalArgumentException("swimJumpDepth must be in [0, 1], but is " + depth);
            }
            swimJumpDepth = depth;
            return this;
        }

        /** Refuses a fall delay longer than the coyote time. The builder can be used again. */
        public LocomotionRules build() {
            if (fallDelay > coyoteTime) {
                throw new IllegalArgumentException(
                        "fallDelay must be at most coyoteTime (" + coyoteTime + "), but is " + fallDelay);
            }
            return new LocomotionRules(this);
        }
    }
}
