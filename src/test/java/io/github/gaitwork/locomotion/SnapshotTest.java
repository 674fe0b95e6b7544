package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden bytes are written out from the table in docs/locomotion.md. They must stay readable for good. */
class SnapshotTest {
    private static final String CLOSED = "ffffffffffffffff";

    private static final String VERSION_1_IN_THE_AIR = "4c01" // kind and version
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

    private static final String VERSION_1_OVER_A_BUMP = "4c01" // kind and version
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

    private static Story inTheAir() {
        Story story = Story.with(rules -> rules.airJumps(1).takeoffGuard(9).jumpHoldTime(9))
                .play("G+");
        story.sensors.grounded(false).crouchRequested(true);
        for (long dt : new long[] {300, 5}) {
            story.machine.pressJump();
            story.step(dt);
        }
        story.step(2).machine.pressJump();
        return story;
    }

    @Test
    void theBytesAreAsDocumented() {
        assertThat(hex(inTheAir())).isEqualTo(VERSION_1_IN_THE_AIR);
        assertThat(hex(Story.with(rules -> rules.fallDelay(3).jumpHoldTime(9)).play("G+ A A G S S A")))
                .isEqualTo(VERSION_1_OVER_A_BUMP);
        assertThat(hex(Story.usual())).isEqualTo("4c0101010000" + "00".repeat(12) + CLOSED.repeat(5));
    }

    @Test
    void statesAndEventsKeepTheirCodes() {
        Story crouched = Story.usual();
        crouched.sensors.crouchRequested(true);
        assertThat(hex(crouched.play("W G"))).startsWith("4c01" + "0203" + "00" + "05");
        assertThat(hex(Story.usual().play("G G+"))).startsWith("4c01" + "0100" + "01");
        assertThat(hex(Story.with(rules -> rules.airJumps(1)).play("A+"))).startsWith("4c01" + "0101" + "02");
        assertThat(hex(Story.with(rules -> rules.jumpHoldTime(1))
                        .play("G+")
                        .holdingJump(false)
                        .play("A")))
                .startsWith("4c01" + "0101" + "04");
        assertThat(hex(Story.usual().play("A G"))).startsWith("4c01" + "0001" + "08");
        assertThat(hex(Story.usual().play("S A"))).startsWith("4c01" + "0104" + "10");
    }

    @Test
    void version1StaysReadable() {
        Story air = Story.with(rules -> rules.airJumps(3));
        air.machine.restore(buffer(VERSION_1_IN_THE_AIR));
        assertThat(air.machine.timeInState()).isEqualTo(308);
        assertThat(air.machine.crouching()).isTrue();
        assertThat(air.machine.airJumpsLeft()).isEqualTo(2);
        assertThat(air.play("A").events).containsExactly("AIR_JUMPED@1");

        Story bump = Story.with(rules -> rules.fallDelay(3));
        bump.machine.restore(buffer(VERSION_1_OVER_A_BUMP));
        assertThat(bump.machine.state()).isEqualTo(CharacterState.SLIDING);
        assertThat(bump.play("A A A+").events).containsExactly("JUMPED@3");
    }

    @Test
    void snapshotsShareABufferOfEitherByteOrder() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(3 + 2 * 58)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(3);
        Story.usual().machine.save(buffer);
        inTheAir().machine.save(buffer);
        assertThat(buffer.remaining()).isZero();
        assertThat(buffer.slice(3 + 58, 58)).isEqualTo(buffer(VERSION_1_IN_THE_AIR));

        Story reader = Story.usual();
        reader.machine.restore(buffer.position(3));
        reader.machine.restore(buffer);
        assertThat(buffer.remaining()).isZero();
        assertThat(buffer.order()).isEqualTo(ByteOrder.LITTLE_ENDIAN);
        assertThat(hex(reader)).isEqualTo(VERSION_1_IN_THE_AIR);
    }

    @Test
    void aDifferentDistantPastIsNoDesync() {
        assertThat(hex(Story.usual().play("G A+ A*9 G G")))
                .isEqualTo(hex(Story.usual().play("A+ A*20 G G")));
    }

    @Test
    void aBufferThatCannotTakeTheSnapshotIsNotWritten() {
        LocomotionMachine machine = inTheAir().machine;
        ByteBuffer small = ByteBuffer.allocate(60).position(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.save(small))
                .withMessage("to must have 58 bytes remaining, but has 57");
        assertThat(small.position()).isEqualTo(3);
        assertThat(small.array()).containsOnly(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.save(ByteBuffer.allocate(60).asReadOnlyBuffer()))
                .withMessage("to must be writable, but is read-only");
    }

    @Test
    void aShortSnapshotOfAnotherKindOrVersionIsNotCalledTruncated() {
        refused(buffer("4d"), "not a locomotion snapshot: its kind is 77, not 76");
        refused(buffer("4cff"), "is of version 255, newer than version 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 00 | not a locomotion snapshot",
                "1 | 02 | is of version 2, newer than version 1",
                "1 | 00 | version must be in [1, 1], but is 0",
                "2 | 05 | : state must be in [0, 4], but is 5",
                "3 | ff | previous state must be in [0, 4], but is 255",
                "4 | 20 | events must be in [0, 31], but is 32",
                "5 | 09 | flags must be in [0, 7], but is 9",
                "6 | ffffffff | air jumps spent must be in [0, 2147483647], but is -1",
                "10 | ffffffffffffffff | time in state must be in [0, 9223372036854775807], but is -1",
                "18 | fffffffffffffffe | coyote time must be in [-1,",
                "26 | fffffffffffffffe | jump buffer must be in [-1,",
                "34 | fffffffffffffffe | take-off guard must be in [-1,",
                "42 | fffffffffffffffe | jump hold must be in [-1,",
                "50 | fffffffffffffffe | fall delay must be in [-1,",
                "5 | 00 | a state or event before the first step",
                "2 | 01010100 | a state or event before the first step",
                "2 | 010103 | more than one jump or fall in a step",
                "2 | 010111 | more than one jump or fall in a step",
                "4 | 01 | events 1 while SLIDING",
                "2 | 030108 | events 8 while SWIMMING",
                "34 | 0000000000000000 | take-off guard open while SLIDING",
                "2 | 01 | fall delay open while AIRBORNE",
                "2 | 03 | fall delay open while SWIMMING"
            })
    void badBytesAreRefusedByCause(int offset, String patch, String cause) {
        refused(buffer(VERSION_1_OVER_A_BUMP).put(offset, HexFormat.of().parseHex(patch)), cause);
    }

    private static void refused(ByteBuffer bytes, String cause) {
        Story story = inTheAir();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> story.machine.restore(bytes))
                .withMessageContaining(cause);
        assertThat(bytes.position()).isZero();
        assertThat(hex(story)).isEqualTo(VERSION_1_IN_THE_AIR);
    }

    private static String hex(Story story) {
        return HexFormat.of().formatHex(Story.bytes(story.machine));
    }

    private static ByteBuffer buffer(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    }
}
