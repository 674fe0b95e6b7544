package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/** Each setting of the {@link LocomotionRules} with its place in a snapshot. A float is stored as its bits. */
enum SavedSetting {
    SLIDE_JUMPS(63, Byte.BYTES),
    MAX_WALKABLE_SLOPE(64, Float.BYTES),
    SLOPE_TOLERANCE(68, Float.BYTES),
    COYOTE_TIME(72, Long.BYTES),
    WALL_COYOTE_TIME(80, Long.BYTES),
    JUMP_BUFFER(88, Long.BYTES),
    TAKEOFF_GUARD(96, Long.BYTES),
    JUMP_HOLD_TIME(104, Long.BYTES),
    FALL_DELAY(112, Long.BYTES),
    AIR_JUMPS(120, Integer.BYTES),
    SWIM_ENTER_DEPTH(124, Float.BYTES),
    SWIM_EXIT_DEPTH(128, Float.BYTES),
    SWIM_JUMP_DEPTH(132, Float.BYTES);

    private static final SavedSetting[] ALL = values();

    private final int offset;
    private final int bytes;

    SavedSetting(int offset, int bytes) {
        this.offset = offset;
        this.bytes = bytes;
    }

    static void save(LocomotionRules rules, ByteBuffer to) {
        for (SavedSetting setting : ALL) {
            BigEndian.put(to, setting.offset, setting.bytes, setting.of(rules));
        }
    }

    /** Returns the saved rules. They are {@code own} itself if no setting differs, so that a rollback makes no garbage. */
    static LocomotionRules restore(ByteBuffer from, LocomotionRules own) {
        for (SavedSetting setting : ALL) {
            if (setting.get(from) != setting.of(own)) {
                return build(from);
            }
        }
        return own;
    }

    private long of(LocomotionRules rules) {
        return switch (this) {
            case SLIDE_JUMPS -> rules.slideJumps() ? 1 : 0;
            case MAX_WALKABLE_SLOPE -> Float.floatToIntBits(rules.maxWalkableSlope());
            case SLOPE_TOLERANCE -> Float.floatToIntBits(rules.slopeTolerance());
            case COYOTE_TIME -> rules.coyoteTime();
            case WALL_COYOTE_TIME -> rules.wallCoyoteTime();
            case JUMP_BUFFER -> rules.jumpBuffer();
            case TAKEOFF_GUARD -> rules.takeoffGuard();
            case JUMP_HOLD_TIME -> rules.jumpHoldTime();
            case FALL_DELAY -> rules.fallDelay();
            case AIR_JUMPS -> rules.airJumps();
            case SWIM_ENTER_DEPTH -> Float.floatToIntBits(rules.swimEnterDepth());
            case SWIM_EXIT_DEPTH -> Float.floatToIntBits(rules.swimExitDepth());
            case SWIM_JUMP_DEPTH -> Float.floatToIntBits(rules.swimJumpDepth());
        };
    }

    private static LocomotionRules build(ByteBuffer from) {
        Checks.saved("slideJumps", SLIDE_JUMPS.get(from), 0, 1);
        try {
            return LocomotionRules.builder()
                    .slideJumps(SLIDE_JUMPS.get(from) == 1)
                    .maxWalkableSlope(MAX_WALKABLE_SLOPE.getFloat(from))
                    .slopeTolerance(SLOPE_TOLERANCE.getFloat(from))
                    .coyoteTime(COYOTE_TIME.get(from))
                    .wallCoyoteTime(WALL_COYOTE_TIME.get(from))
                    .jumpBuffer(JUMP_BUFFER.get(from))
                    .takeoffGuard(TAKEOFF_GUARD.get(from))
                    .jumpHoldTime(JUMP_HOLD_TIME.get(from))
                    .fallDelay(FALL_DELAY.get(from))
                    .airJumps((int) AIR_JUMPS.get(from))
                    .swimDepths(SWIM_ENTER_DEPTH.getFloat(from), SWIM_EXIT_DEPTH.getFloat(from))
                    .swimJumpDepth(SWIM_JUMP_DEPTH.getFloat(from))
                    .build();
        } catch (IllegalArgumentException outOfRange) {
            throw Checks.impossible(String.valueOf(outOfRange.getMessage()));
        }
    }

    private long get(ByteBuffer from) {
        return BigEndian.get(from, offset, bytes);
    }

    private float getFloat(ByteBuffer from) {
        return Float.intBitsToFloat((int) get(from));
    }
}
