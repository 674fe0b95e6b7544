package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitRecordTest {
    @ParameterizedTest
    @ValueSource(longs = {1, -1, 1L << 32, (1L << 32) + 1, Long.MAX_VALUE / 50})
    void itIsASortableSetWhateverTheIdsLookLike(long stride) {
        Random random = new Random(stride);
        HitRecord record = new HitRecord();
        for (int size : new int[] {2, 3, 4, 5, 17, 2_000, 7, 100}) {
            Set<Long> expected = new TreeSet<>();
            for (int round = 0; round < 2; round++) {
                for (int i = 0; i < size; i++) {
                    long id = random.nextInt(-size, size) * stride;
                    assertThat(record.add(id)).isEqualTo(expected.add(id));
                }
                record.sort();
                assertThat(Stream.iterate(0, i -> i + 1)
                                .limit(record.size())
                                .map(record::get)
                                .toList())
                        .isEqualTo(List.copyOf(expected));
            }
            record.clear();
        }
    }
}
