package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Snapshots that release 0.2.0 saved must restore whole, and play on as they did, in every later release. */
class Version2Test {
    @ParameterizedTest
    @CsvFileSource(resources = "version2.csv")
    void aSnapshotPlaysOnAsItDidInTheSecondRelease(long seed, String snapshot, long checksum) {
        Version2Script script = new Version2Script(seed);
        LocomotionMachine machine = new LocomotionMachine(script.rules());
        ByteBuffer from = ByteBuffer.wrap(HexFormat.of().parseHex(snapshot));
        machine.restore(from);
        assertThat(from.remaining()).isZero();
        // This one line holds only for as long as version 2 is the one that is written.
        assertThat(Story.bytes(machine)).isEqualTo(from.array());
        assertThat(script.playOn(machine)).isEqualTo(checksum);
    }
}
