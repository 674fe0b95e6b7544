package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitTargetsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, -1, 1L << 32, (1L << 32) + 1, Long.MAX_VALUE / 50})
    void itIsASortableSetWhateverTheIdsLookLike(long stride) {
        Random random = new Random(stride);
        HitTargets targets = new HitTargets();
        for (int size : new int[] {1, 2, 3, 4, 5, 17, 2_000, 7, 1, 100}) {
            Set<Long> expected = new TreeSet<>();
            for (int round = 0; round < 2; round++) {
                for (int i = 0; i < size; i++) {
                    long id = random.nextInt(-size, size) * stride;
                    assertThat(targets.add(id)).isEqualTo(expected.add(id));
                }
                assertThat(Stream.iterate(0, i -> i + 1)
                                .limit(targets.count())
                                .map(i -> targets.ascending(i))
                                .toList())
                        .isEqualTo(List.copyOf(expected));
            }
            targets.endWindow();
        }
    }

    @Test
    void itRemembersAsManyTargetsAsAMoveMayHit() {
        HitTargets targets = new HitTargets();
        int most = 65_536;
        for (boolean isNew : new boolean[] {true, false}) {
            assertThat(IntStream.range(0, most).filter(i -> targets.add(-i) != isNew))
                    .isEmpty();
            assertThat(IntStream.range(0, most).filter(i -> targets.ascending(i) != i + 1 - most))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 4, 5, 99})
    void itKeepsTheLowestIdsWhicheverCameFirst(long first) {
        HitTargets targets = new HitTargets();
        LongStream.of(first, 8, 2, 6, 4, 0).forEach(targets::add);
        targets.keepAtMost(3);
        assertThat(IntStream.range(0, targets.count()).mapToLong(targets::ascending))
                .containsExactly(0L, 2L, 4L);
        assertThat(LongStream.of(0, 2, 4, 5, 6, 8, 99).filter(targets::add)).containsExactly(5L, 6L, 8L, 99L);
    }
}
