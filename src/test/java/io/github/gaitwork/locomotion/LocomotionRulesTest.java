package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocomotionRulesTest {
    private static final float QUARTER_PI = (float) (Math.PI / 4);

    @Test
    void aNewBuilderHasEveryAssistOff() {
        assertThat(settings(LocomotionRules.builder().build()))
                .containsExactly(QUARTER_PI, 0f, true, 0L, 0L, 0L, 0L, 0L, 0, 0.5f, 0.5f, 0L, 0f);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 1",
        "20, 1, 2, 4",
        "30, 2, 3, 6",
        "60, 3, 6, 12",
        "144, 7, 14, 29",
        "1000, 50, 100, 200",
        "1000000000, 50000000, 100000000, 200000000",
        "9223372036854775807, 461168601842738790, 922337203685477581, 1844674407370955161"
    })
    void humanoidRoundsToTheNearestUnitButNeverToOff(long rate, long ms50, long ms100, long ms200) {
        assertThat(settings(LocomotionRules.humanoid(rate)))
                .containsExactly(QUARTER_PI, 0.01f, false, ms100, ms100, ms50, ms200, ms50, 0, 0.6f, 0.4f, ms100, 1f);
    }

    @Test
    void toBuilderKeepsEverySettingAndLeavesTheOriginalAlone() {
        LocomotionRules rules = LocomotionRules.builder()
                .maxWalkableSlope(1)
                .slopeTolerance(0.25f)
                .slideJumps(false)
                .fallDelay(2)
                .coyoteTime(3)
                .jumpBuffer(4)
                .takeoffGuard(5)
                .jumpHoldTime(6)
                .airJumps(7)
                .wallCoyoteTime(9)
                .swimDepths(1, 0.125f)
                .swimJumpDepth(0.0625f) // below both depths, which is allowed
                .build();
        assertThat(settings(rules.toBuilder().build()))
                .containsExactly(1f, 0.25f, false, 3L, 4L, 5L, 6L, 2L, 7, 1f, 0.125f, 9L, 0.0625f);
        assertThat(rules.toBuilder().airJumps(8).build().airJumps()).isEqualTo(8);
        assertThat(rules.airJumps()).isEqualTo(7);
    }

    @Test
    void aSettingOutOfRangeIsRefusedByNameAndNotKept() {
        LocomotionRules.Builder builder = LocomotionRules.humanoid(60).toBuilder();
        refused(() -> builder.coyoteTime(-1), "coyoteTime must be at least 0, but is -1");
        refused(() -> builder.wallCoyoteTime(-1), "wallCoyoteTime must be at least 0, but is -1");
        refused(() -> builder.jumpBuffer(-2), "jumpBuffer must be at least 0, but is -2");
        refused(() -> builder.takeoffGuard(-3), "takeoffGuard must be at least 0, but is -3");
        refused(() -> builder.jumpHoldTime(-4), "jumpHoldTime must be at least 0, but is -4");
        refused(() -> builder.fallDelay(-5), "fallDelay must be at least 0, but is -5");
        refused(() -> builder.airJumps(-6), "airJumps must be at least 0, but is -6");
        refused(() -> builder.slopeTolerance(Float.NaN), "slopeTolerance must be in [0, pi] radians, but is NaN");
        refused(
                () -> builder.maxWalkableSlope(45),
                "maxWalkableSlope must be in [0, pi] radians, but is 45.0, which looks like degrees");
        for (float depth : new float[] {-0.1f, 1.1f, Float.NaN}) {
            refused(() -> builder.swimJumpDepth(depth), "swimJumpDepth must be in [0, 1], but is " + depth);
        }
        refused(() -> LocomotionRules.humanoid(0), "unitsPerSecond must be at least 1, but is 0");
        assertThat(settings(builder.build())).isEqualTo(settings(LocomotionRules.humanoid(60)));
    }

    @ParameterizedTest
    @CsvSource({"0.4, 0.6", "0.5, 0", "0, 0", "1.1, 0.5", "NaN, 0.5", "0.5, NaN"})
    void depthsThatWouldFlickerOrNeverEndASwimAreRefused(float enter, float exit) {
        refused(
                () -> LocomotionRules.builder().swimDepths(enter, exit),
                "swimDepths must have 0 < exit <= enter <= 1, but enter is " + enter + " and exit is " + exit);
    }

    @Test
    void aCharacterCannotBeShownStandingLongerThanItCanJump() {
        refused(
                LocomotionRules.builder().coyoteTime(3).fallDelay(4)::build,
                "fallDelay must be at most coyoteTime (3), but is 4");
    }

    @Test
    void rulesAreEqualOnlyIfEverySettingIs() {
        LocomotionRules rules = LocomotionRules.humanoid(60);
        assertThat(rules).isEqualTo(rules.toBuilder().build()).hasSameHashCodeAs(LocomotionRules.humanoid(60));
        assertThat(rules.equals(null)).isFalse();
        for (LocomotionRules.Builder changed : List.of(
                rules.toBuilder().maxWalkableSlope(1),
                rules.toBuilder().slopeTolerance(1),
                rules.toBuilder().slideJumps(true),
                rules.toBuilder().coyoteTime(9),
                rules.toBuilder().wallCoyoteTime(9),
                rules.toBuilder().jumpBuffer(9),
                rules.toBuilder().takeoffGuard(9),
                rules.toBuilder().jumpHoldTime(9),
                rules.toBuilder().fallDelay(1),
                rules.toBuilder().airJumps(9),
                rules.toBuilder().swimDepths(1, 0.4f),
                rules.toBuilder().swimDepths(0.6f, 0.1f),
                rules.toBuilder().swimJumpDepth(0.5f))) {
            assertThat(changed.build()).isNotEqualTo(rules).doesNotHaveSameHashCodeAs(rules);
        }
    }

    @Test
    void rulesPrintEverySetting() {
        assertThat(LocomotionRules.humanoid(60).toBuilder()
                        .wallCoyoteTime(4)
                        .jumpBuffer(5)
                        .fallDelay(2)
                        .build())
                .hasToString("LocomotionRules[maxWalkableSlope=0.7853982, slopeTolerance=0.01, slideJumps=false, "
                        + "coyoteTime=6, wallCoyoteTime=4, jumpBuffer=5, takeoffGuard=3, jumpHoldTime=12, fallDelay=2, "
                        + "airJumps=0, swimEnterDepth=0.6, swimExitDepth=0.4, swimJumpDepth=1.0]");
    }

    private static void refused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessage(message);
    }

    private static Object[] settings(LocomotionRules rules) {
        return new Object[] {
            rules.maxWalkableSlope(), rules.slopeTolerance(), rules.slideJumps(), rules.coyoteTime(),
                    rules.jumpBuffer(),
            rules.takeoffGuard(), rules.jumpHoldTime(), rules.fallDelay(), rules.airJumps(), rules.swimEnterDepth(),
            rules.swimExitDepth(), rules.wallCoyoteTime(), rules.swimJumpDepth()
        };
    }
}
