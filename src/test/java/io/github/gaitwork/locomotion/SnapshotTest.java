package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden bytes are written out from the table in docs/snapshot-formats.md. They must stay readable for good. */
class SnapshotTest {
    private static final String CLOSED = "ffffffffffffffff";

    private static final String IN_THE_AIR = "4c02" // kind and version
            + "0101" // AIRBORNE, as before the step
            + "00" // no event
            + "77" // has stepped, a new press, crouching, guard, hold, in flight
            + "00000001" // air jumps spent
            + "0000000000000134" // 1 + 300 + 5 + 2 in this state
            + CLOSED // coyote time
            + CLOSED // jump buffer, which the new press replaced
            + "0000000000000007" // since take-off
            + "0000000000000000" // no wall, no wall jump
            + CLOSED; // wall coyote time

    private static final String OVER_A_BUMP = "4c02" // kind and version
            + "0404" // SLIDING, as before the step
            + "00" // no event
            + "21" // has stepped, hold
            + "00000000" // air jumps spent
            + "0000000000000002" // in this state
            + "0000000000000003" // coyote time
            + CLOSED // jump buffer
            + "0000000000000006" // since take-off
            + "0000000000000000" // no wall, no wall jump
            + "0000000000000001"; // fall delay

    private static final String BETWEEN_WALLS = "4c02" // kind and version
            + "0101" // AIRBORNE, as before the step
            + "00" // no event
            + "61" // has stepped, hold, in flight
            + "00000000" // air jumps spent
            + "0000000000000006" // in this state
            + CLOSED // coyote time
            + "0000000000000001" // jump buffer
            + "0000000000000005" // since take-off
            + "00000003" // wall
            + "00000007" // wall jump
            + "0000000000000002"; // wall coyote time

    private static Story betweenWalls() {
        return Story.nimble().play("7+ A A 3").stunned(true).play("A+ A");
    }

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
        assertThat(hex(inTheAir())).isEqualTo(IN_THE_AIR);
        assertThat(hex(Story.with(rules -> rules.fallDelay(3).jumpHoldTime(9)).play("G+ A A G S S A")))
                .isEqualTo(OVER_A_BUMP);
        assertThat(hex(betweenWalls())).isEqualTo(BETWEEN_WALLS);
        assertThat(hex(Story.usual()))
                .isEqualTo("4c0201010000" + "00".repeat(12) + CLOSED.repeat(3) + "00".repeat(8) + CLOSED);
    }

    @Test
    void statesAndEventsKeepTheirCodes() {
        Story crouched = Story.usual();
        crouched.sensors.crouchRequested(true);
        assertThat(hex(crouched.play("W G"))).startsWith("4c02" + "0203" + "00" + "05");
        assertThat(hex(Story.usual().play("G G+"))).startsWith("4c02" + "0100" + "01");
        assertThat(hex(Story.with(rules -> rules.airJumps(1)).play("A+"))).startsWith("4c02" + "0101" + "02");
        assertThat(hex(Story.with(rules -> rules.jumpHoldTime(1))
                        .play("G+")
                        .holdingJump(false)
                        .play("A")))
                .startsWith("4c02" + "0101" + "04");
        assertThat(hex(Story.usual().play("A G"))).startsWith("4c02" + "0001" + "08");
        assertThat(hex(Story.usual().play("S A"))).startsWith("4c02" + "0104" + "10");
        assertThat(hex(Story.usual().play("7").force())).startsWith("4c02" + "0101" + "20" + "09");
        assertThat(hex(Story.usual().force().play("W"))).startsWith("4c02" + "0101" + "01" + "d1");
    }

    @Test
    void snapshotsShareABufferOfEitherByteOrder() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(3 + 2 * 58)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(3);
        Story.usual().machine.save(buffer);
        inTheAir().machine.save(buffer);
        assertThat(buffer.remaining()).isZero();
        assertThat(buffer.slice(3 + 58, 58)).isEqualTo(buffer(IN_THE_AIR));

        Story reader = Story.usual();
        reader.machine.restore(buffer.position(3));
        reader.machine.restore(buffer);
        assertThat(buffer.remaining()).isZero();
        assertThat(buffer.order()).isEqualTo(ByteOrder.LITTLE_ENDIAN);
        assertThat(hex(reader)).isEqualTo(IN_THE_AIR);
    }

    @Test
    void aDifferentDistantPastIsNoDesync() {
        assertThat(hex(Story.usual().play("G A+ A*9 G G")))
                .isEqualTo(hex(Story.usual().play("A+ A*20 G G")));
    }

    @Test
    void whatCanNoLongerMatterIsNotSaved() {
        assertThat(hex(Story.nimble().play("7 A*5")))
                .isEqualTo(hex(Story.nimble().play("A*6")));
        assertThat(hex(Story.nimble().play("7+ A*20 G G")))
                .isEqualTo(hex(Story.nimble().play("A G G")));
        assertThat(hex(Story.usual().play("A+").force()))
                .isEqualTo(hex(Story.usual().play("A").force()));

        Story pressedBefore = Story.usual().play("A+");
        Story pressedOnce = Story.usual().play("A");
        pressedBefore.machine.pressJump();
        pressedOnce.machine.pressJump();
        assertThat(hex(pressedBefore)).isEqualTo(hex(pressedOnce));
    }

    @Test
    void aNewPressBesideABufferedOneIsRefused() {
        refused(buffer(BETWEEN_WALLS).put(5, (byte) 0x63), "more than one of a new press");
        refused(buffer(BETWEEN_WALLS).put(5, (byte) 0x69), "more than one of a new press");
    }

    @Test
    void savingOverwritesWhatTheBufferHeld() {
        ByteBuffer used = buffer("ff".repeat(58));
        betweenWalls().machine.save(used);
        assertThat(used.flip()).isEqualTo(buffer(BETWEEN_WALLS));

        used = buffer("ff".repeat(58));
        inTheAir().machine.save(used);
        assertThat(used.flip()).isEqualTo(buffer(IN_THE_AIR));
    }

    @Test
    void toStringNamesEverySavedFieldOnALineOfItsOwn() {
        assertThat(betweenWalls().holdingJump(false).play("A").machine).hasToString("""
                LocomotionMachine
                state: AIRBORNE
                previous state: AIRBORNE
                events: [JUMP_CUT]
                touched a wall: false
                has stepped: true
                new press: false
                crouching: false
                forced jump: false
                take-off guard: false
                jump hold: false
                in flight: true
                ignores water: false
                air jumps spent: 0
                time in state: 7
                coyote time: -1
                jump buffer: 2
                time since take-off: 6
                wall: 3
                wall jump: 7
                fall delay or wall coyote time: 3""");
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
        refused(buffer("4cff"), "is of version 255, newer than version 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 00 | not a locomotion snapshot",
                "1 | 03 | is of version 3, newer than version 2",
                "1 | 00 | version must be in [1, 2], but is 0",
                "2 | 05 | : state must be in [0, 4], but is 5",
                "3 | ff | previous state must be in [0, 4], but is 255",
                "4 | 40 | events must be in [0, 31], but is 64",
                "6 | ffffffff | air jumps spent must be in [0, 2147483647], but is -1",
                "10 | ffffffffffffffff | time in state must be in [0, 9223372036854775807], but is -1",
                "18 | fffffffffffffffe | coyote time must be in [-1,",
                "26 | fffffffffffffffe | jump buffer must be in [-1,",
                "34 | fffffffffffffffe | time since take-off must be in [-1,",
                "50 | fffffffffffffffe | fall delay or wall coyote time must be in [-1,",
                "5 | 00 | a state or event before the first step",
                "2 | 01010100 | a state or event before the first step",
                "2 | 010103 | more than one jump or fall in a step",
                "2 | 010111 | more than one jump or fall in a step",
                "4 | 01 | events 1 while SLIDING",
                "2 | 030108 | events 8 while SWIMMING",
                "5 | 31 | take-off guard open while SLIDING",
                "5 | 61 | in flight while SLIDING",
                "5 | 2b | more than one of a new press, a buffered press and a forced jump",
                "5 | 01 | the time since take-off disagrees",
                "34 | ffffffffffffffff | the time since take-off disagrees",
                "5 | a1 | water ignored with no take-off guard",
                "46 | 00000007 | a wall jump with no flight",
                "42 | 00000007 | a wall while SLIDING",
                "4 | 20 | the wall's number disagrees",
                "2 | 01 | the wall's number disagrees",
                "2 | 03 | fall delay open while SWIMMING"
            })
    void badBytesAreRefusedByCause(int offset, String patch, String cause) {
        refused(buffer(OVER_A_BUMP).put(offset, HexFormat.of().parseHex(patch)), cause);
    }

    private static void refused(ByteBuffer bytes, String cause) {
        Story story = inTheAir();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> story.machine.restore(bytes))
                .withMessageContaining(cause);
        assertThat(bytes.position()).isZero();
        assertThat(hex(story)).isEqualTo(IN_THE_AIR);
    }

    private static String hex(Story story) {
        return HexFormat.of().formatHex(Story.bytes(story.machine));
    }

    private static ByteBuffer buffer(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    }
}
