package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Snapshots that 0.1.0 saved must stay readable for good. */
class Version1Test {
    @ParameterizedTest
    @CsvFileSource(resources = "version1.csv")
    void aSnapshotPlaysOnAsItDidInTheFirstRelease(long seed, String snapshot, long checksum) {
        Version1Script script = new Version1Script(seed);
        LocomotionMachine machine = new LocomotionMachine(script.rules());
        ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().parseHex(snapshot));
        machine.restore(bytes);
        assertThat(bytes.remaining()).isZero();
        // Once more, through the current version.
        machine.restore(ByteBuffer.wrap(Story.bytes(machine)));
        assertThat(script.playOn(machine)).isEqualTo(checksum);
    }
}
