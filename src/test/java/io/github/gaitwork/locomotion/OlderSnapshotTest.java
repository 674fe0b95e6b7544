package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Snapshots of versions 1 and 2 must stay readable for good. The two written out here are of version 1. */
class OlderSnapshotTest {
    private static final String CLOSED = "ffffffffffffffff";

    private static final String IN_THE_AIR = "4c01" // kind and version
            + "0101" // AIRBORNE, as before the step
            + "00" // no event
            + "07" // has stepped, a press is latched, crouching
            + "00000001" // air jumps spent
            + "0000000000000134" // 1 + 300 + 5 + 2 in this state
            + CLOSED // coyote time
            + "0000000000000002" // jump buffer
            + "0000000000000007" // take-off guard
            + "0000000000000007" // jump hold
            + CLOSED; // fall delay

    private static final String OVER_A_BUMP = "4c01" // kind and version
            + "0404" // SLIDING, as before the step
            + "00" // no event
            + "01" // has stepped
            + "00000000" // air jumps spent
            + "0000000000000002" // in this state
            + "0000000000000003" // coyote time
            + CLOSED // jump buffer
            + CLOSED // take-off guard
            + "0000000000000006" // jump hold
            + "0000000000000001"; // fall delay

    @Test
    void theDocumentedBytesStayReadable() {
        Story air = Story.with(rules -> rules.airJumps(3));
        air.machine.restore(buffer(IN_THE_AIR));
        assertThat(air.machine.timeInState()).isEqualTo(308);
        assertThat(air.machine.crouching()).isTrue();
        assertThat(air.machine.airJumpsLeft()).isEqualTo(2);
        assertThat(air.play("A").events).containsExactly("AIR_JUMPED@1");

        Story bump = Story.with(rules -> rules.fallDelay(3));
        bump.machine.restore(buffer(OVER_A_BUMP));
        assertThat(bump.machine.state()).isEqualTo(CharacterState.SLIDING);
        assertThat(bump.play("A A A+").events).containsExactly("JUMPED@3");
    }

    @ParameterizedTest
    @CsvFileSource(resources = "version1.csv")
    void versionOneRestoresWhole(String snapshot, String shown, String asVersionTwo) {
        assertRestoresTo(snapshot, shown, asVersionTwo);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "version2.csv")
    void versionTwoRestoresWhole(String snapshot, String shown) {
        assertRestoresTo(snapshot, shown, snapshot);
    }

    /** Version 3 begins with the fields of version 2, so saving again shows the memory that no query does. */
    private static void assertRestoresTo(String snapshot, String shown, String asVersionTwo) {
        LocomotionRules rules = LocomotionRules.builder().airJumps(2).build();
        for (BiConsumer<LocomotionMachine, ByteBuffer> restore : List.<BiConsumer<LocomotionMachine, ByteBuffer>>of(
                LocomotionMachine::restore, LocomotionMachine::restoreLenient)) {
            LocomotionMachine machine = new LocomotionMachine(rules);
            ByteBuffer from = buffer(snapshot);
            restore.accept(machine, from);
            assertThat(from.remaining()).isZero();
            assertThat(machine.rules()).isSameAs(rules);
            assertThat(Shown.by(machine).words()).isEqualTo(shown);
            assertThat(Arrays.copyOfRange(Story.bytes(machine), 2, 58))
                    .isEqualTo(HexFormat.of().parseHex(asVersionTwo.substring(4)));
            assertThat(Story.bytes(Story.copy(machine))).isEqualTo(Story.bytes(machine));
        }
    }

    @Test
    void aHopOfVersionTwoGoesOnOutOfTheWaterAfterItsGuard() {
        Story story = Story.usual();
        story.machine.restore(buffer(
                "4c02010300d1" + "00".repeat(12) + CLOSED.repeat(2) + "0000000000000002" + "00".repeat(8) + CLOSED));
        story.sensors.grounded(false);
        assertThat(TerrainTest.throughDepths(story, 0.8f, 0.7f, 0.7f))
                .containsExactly(CharacterState.AIRBORNE, CharacterState.AIRBORNE, CharacterState.SWIMMING);
    }

    @Test
    void aShortOneIsMeasuredAgainstItsOwnSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Story.usual().machine.restore(buffer(IN_THE_AIR).limit(57)))
                .withMessage("locomotion snapshot is truncated: 57 of 58 bytes");
    }

    @ParameterizedTest
    @CsvSource({"0000000000000134, 7", "0000000000000007, 7", "0000000000000006, -1"})
    void aFlightIsKnownIfTheCharacterHasBeenAirborneSinceItsTakeoff(String timeInState, long timeSinceJump) {
        LocomotionMachine machine = Story.usual().machine;
        machine.restore(buffer(IN_THE_AIR).put(10, HexFormat.of().parseHex(timeInState)));
        assertThat(machine.timeSinceJump()).isEqualTo(timeSinceJump);
    }

    @Test
    void anOpenFallDelayDoesNotBecomeAWallUnderHumanoidRules() {
        Story story = new Story(LocomotionRules.humanoid(60));
        story.machine.restore(buffer(OVER_A_BUMP));
        assertThat(story.machine.wall()).isZero();
        assertThat(story.machine.timeSinceJump()).isEqualTo(-1);
        assertThat(story.play("A A A A+").events).containsExactly("FELL@3");
    }

    @Test
    void itIsReadFromAnyPositionOfAnyBuffer() {
        ByteBuffer bytes = buffer("00" + IN_THE_AIR + "00")
                .asReadOnlyBuffer()
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(1);
        LocomotionMachine machine = Story.usual().machine;
        machine.restore(bytes);
        assertThat(bytes.position()).isEqualTo(59);
        assertThat(machine.timeSinceJump()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | 05 | : state must be in [0, 4], but is 5",
                "2 | 00 | take-off guard open while GROUNDED",
                "4 | 20 | events must be in [0, 31], but is 32",
                "5 | 09 | flags must be in [0, 7], but is 9",
                "26 | fffffffffffffffe | jump buffer must be in [-1,",
                "34 | fffffffffffffffe | take-off guard must be in [-1,",
                "42 | fffffffffffffffe | jump hold must be in [-1,",
                "42 | 0000000000000006 | the take-off guard and the jump hold differ in age",
                "50 | 0000000000000000 | fall delay open while AIRBORNE"
            })
    void badBytesAreRefusedByCause(int offset, String patch, String cause) {
        ByteBuffer bytes = buffer(IN_THE_AIR).put(offset, HexFormat.of().parseHex(patch));
        LocomotionMachine machine = Story.usual().machine;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.restore(bytes))
                .withMessageContaining(cause);
        assertThat(bytes.position()).isZero();
        assertThat(Story.bytes(machine)).isEqualTo(Story.bytes(Story.usual().machine));
    }

    private static ByteBuffer buffer(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    }
}
