package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.VersionTwoScript.WEAPONS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Snapshots that release 0.2.0 saved must restore whole, and play on as they did, in every later release. */
class VersionTwoTest {
    @ParameterizedTest
    @CsvFileSource(resources = "version-2.csv")
    void aSnapshotPlaysOnAsItDidInTheSecondRelease(long seed, long checksum, long lenientChecksum, String snapshot) {
        ByteBuffer from = ByteBuffer.wrap(HexFormat.of().parseHex(snapshot));
        MeleeMachine exact = new MeleeMachine(Fixtures.SWORD);
        exact.restore(from, WEAPONS);
        assertThat(from.remaining()).isZero();
        // This one line holds only for as long as version 2 is the one that is written.
        assertThat(Fixtures.bytes(exact)).isEqualTo(from.array());
        assertThat(new VersionTwoScript(seed, exact).playOn()).isEqualTo(checksum);

        MeleeMachine lenient = new MeleeMachine(Fixtures.SWORD);
        lenient.restoreLenient(from.rewind(), WEAPONS);
        assertThat(from.remaining()).isZero();
        assertThat(new VersionTwoScript(seed, lenient).playOn()).isEqualTo(lenientChecksum);
    }
}
