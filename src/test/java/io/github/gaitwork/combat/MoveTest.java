package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
    private static final Move FULL = Move.builder("full")
            .windup(3)
            .attack(2, 5, 2)
            .cooldown(7)
            .damage(12.5f)
            .maxTargets(3)
            .maxCharge(9)
            .uncancellable()
            .cancelWindow(12, 19)
            .build();

    @Test
    void durationsAreAsGivenWithGapsInsideTheAttack() {
        assertThat(Stream.of(IDLE, WINDUP, ATTACK, COOLDOWN).map(FULL::duration))
                .containsExactly(0L, 3L, 9L, 7L);
        assertThat(FULL.totalDuration()).isEqualTo(19);
        assertThat(FULL.name()).isEqualTo("full");
        assertThat(FULL.damage()).isEqualTo(12.5f);
    }

    @Test
    void defaultsAreNoWindupNoCooldownOneDamageAnd4096Targets() {
        assertThat(Move.builder("a").attack(1).build())
                .isEqualTo(Move.of("a", 0, 1, 0).toBuilder()
                        .damage(1)
                        .maxTargets(4_096)
                        .maxCharge(0)
                        .build());
    }

    @Test
    void startupCountsTheFirstActiveFrame() {
        assertThat(Move.fromFrameData("jab", 4, 3, 7)).isEqualTo(Move.of("jab", 3, 3, 7));
        assertThat(Move.fromFrameData("jab", 1, 1, 0)).isEqualTo(Move.of("jab", 0, 1, 0));
    }

    @Test
    void totalsSaturate() {
        assertThat(Move.of("long", FOREVER - 1, FOREVER - 1, 5).totalDuration()).isEqualTo(FOREVER);
        assertThat(Move.builder("long").attack(2, 5, FOREVER).build().duration(ATTACK))
                .isEqualTo(FOREVER);
    }

    @Test
    void toBuilderKeepsEverySettingAndEachOneCountsForEquality() {
        assertThat(FULL.toBuilder().build()).isEqualTo(FULL).hasSameHashCodeAs(FULL);
        assertThat(List.of(
                        FULL.toBuilder().windup(4),
                        FULL.toBuilder().attack(3, 4, 2),
                        FULL.toBuilder().cooldown(8),
                        FULL.toBuilder().damage(0),
                        FULL.toBuilder().maxTargets(65_536),
                        FULL.toBuilder().maxCharge(10),
                        FULL.toBuilder().cancelWindow(0, 1)))
                .allSatisfy(changed -> assertThat(changed.build()).isNotEqualTo(FULL));
        assertThat(SLASH)
                .isNotEqualTo(SLASH.toBuilder().uncancellable().build())
                .isNotEqualTo(Move.of("other", 100, 50, 150))
                .isNotEqualTo("slash");
    }

    @Test
    void aBuiltMoveIsSafeFromItsBuilderAndArguments() {
        long[] rest = {5, 2};
        Move.Builder builder = Move.builder("a").attack(2, rest);
        Move move = builder.build();
        rest[0] = 50;
        builder.cancelWindow(0, 1).attack(7);
        assertThat(move).isEqualTo(Move.builder("a").attack(2, 5, 2).build());
    }

    @Test
    void wrongTimesAreRefusedByName() {
        Move.Builder builder = FULL.toBuilder();
        assertRefused(() -> builder.windup(-1), "windup must be at least 0, but is -1");
        assertRefused(() -> builder.attack(0), "attack must be at least 1, but is 0");
        assertRefused(() -> builder.cooldown(-1), "cooldown must be at least 0, but is -1");
        assertRefused(() -> builder.maxCharge(-1), "maxCharge must be at least 0, but is -1");
        assertRefused(
                () -> builder.attack(2, 5),
                "gapsAndHits must be pairs of a gap and a hit window, but is [5], in move \"full\"");
        assertRefused(() -> builder.attack(2, -1, 2), "gapsAndHits[0] must be at least 0, but is -1, in move \"full\"");
        assertRefused(() -> builder.attack(2, 0, 0), "gapsAndHits[1] must be at least 1, but is 0, in move \"full\"");
        assertRefused(
                () -> builder.attack(2, FOREVER, 2),
                "attack may be endless only in its last hit window, but gapsAndHits[1] would begin at Long.MAX_VALUE"
                        + ", in move \"full\"");
        assertRefused(
                () -> builder.cancelWindow(-1, 5),
                "from must be at least 0, but is -1, in a cancel window of move \"full\"");
        assertRefused(
                () -> builder.cancelWindow(5, 5),
                "until must be at least 6, but is 5, in a cancel window of move \"full\"");
        assertThat(builder.build()).isEqualTo(FULL);
    }

    @Test
    void wrongFrameDataIsRefusedInItsOwnWords() {
        assertRefused(() -> Move.fromFrameData("a", 0, 1, 0), "startup must be at least 1, but is 0");
        assertRefused(() -> Move.fromFrameData("a", 1, 0, 0), "active must be at least 1, but is 0");
        assertRefused(() -> Move.fromFrameData("a", 1, 1, -1), "recovery must be at least 0, but is -1");
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
    void wrongDamageIsRefused(float damage) {
        assertRefused(() -> SLASH.toBuilder().damage(damage), "damage must be finite and at least 0, but is " + damage);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 65_537})
    void aWrongTargetLimitIsRefused(int limit) {
        assertRefused(() -> SLASH.toBuilder().maxTargets(limit), "maxTargets must be 0 to 65536, but is " + limit);
    }

    @Test
    void aNameMustFitASnapshot() {
        String tooLong = "x".repeat(256);
        assertRefused(() -> Move.builder(""), "name must have 1 to 255 chars, but \"\" has 0");
        assertRefused(
                () -> Weapon.builder(tooLong),
                "name must have 1 to 255 chars, but \"" + "x".repeat(32) + "...\" has 256");
        String swords = "x" + "\uD83D\uDDE1".repeat(500_000);
        assertRefused(
                () -> Move.builder(swords),
                "name must have 1 to 255 chars, but \"" + swords.substring(0, 63) + "...\" has 1000001");
    }

    @Test
    void buildRefusesAMissingAttackAndAWindowPastTheEnd() {
        assertRefused(() -> Move.builder("a").windup(3).build(), "move \"a\" has no attack: set one of at least 1");
        assertRefused(
                () -> SLASH.toBuilder().cancelWindow(200, 301).build(),
                "cancel window [200, 301) lies outside move \"slash\", which ends at 300");
    }

    @Test
    void nullIsRefusedAtOnce() {
        assertThatNullPointerException().isThrownBy(() -> Move.builder(null)).withMessage("name");
        assertThatNullPointerException()
                .isThrownBy(() -> SLASH.toBuilder().attack(1, (long[]) null))
                .withMessage("gapsAndHits");
        assertThatNullPointerException().isThrownBy(() -> SLASH.duration(null));
    }
}
