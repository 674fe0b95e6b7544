package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.AXE;
import static io.github.gaitwork.combat.Fixtures.SLASH;
import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.onUpdate;
import static io.github.gaitwork.combat.Fixtures.restored;
import static io.github.gaitwork.combat.Fixtures.swinging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden bytes are worked out from the table in docs/snapshot-formats.md, and the fingerprints by a separate FNV-1a. They must stay readable in every later version. */
class MeleeSnapshotTest {
    private static final Move CUT = Move.builder("cut")
            .windup(10)
            .attack(20)
            .cooldown(30)
            .maxCharge(8)
            .maxTargets(3)
            .build();
    private static final Move END = Move.of("end", 1, 1, 1);
    private static final Weapon BLADE = Weapon.builder("刀")
            .opener(5, CUT)
            .chain(CUT, 6, END, 50, 60)
            .chainOnHit(CUT, 5, END, 10, 15)
            .inputBuffer(4)
            .comboTimeout(9)
            .build();
    private static final Weapon BOW = bow(20);
    private static final List<Weapon> WEAPONS = List.of(SWORD, AXE, BLADE, BOW);

    /** Charged for 2 of 8, and 7 into the attack, with two targets hit and a chain earned under hit-stop. */
    private static final String HITTING = """
            4d 03 02 0c
            0000000000000013 0000000000000007 0000000000000009 0000000000000000 0000000000000007
            00000005 00000001 ffffffff 3e800000 00000002
            0000000000000000 f49ee8377a0ace43 0000000000000000
            01 5200  03 0063 0075 0074  00
            fffffffffffffffe 0000000000000107
            """;

    /** Charged for 4 of 8, with the axe next and a tap that has waited 3. */
    private static final String CHARGING = """
            4d 03 01 03
            000000000000000e 000000000000000e 0000000000000000 0000000000000000 0000000000000003
            00000000 ffffffff 00000005 3f000000 00000000
            0000000000000000 f49ee8377a0ace43 417f3d82f82973bf
            01 5200  03 0063 0075 0074  03 0061 0078 0065
            """;

    /** At 3 in the windup, where a retune has moved the first and third of its windows ahead again. */
    private static final String RETUNED = """
            4d 03 01 10
            0000000000000003 0000000000000003 0000000000000000 0000000000000000 0000000000000000
            ffffffff ffffffff ffffffff 00000000 00000000
            0000000000000000 82d058757418ea30 0000000000000000
            01 0062  01 0062  00
            00000002 00000000 00000002
            """;

    /** Chained into with the axe pending, 8 before the cut would have ended. */
    private static final String CHAINED = """
            4d 03 01 20
            0000000000000034 0000000000000000 0000000000000000 0000000000000000 0000000000000000
            ffffffff ffffffff ffffffff 00000000 00000000
            0000000000000008 f49ee8377a0ace43 417f3d82f82973bf
            01 5200  03 0065 006e 0064  03 0061 0078 0065
            """;

    /** At rest for 2 after a cut that hit. */
    private static final String WAITING = """
            4d 03 00 c0
            000000000000003e 0000000000000002 0000000000000000 0000000000000000 0000000000000000
            ffffffff ffffffff ffffffff 00000000 00000000
            0000000000000000 f49ee8377a0ace43 0000000000000000
            01 5200  03 0063 0075 0074  00
            """;

    @Test
    void aChainAndAWaitingComboAreSavedAsTheFormatSays() {
        MeleeMachine m = new MeleeMachine(BLADE);
        m.press(5);
        m.release(5);
        m.advance(52);
        m.confirmHit();
        MeleeMachine resting = restored(bytes(m), BLADE);
        m.equip(AXE);
        m.press(6);
        assertThat(bytes(m)).isEqualTo(hex(CHAINED));
        resting.advance(10);
        assertThat(bytes(resting)).isEqualTo(hex(WAITING));
    }

    @Test
    void aReadOnlyBufferIsRefusedByName() {
        ByteBuffer readOnly = ByteBuffer.allocate(999).asReadOnlyBuffer();
        Fixtures.assertRefused(
                () -> new MeleeMachine(Fixtures.SWORD).save(readOnly), "to must be writable, but is read-only");
    }

    @Test
    void aHitIsSavedAsTheFormatSays() {
        MeleeMachine m = new MeleeMachine(BLADE);
        m.press(5);
        m.advance(12);
        m.release(5);
        m.press(5);
        m.addListener(onUpdate(machine -> {
            machine.tryHit(0x107);
            machine.tryHit(-2);
            machine.freeze(9);
        }));
        m.advance(7);
        assertThat(bytes(m)).isEqualTo(hex(HITTING));
    }

    @Test
    void aChargeIsSavedAsTheFormatSays() {
        MeleeMachine m = new MeleeMachine(BLADE);
        m.press(5);
        m.advance(11);
        m.equip(AXE);
        m.press(0);
        m.release(0);
        m.advance(3);
        assertThat(bytes(m)).isEqualTo(hex(CHARGING));
    }

    @Test
    void aStunIsSavedAsTheFormatSays() {
        String stunned = """
                4d 03 00 00
                000000000000000e 000000000000000e 0000000000000000 0000000000000056 0000000000000000
                ffffffff ffffffff ffffffff 00000000 00000000
                0000000000000000 f49ee8377a0ace43 0000000000000000
                01 5200  03 0063 0075 0074  00
                """;
        MeleeMachine m = new MeleeMachine(BLADE);
        m.interrupt(100);
        m.advance(14);
        assertThat(bytes(m)).isEqualTo(hex(stunned));
        assertThat(restored(hex(stunned), BLADE).stunLeft()).isEqualTo(86);
    }

    @Test
    void aHitAndAChargeOfVersionOnePlayOn() {
        MeleeMachine hitting = restored(older(1, hex(HITTING)), BLADE);
        assertThat(LongStream.of(-2, 0x107, 1, 2).filter(hitting::tryHit)).containsExactly(1L);
        Log log = Log.of(hitting);
        hitting.advance(9);
        assertThat(log.entries).containsExactly("28 WINDUP end CHAINED");

        MeleeMachine charging = restored(older(1, hex(CHARGING)), BLADE, AXE);
        log = Log.of(charging);
        charging.advance(54);
        assertThat(log.entries).containsExactly("18 ATTACK cut TIMER", "38 COOLDOWN cut TIMER", "68 IDLE thrust TIMER");
    }

    @Test
    void snapshotsShareABufferOfEitherByteOrderAndRestoreSilently() {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            ByteBuffer buffer = ByteBuffer.allocateDirect(300).order(order).put((byte) 9);
            restored(hex(HITTING), BLADE).save(buffer);
            restored(hex(CHARGING), BLADE, AXE).save(buffer);
            assertThat(buffer.flip().position(1)).isEqualTo(ByteBuffer.wrap(hex(HITTING + CHARGING)));

            MeleeMachine m = new MeleeMachine(SWORD);
            Log log = Log.of(m);
            for (String expected : List.of(HITTING, CHARGING)) {
                m.restore(buffer, WEAPONS);
                assertThat(bytes(m)).isEqualTo(hex(expected));
            }
            assertThat(buffer.remaining()).isZero();
            assertThat(buffer.order()).isEqualTo(order);
            assertThat(log.events).isEmpty();
        }
    }

    @Test
    void savingOverwritesWhatTheBufferHeld() {
        for (String snapshot : List.of(HITTING, CHARGING, RETUNED, CHAINED, WAITING)) {
            byte[] reused = new byte[hex(snapshot).length];
            Arrays.fill(reused, (byte) 0xff);
            restored(hex(snapshot), BLADE, AXE, BOW).save(ByteBuffer.wrap(reused));
            assertThat(reused).isEqualTo(hex(snapshot));
        }
    }

    @Test
    void aMachineAtRestRunsOnFromWhatItRestores() {
        MeleeMachine m = restored(bytes(swinging(SWORD, 90)), SWORD);
        m.advance(10);
        assertThat(m.hitboxActive()).isTrue();
    }

    @Test
    void whatHasNoBearingOnTheFutureLeavesNoTraceInTheBytes() {
        MeleeMachine plain = swinging(SWORD, 50);
        MeleeMachine busy = swinging(SWORD, 40);
        busy.press();
        busy.release();
        busy.equip(AXE);
        busy.equip(SWORD);
        busy.advance(10);
        assertThat(bytes(busy)).isEqualTo(bytes(plain));

        busy.advance(60);
        assertThat(busy.tryHit(7)).isTrue();
        busy.advance(190);
        plain.advance(250);
        assertThat(bytes(busy)).isEqualTo(bytes(plain));
    }

    @Test
    void theLargestSnapshotIsExactlyTheStatedMaximum() {
        Move crowd = Move.builder("crowd").attack(1).maxTargets(65_536).build();
        Weapon weapon = Weapon.builder("w").opener(0, crowd).opener(1, SLASH).build();
        Weapon next = AXE.scaled("x".repeat(255), 1);
        MeleeMachine m = swinging(weapon, 0);
        assertThat(LongStream.range(0, 70_000).filter(id -> m.tryHit(-id)).count())
                .isEqualTo(65_536);
        m.equip(next);
        assertThat(m.snapshotSize()).isEqualTo(weapon.maxSnapshotSize()).isEqualTo(88 + 3 + 11 + 511 + 8 * 65_536);
        assertThat(bytes(restored(bytes(m), weapon, next))).isEqualTo(bytes(m));
    }

    @Test
    void tooSmallABufferIsLeftUntouched() {
        ByteBuffer buffer = ByteBuffer.allocate(114);
        assertRefused(() -> restored(hex(HITTING), BLADE).save(buffer), "to must have room for 115 bytes, but has 114");
        assertThat(buffer).isEqualTo(ByteBuffer.allocate(114));
    }

    @Test
    void everyTruncationIsRefused() {
        for (byte[] whole : List.of(hex(HITTING), hex(CHARGING), hex(RETUNED))) {
            for (int length = 0; length < whole.length; length++) {
                assertThat(refusal(Arrays.copyOf(whole, length), WEAPONS))
                        .startsWith("melee snapshot is truncated")
                        .endsWith("but has " + length);
            }
        }
    }

    @Test
    void foreignAndNewerBytesAreNamedAsSuchHoweverShort() {
        assertThat(refusal(hex("4c"), WEAPONS)).isEqualTo("not a melee snapshot: its kind is 76, not 77");
        assertThat(refusal(hex("4d 80"), WEAPONS))
                .isEqualTo("melee snapshot is of version 128, newer than this library's version 3");
    }

    @Test
    void aMissingNameIsNamed() {
        assertThat(refusal(hex(CHARGING), List.of(BLADE, SWORD)))
                .startsWith("melee snapshot needs weapon \"axe\" with the settings");
        assertThat(refusal(older(2, hex(CHARGING)), List.of(BLADE, SWORD)))
                .isEqualTo("melee snapshot needs weapon \"axe\", but weapons is [\"刀\", \"slash\"]");
        assertThat(refusal(older(2, hex(HITTING)), List.of(AXE.scaled("刀", 1))))
                .isEqualTo("melee snapshot needs move \"cut\", which weapon \"刀\" lacks");
        assertThat(restored(hex(HITTING), BLADE, BLADE).weapon()).isSameAs(BLADE);
    }

    @Test
    void windowsThatHaveHadTheirTurnAreSavedAsTheFormatSays() {
        MeleeMachine m = swinging(bow(1), 3);
        m.retune(BOW);
        assertThat(bytes(m)).isEqualTo(hex(RETUNED));
        assertThat(BOW.maxSnapshotSize()).isEqualTo(88 + 3 + 3 + 511 + 4 + 3 * 4);
        assertThat(m.toString()).endsWith("spentWindows: shot [20, 21) sound [20, 21)\n");

        MeleeMachine restored = restored(hex(RETUNED), BOW);
        Log log = Log.of(restored);
        restored.advance(30);
        assertThat(log.windows).isEmpty();
    }

    @Test
    void aReleasedChargeButtonLeavesNoTraceEvenFromVersionOne() {
        Weapon twoButtons = Weapon.builder("two").opener(0, CUT).opener(1, CUT).build();
        MeleeMachine first = swinging(twoButtons, 0);
        first.release(0);
        MeleeMachine second = new MeleeMachine(twoButtons);
        second.press(1);
        second.release(1);
        assertThat(bytes(second)).isEqualTo(bytes(first));

        byte[] lingering = ByteBuffer.wrap(older(1, bytes(first))).putInt(52, 0).array();
        assertThat(bytes(restored(lingering, twoButtons))).isEqualTo(bytes(first));
    }

    @Test
    void toStringNamesEverySavedFieldOneALine() {
        assertThat(restored(hex(HITTING), BLADE)).hasToString("""
                clock: 19
                freezeLeft: 9
                stunLeft: 0
                weapon: "刀" f49ee8377a0ace43
                nextWeapon: none
                lastMoveBeforeSwap: false
                move: "cut"
                state: ATTACK
                elapsed: 7
                chargeButton: -1
                charging: false
                charge: 0.25
                feintDelay: 0
                comboWaits: false
                comboHit: false
                waitingButton: 5
                pressAge: 7
                pressHeld: true
                earnedChain: 1
                hitConfirmed: true
                targets: -2 263
                spentWindows:
                """);
        assertThat(restored(hex(CHARGING), BLADE, AXE).toString())
                .contains("nextWeapon: \"axe\" 417f3d82f82973bf\n", "chargeButton: 5\ncharging: true\n");
    }

    @Test
    void aMoveThatCannotChargeOrHitHereIsNotBelievedTo() {
        Weapon plain = Weapon.builder("刀")
                .opener(5, CUT.toBuilder().maxCharge(0).build())
                .build();
        assertThat(refusal(older(2, hex(CHARGING)), List.of(plain, AXE)))
                .endsWith("a charge is under way where none can be");
        MeleeMachine m = swinging(SWORD, 110);
        m.tryHit(7);
        Weapon gapped = Weapon.of(SLASH.toBuilder().attack(5, 20, 5).build());
        assertThat(refusal(older(2, bytes(m)), List.of(gapped))).endsWith("targets are listed outside a hit window");
        Weapon harmless = Weapon.of(SLASH.toBuilder().maxTargets(0).build());
        assertThat(refusal(older(2, bytes(m)), List.of(harmless))).endsWith("is not between 0 and maxTargets");
    }

    /** Each edit is an offset and the bytes to put there. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HITTING  | 1=00             | there is no version 0
            HITTING  | 2=04             | the state is unknown
            HITTING  | 1=02 3=20        | a flag is unknown
            RETUNED  | 1=01             | a flag is unknown
            CHARGING | 2=00             | the next weapon need not wait
            HITTING  | 2=00             | a move that has ended is remembered
            RETUNED  | 2=00             | a move that has ended is remembered
            CHAINED  | 64=80            | the feint's delay is negative or endless
            CHAINED  | 64=7fffffffffffffff | the feint's delay is negative or endless
            HITTING  | 71=01            | a feint is delayed outside a windup
            HITTING  | 3=2c             | a swap is pending with no next weapon
            HITTING  | 87=01            | a swap is pending with no next weapon
            HITTING  | 3=4c             | the combo cannot be waiting
            WAITING  | 3=80             | the combo cannot be waiting
            WAITING  | 35=01            | the combo cannot be waiting
            WAITING  | 19=09            | the combo has timed out
            HITTING  | 20=80            | the freeze or stun is negative
            HITTING  | 28=80            | the freeze or stun is negative
            HITTING  | 12=80            | the clock or the elapsed time is negative
            HITTING  | 4=80             | the clock or the elapsed time is negative
            HITTING  | 1=01 11=06       | the elapsed time is beyond the clock
            HITTING  | 11=20 19=14      | the phase is past its end
            HITTING  | 2=03 19=1f 63=00 | the phase is past its end
            CHARGING | 11=20 19=12      | the phase is past its end
            CHARGING | 3=01 56=00       | the phase is past its end
            HITTING  | 52=00000005      | a charge is under way where none can be
            HITTING  | 3=0d             | a charge is under way where none can be
            HITTING  | 3=0e             | a charge is under way where none can be
            CHARGING | 52=ffffffff      | the charge button does not match its flag
            CHARGING | 3=02             | the charge button does not match its flag
            CHARGING | 1=01 3=02 52=80  | the charge button does not match its flag
            CHARGING | 1=01 3=02        | a released charge has not ended
            CHARGING | 19=09            | the charge does not match the time spent charging
            CHARGING | 59=01            | the charge does not match the time spent charging
            CHARGING | 3=01 19=09       | the charge is out of range
            HITTING  | 56=3f800001      | the charge is out of range
            HITTING  | 56=7fc00000      | the charge is out of range
            HITTING  | 56=80000000      | the charge is out of range
            CHARGING | 44=fffffffe      | the waiting button or its chain is negative
            HITTING  | 48=fffffffe      | the waiting button or its chain is negative
            CHARGING | 44=ffffffff      | no press waits, yet it has an age or is held
            HITTING  | 43=00ffffffff    | no press waits, yet it has an age or is held
            CHARGING | 47=07            | the weapon does not use the waiting button
            CHARGING | 36=80            | the press's age is not between 0 and the clock
            CHARGING | 43=0f            | the press's age is not between 0 and the clock
            HITTING  | 48=ffffffff      | the press has expired
            HITTING  | 51=02            | the move lacks the earned chain
            HITTING  | 47=06 51=00      | the press cannot earn that chain
            HITTING  | 47=06            | the press cannot earn that chain
            HITTING  | 27=00            | the earned chain cannot be waiting
            HITTING  | 3=08             | the earned chain cannot be waiting
            HITTING  | 3=04 43=00ffffffff | the earned chain cannot be waiting
            CHARGING | 3=27 27=01 48=00000000 | the earned chain cannot be waiting
            HITTING  | 60=00010001      | the number of targets is not between 0 and maxTargets
            HITTING  | 60=80            | the number of targets is not between 0 and maxTargets
            HITTING  | 2=03             | targets are listed outside a hit window
            HITTING  | 99=7f            | the targets are not in ascending order
            HITTING  | 107=fffffffffffffffe | the targets are not in ascending order
            RETUNED  | 98=00            | the number of spent windows is below 1
            RETUNED  | 99=ffffffff      | the spent windows are not in ascending order from 0
            RETUNED  | 106=00            | the spent windows are not in ascending order from 0
            RETUNED  | 106=03            | a spent window does not lie ahead
            RETUNED  | 106=01            | a spent window does not lie ahead
            """)
    void impossibleBytesAreRefusedByCause(String base, String edits, String cause) {
        byte[] snapshot = hex(Map.of(
                        "HITTING",
                        HITTING,
                        "CHARGING",
                        CHARGING,
                        "RETUNED",
                        RETUNED,
                        "CHAINED",
                        CHAINED,
                        "WAITING",
                        WAITING)
                .get(base));
        for (String edit : edits.split(" ", -1)) {
            String[] sides = edit.split("=", -1);
            ByteBuffer.wrap(snapshot).put(Integer.parseInt(sides[0]), hex(sides[1]));
        }
        byte[] laidOut = snapshot[1] == 3 ? snapshot : older(snapshot[1], snapshot);
        assertThat(refusal(laidOut, WEAPONS)).isEqualTo("melee snapshot is impossible: " + cause);
    }

    /** The message, once the machine and the position are seen to be as they were. */
    private static String refusal(byte[] snapshot, List<Weapon> weapons) {
        MeleeMachine m = swinging(SWORD, 110);
        m.tryHit(7);
        byte[] before = bytes(m);
        ByteBuffer from =
                ByteBuffer.allocate(3 + snapshot.length).put(3, snapshot).position(3);
        Throwable thrown = catchThrowable(() -> m.restore(from, weapons));
        assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
        assertThat(from.position()).isEqualTo(3);
        assertThat(bytes(m)).isEqualTo(before);
        return thrown.getMessage();
    }

    private static Weapon bow(long shot) {
        return Weapon.of(Move.builder("b")
                .windup(10)
                .attack(20)
                .maxTargets(0)
                .window("shot", shot, shot + 1)
                .window("aim", 0, 3)
                .window("sound", shot, shot + 1)
                .build());
    }

    /** The same snapshot without the 24 bytes that version 3 added. */
    private static byte[] older(int version, byte[] snapshot) {
        return ByteBuffer.allocate(snapshot.length - 24)
                .put(snapshot, 0, 64)
                .put(snapshot, 88, snapshot.length - 88)
                .put(1, (byte) version)
                .array();
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replaceAll("\\s", ""));
    }
}
