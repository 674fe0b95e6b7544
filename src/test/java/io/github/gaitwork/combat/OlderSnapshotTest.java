package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static io.github.gaitwork.combat.Fixtures.restored;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots of versions 1 and 2 must stay readable for good. */
class OlderSnapshotTest {
    private static final Move M = Move.of("m", 10, 5, 15);
    private static final Weapon W =
            Weapon.builder("w").opener(0, M).inputBuffer(4).build();

    /** 25 into the move of weapon "w", with weapon "x" pending and a press that has waited 20 by that one's buffer. */
    private static final String SWAPPING = "4d020308" + "0000000000000019" + "000000000000000a" + "00".repeat(16)
            + "0000000000000014" + "00000000" + "ffffffff" + "ffffffff" + "00000000" + "00000000"
            + "010077" + "01006d" + "010078";

    @ParameterizedTest
    @CsvFileSource(resources = "version-1.csv")
    void versionOneRestoresWhole(String snapshot, String shown, String shownLeniently, String asVersionTwo) {
        assertRestoresTo(snapshot, StoredWeapons.VERSION_1, List.of(shown, shownLeniently), asVersionTwo);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "version-2.csv")
    void versionTwoRestoresWhole(String snapshot, String shown, String shownLeniently) {
        assertRestoresTo(snapshot, StoredWeapons.VERSION_2, List.of(shown, shownLeniently), snapshot);
    }

    private static void assertRestoresTo(
            String snapshot, List<Weapon> weapons, List<String> shown, String asVersionTwo) {
        MeleeMachine exact = new MeleeMachine(Fixtures.SWORD);
        MeleeMachine lenient = new MeleeMachine(Fixtures.SWORD);
        ByteBuffer from = buffer(snapshot + snapshot);
        exact.restore(from, weapons);
        lenient.restoreLenient(from, weapons);
        assertThat(from.remaining()).isZero();
        assertThat(List.of(words(exact), words(lenient))).isEqualTo(shown);

        // Version 3 only puts 24 bytes in at offset 64, so saving again shows the memory that no query does.
        ByteBuffer expected = buffer(asVersionTwo).put(1, (byte) 3);
        if (expected.getInt(48) < 0) {
            expected.putLong(36, Math.min(expected.getLong(36), exact.weapon().inputBuffer()));
        }
        ByteBuffer saved = ByteBuffer.wrap(bytes(exact));
        assertThat(saved.slice(0, 64)).isEqualTo(expected.slice(0, 64));
        assertThat(saved.slice(88, saved.limit() - 88)).isEqualTo(expected.position(64));
        assertThat(bytes(restored(saved.array(), weapons.toArray(Weapon[]::new))))
                .isEqualTo(saved.array());
    }

    @Test
    void aPressThatAgedByTheNextWeaponsBufferIsCutToThatOfTheOneInHand() {
        MeleeMachine m = restored(buffer(SWAPPING).array(), W, Fixtures.AXE.scaled("x", 1));
        assertThat(m.toString()).contains("waitingButton: 0\npressAge: 4\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itGoesByTheNameWhichMustNotBeAmbiguous(boolean lenient) {
        MeleeMachine m = new MeleeMachine(Fixtures.SWORD);
        List<Weapon> tunings = List.of(W, W.scaled("x", 1), W.scaled("w", 2));
        assertRefused(
                lenient
                        ? () -> m.restoreLenient(buffer(SWAPPING), tunings)
                        : () -> m.restore(buffer(SWAPPING), tunings),
                "melee snapshot of version 2 knows weapons by name alone, but two in weapons are named \"w\"");
        assertThat(restored(buffer(SWAPPING).array(), W, W.scaled("w", 1), W.scaled("x", 1))
                        .weapon())
                .isSameAs(W);
    }

    @Test
    void aSwapForAWeaponOfTheSameNameIsNoSwap() {
        byte[] snapshot = buffer(SWAPPING.replace("010078", "010077")).array();
        assertThat(restored(bytes(restored(snapshot, W)), W).toString()).contains("nextWeapon: none\n");
    }

    private static String words(MeleeMachine m) {
        return Stream.<Object>of(
                        m.state(),
                        m.weapon().name(),
                        m.move().name(),
                        m.clock(),
                        m.elapsed(),
                        m.freezeLeft(),
                        m.stunLeft(),
                        m.charge(),
                        m.charging(),
                        m.canCancel(),
                        m.hitIndex(),
                        m.waitingButton(),
                        m.inWindow("shot"),
                        m.inWindow("armour"))
                .map(String::valueOf)
                .collect(joining(" "));
    }

    private static ByteBuffer buffer(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    }
}
