package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden bytes are written out from the table in docs/snapshot-formats.md. They must stay readable for good. */
class SnapshotTest {
    private static final String CLOSED = "ffffffffffffffff";

    /** No press held back, no button awaited, and no depth. */
    private static final String NOTHING_PENDING = "00" + "00000000";

    private static final String IN_THE_AIR = "4c03" // kind and version
            + "0101" // AIRBORNE, as before the step
            + "00" // no event
            + "77" // has stepped, a new press, crouching, guard, hold, in flight
            + "00000001" // air jumps spent
            + "0000000000000133" // 300 + 5 + 2 in this state
            + CLOSED // coyote time
            + CLOSED // jump buffer, which the new press replaced
            + "0000000000000007" // since take-off
            + "0000000000000000" // no wall, no wall jump
            + CLOSED // wall coyote time
            + NOTHING_PENDING
            + rules(0, 9, 9, 0, 1);

    private static final String OVER_A_BUMP = "4c03" // kind and version
            + "0404" // SLIDING, as before the step
            + "00" // no event
            + "21" // has stepped, hold
            + "00000000" // air jumps spent
            + "0000000000000002" // in this state
            + "0000000000000003" // coyote time
            + CLOSED // jump buffer
            + "0000000000000006" // since take-off
            + "0000000000000000" // no wall, no wall jump
            + "0000000000000001" // fall delay
            + NOTHING_PENDING
            + rules(0, 2, 9, 3, 0);

    private static final String BETWEEN_WALLS = "4c03" // kind and version
            + "0101" // AIRBORNE, as before the step
            + "00" // no event
            + "61" // has stepped, hold, in flight
            + "00000000" // air jumps spent
            + "0000000000000005" // in this state
            + CLOSED // coyote time
            + "0000000000000001" // jump buffer
            + "0000000000000005" // since take-off
            + "00000003" // wall
            + "00000007" // wall jump
            + "0000000000000002" // wall coyote time
            + "01" // the press is held back
            + "00000000" // no depth
            + rules(4, 2, 12, 0, 1);

    private static final String OUT_OF_THE_WATER = "4c03" // kind and version
            + "0100" // AIRBORNE, from GROUNDED
            + "01" // JUMPED
            + "f1" // has stepped, guard, hold, in flight, ignores water
            + "00000000" // air jumps spent
            + "0000000000000000" // in this state
            + CLOSED // coyote time
            + CLOSED // jump buffer
            + "0000000000000000" // since take-off
            + "0000000000000000" // no wall, no wall jump
            + CLOSED // wall coyote time
            + "02" // the button is awaited
            + "3f400000" // a depth of 0.75
            + "01" // slide jumps
            + "3f800000" // steepest slope, 1
            + "3e000000" // slope tolerance, 0.125
            + "0000000000000007" // coyote time
            + "0000000000000008" // wall coyote time
            + "0000000000000009" // jump buffer
            + "000000000000000a" // take-off guard
            + "000000000000000b" // hold time
            + "0000000000000005" // fall delay
            + "00000003" // air jumps
            + "3f000000" // a swim begins at 0.5
            + "3e800000" // and ends below 0.25
            + "3f600000"; // a swimmer jumps at less than 0.875

    /** Those of {@link Story#usual}, with these five settings. */
    private static String rules(long wallCoyoteTime, long guard, long holdTime, long fallDelay, int airJumps) {
        return "00" + "3f490fdb" + "00000000"
                + "%016x%016x%016x%016x%016x%016x%08x"
                        .formatted(6, wallCoyoteTime, 6, guard, holdTime, fallDelay, airJumps)
                + "3f000000" + "3f000000" + "00000000";
    }

    private static Story outOfTheWater() {
        Story story = Story.with(rules -> rules.slideJumps(true)
                .maxWalkableSlope(1)
                .slopeTolerance(0.125f)
                .coyoteTime(7)
                .wallCoyoteTime(8)
                .jumpBuffer(9)
                .takeoffGuard(10)
                .jumpHoldTime(11)
                .fallDelay(5)
                .airJumps(3)
                .swimDepths(0.5f, 0.25f)
                .swimJumpDepth(0.875f));
        story.sensors.waterDepth(0.75f);
        return story.holdingJump(false).force().step(1);
    }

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
        assertThat(hex(outOfTheWater())).isEqualTo(OUT_OF_THE_WATER);
        assertThat(hex(Story.usual()))
                .isEqualTo("4c0300000000" + "00".repeat(12) + CLOSED.repeat(3) + "00".repeat(8) + CLOSED
                        + NOTHING_PENDING + rules(0, 2, 0, 0, 0));
    }

    @Test
    void theDocumentedBytesRestoreWhole() {
        for (String snapshot : List.of(IN_THE_AIR, OVER_A_BUMP, BETWEEN_WALLS, OUT_OF_THE_WATER)) {
            Story story = Story.nimble();
            story.machine.restore(buffer(snapshot));
            assertThat(hex(story)).isEqualTo(snapshot);
        }
    }

    @Test
    void aRollbackTakesBackAPowerUpAndASaveGameKeepsAPatch() {
        Story story = Story.usual().play("A");
        LocomotionRules plain = story.machine.rules();
        ByteBuffer saved = ByteBuffer.wrap(Story.bytes(story.machine));
        story.machine.restore(saved);
        assertThat(story.machine.rules()).isSameAs(plain);

        story.changeRules(rules -> rules.airJumps(1)).machine.restoreLenient(saved.rewind());
        assertThat(saved.remaining()).isZero();
        assertThat(story.play("A+").jumps()).containsExactly("AIR_JUMPED@2");

        story.machine.restore(saved.rewind());
        assertThat(story.machine.rules()).isEqualTo(plain);
        assertThat(story.play("A+").jumps()).hasSize(1);
    }

    @Test
    void statesAndEventsKeepTheirCodes() {
        Story crouched = Story.usual();
        crouched.sensors.crouchRequested(true);
        assertThat(hex(crouched.play("W G"))).startsWith("4c03" + "0203" + "00" + "05");
        assertThat(hex(Story.usual().play("G G+"))).startsWith("4c03" + "0100" + "01");
        assertThat(hex(Story.with(rules -> rules.airJumps(1)).play("A+"))).startsWith("4c03" + "0100" + "02");
        assertThat(hex(Story.with(rules -> rules.jumpHoldTime(1))
                        .play("G+")
                        .holdingJump(false)
                        .play("A")))
                .startsWith("4c03" + "0101" + "04");
        assertThat(hex(Story.usual().play("A G"))).startsWith("4c03" + "0001" + "08");
        assertThat(hex(Story.usual().play("S A"))).startsWith("4c03" + "0104" + "10");
        assertThat(hex(Story.usual().play("7").force())).startsWith("4c03" + "0100" + "20" + "09");
        assertThat(hex(Story.usual().force().play("W"))).startsWith("4c03" + "0100" + "01" + "d1");
    }

    @Test
    void snapshotsShareABufferOfEitherByteOrder() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(3 + 2 * 136)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(3);
        Story.usual().machine.save(buffer);
        inTheAir().machine.save(buffer);
        assertThat(buffer.remaining()).isZero();
        assertThat(buffer.slice(3 + 136, 136)).isEqualTo(buffer(IN_THE_AIR));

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
    void aButtonThatIsAwaitedOutsideTheHoldTimeIsRefused() {
        refused(buffer(OUT_OF_THE_WATER).put(5, (byte) 0xd1), "the button is awaited outside the hold time");
    }

    @Test
    void savingOverwritesWhatTheBufferHeld() {
        ByteBuffer used = buffer("ff".repeat(136));
        betweenWalls().machine.save(used);
        assertThat(used.flip()).isEqualTo(buffer(BETWEEN_WALLS));

        used = buffer("ff".repeat(136));
        inTheAir().machine.save(used);
        assertThat(used.flip()).isEqualTo(buffer(IN_THE_AIR));
    }

    @Test
    void toStringNamesEverySavedFieldOnALineOfItsOwn() {
        assertThat(betweenWalls().holdingJump(false).play("A").machine)
                .hasToString("""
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
                time in state: 6
                coyote time: -1
                jump buffer: 2
                time since take-off: 6
                wall: 3
                wall jump: 7
                fall delay or wall coyote time: 3
                press held back: true
                forced jump awaits the button: false
                last depth: 0.0
                rules: %s""".formatted(Story.nimble().machine.rules()));
    }

    @Test
    void aBufferThatCannotTakeTheSnapshotIsNotWritten() {
        LocomotionMachine machine = inTheAir().machine;
        ByteBuffer small = ByteBuffer.allocate(138).position(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.save(small))
                .withMessage("to must have 136 bytes remaining, but has 135");
        assertThat(small.position()).isEqualTo(3);
        assertThat(small.array()).containsOnly(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.save(ByteBuffer.allocate(60).asReadOnlyBuffer()))
                .withMessage("to must be writable, but is read-only");
    }

    @Test
    void aShortSnapshotOfAnotherKindOrVersionIsNotCalledTruncated() {
        refused(buffer("4d"), "not a locomotion snapshot: its kind is 77, not 76");
        refused(buffer("4cff"), "is of version 255, newer than version 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 00 | not a locomotion snapshot",
                "1 | 04 | is of version 4, newer than version 3",
                "1 | 00 | version must be in [1, 3], but is 0",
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
                "5 | a1 | water ignored with no flight",
                "58 | 04 | unused flags must be in [0, 0], but is 4",
                "58 | 01 | a press held back outside the jump buffer",
                "59 | 3f000000 | a depth is kept though water is not ignored",
                "59 | 7fc00000 | last depth must be in",
                "63 | 02 | slideJumps must be in [0, 1], but is 2",
                "72 | ff | impossible locomotion snapshot: coyoteTime must be at least 0",
                "119 | 07 | impossible locomotion snapshot: fallDelay must be at most coyoteTime",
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
