package io.github.gaitwork.locomotion;

/**
 * The immutable settings of a {@link LocomotionMachine}; any number of machines can share them.
 *
 * <p>Times are in the unit of the {@code dt} that the machine is stepped with. A window is open while the time since
 * the step that opened it is at most its length, and a length of 0 turns it off.
 */
public final class LocomotionRules {
    final float maxWalkableSlope;
    final float slopeTolerance;
    final boolean slideJumps;
    final long coyoteTime;
    final long jumpBuffer;
    final long takeoffGuard;
    final long jumpHoldTime;
    final long fallDelay;
    final int airJumps;
    final float swimEnterDepth;
    final float swimExitDepth;

    /** What ground must exceed to start a slide. */
    final SlopeLimit slideStart;

    /** What it must exceed to keep one going. */
    final SlopeLimit slideEnd;

    private LocomotionRules(Builder builder) {
        maxWalkableSlope = builder.maxWalkableSlope;
        slopeTolerance = builder.slopeTolerance;
        slideJumps = builder.slideJumps;
        coyoteTime = builder.coyoteTime;
        jumpBuffer = builder.jumpBuffer;
        takeoffGuard = builder.takeoffGuard;
        jumpHoldTime = builder.jumpHoldTime;
        fallDelay = builder.fallDelay;
        airJumps = builder.airJumps;
        swimEnterDepth = builder.swimEnterDepth;
        swimExitDepth = builder.swimExitDepth;
        slideStart = new SlopeLimit(maxWalkableSlope + slopeTolerance);
        slideEnd = new SlopeLimit(maxWalkableSlope);
    }

    /** Starts with every assist off, which makes a machine agree with {@link Locomotion#transition}. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Forgiving rules for a person on foot: 100 ms of coyote time and of jump buffer, 50 ms of take-off guard and of
     * fall delay, and 200 ms in which to cut a jump. Each is rounded to the nearest unit, but never to 0. Slopes and
     * water have hysteresis, and there is no jumping from a slide or in the air.
     *
     * @param unitsPerSecond 60 for ticks at 60 Hz, 1,000,000 for microseconds
     */
    public static LocomotionRules humanoid(long unitsPerSecond) {
        Checks.atLeast("unitsPerSecond", unitsPerSecond, 1);
        return builder()
                .slopeTolerance(0.01f)
                .slideJumps(false)
                .coyoteTime(millis(100, unitsPerSecond))
                .jumpBuffer(millis(100, unitsPerSecond))
                .takeoffGuard(millis(50, unitsPerSecond))
                .jumpHoldTime(millis(200, unitsPerSecond))
                .fallDelay(millis(50, unitsPerSecond))
                .swimDepths(0.6f, 0.4f)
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
                .jumpBuffer(jumpBuffer)
                .takeoffGuard(takeoffGuard)
                .jumpHoldTime(jumpHoldTime)
                .fallDelay(fallDelay)
                .airJumps(airJumps)
                .swimDepths(swimEnterDepth, swimExitDepth);
    }

    /** Each setter refuses a value out of range at once, and keeps the one it had. */
    public static final class Builder {
        private float maxWalkableSlope = Locomotion.DEFAULT_SLOPE_LIMIT;
        private float slopeTolerance;
        private boolean slideJumps = true;
        private long coyoteTime;
        private long jumpBuffer;
        private long takeoffGuard;
        private long jumpHoldTime;
        private long fallDelay;
        private int airJumps;
        private float swimEnterDepth = 0.5f;
        private float swimExitDepth = 0.5f;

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

        /** How long a press waits for a chance to jump. Too much gives jumps that the player no longer wants. */
        public Builder jumpBuffer(long time) {
            jumpBuffer = Checks.atLeast("jumpBuffer", time, 0);
            return this;
        }

        /**
         * How long contact is ignored after a jump or launch. It should outlast the ground probe's lag, but it also
         * delays a landing that really comes that soon.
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
         * At most the coyote time, or a character shown standing could not jump.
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
