package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Snapshots that release 0.1.0 saved, each with a checksum of what that release did next. They are a recording, so
 * neither they nor the weapons and the play below may change.
 */
class VersionOneTest {
    static final List<Weapon> WEAPONS = List.of(sword(), sword().scaled("épée", 1.5f), club());

    private static Weapon sword() {
        Move cut = Move.builder("cut")
                .windup(4)
                .attack(6)
                .cooldown(5)
                .maxTargets(3)
                .cancelWindow(11, 15)
                .build();
        Move flurry =
                Move.builder("flurry").attack(2, 3, 2, 0, 4).uncancellable().build();
        Move smash = Move.builder("smash")
                .windup(5)
                .maxCharge(12)
                .attack(3)
                .cooldown(9)
                .build();
        return Weapon.builder("sword")
                .opener(0, cut)
                .opener(1, smash)
                .chain(cut, 1, smash, 10, 15)
                .chainOnHit(cut, 0, flurry, 4, 8)
                .chainOnHit(flurry, 2, smash, 0, 11)
                .inputBuffer(6)
                .build();
    }

    private static Weapon club() {
        Move swing = Move.of("swing", 3, Long.MAX_VALUE, 4);
        return Weapon.builder("club").opener(2, swing).inputBuffer(20).build();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "version-1.csv", numLinesToSkip = 1)
    void aSnapshotOfTheFirstReleasePlaysOnAsItDid(long seed, long checksum, String snapshot) {
        ByteBuffer from = ByteBuffer.wrap(HexFormat.of().parseHex(snapshot));
        MeleeMachine m = new MeleeMachine(Fixtures.SWORD);
        m.restore(from, WEAPONS);
        assertThat(from.remaining()).isZero();
        MeleeMachine savedAgain = new MeleeMachine(Fixtures.SWORD);
        savedAgain.restore(ByteBuffer.wrap(Fixtures.bytes(m)), WEAPONS);

        assertThat(playOn(m, seed)).isEqualTo(checksum);
        assertThat(playOn(savedAgain, seed)).isEqualTo(checksum);
    }

    static long playOn(MeleeMachine m, long seed) {
        Random random = new Random(seed);
        Log log = Log.of(m);
        List<Object> seen = new ArrayList<>();
        m.addListener(striker(random, seen));
        for (int step = 0; step < 60; step++) {
            seen.add(List.of(m.state(), m.weapon().name(), m.move().name(), m.clock(), m.elapsed(), m.timeLeft()));
            seen.add(List.of(m.freezeLeft(), m.stunLeft(), Float.floatToIntBits(m.charge()), m.canCancel()));
            act(m, random, seen);
        }
        CRC32 checksum = new CRC32();
        checksum.update(
                List.of(seen, log.entries, log.events, log.slices).toString().getBytes(StandardCharsets.UTF_8));
        return checksum.getValue();
    }

    static MeleeListener striker(Random random, List<Object> seen) {
        return Fixtures.onUpdate(m -> {
            boolean hit = m.tryHit(random.nextInt(5) - 2);
            seen.add(hit);
            m.freeze(hit ? random.nextInt(9) : 0);
        });
    }

    static void act(MeleeMachine m, Random random, List<Object> seen) {
        switch (random.nextInt(40)) {
            case 0, 1, 2, 3, 4, 5, 6, 7, 8 -> m.press(random.nextInt(3));
            case 9, 10, 11, 12 -> m.release(random.nextInt(3));
            case 13, 14, 15 -> seen.add(m.tryHit(random.nextInt(5) - 2));
            case 16 -> m.freeze(random.nextInt(9));
            case 17 -> m.cancel();
            case 18 -> m.interrupt(random.nextInt(12));
            case 19 -> m.request(List.of(MeleeState.values()).get(random.nextInt(4)));
            case 20 -> m.equip(WEAPONS.get(random.nextInt(5) % 3));
            default -> m.advance(random.nextInt(7));
        }
    }
}
