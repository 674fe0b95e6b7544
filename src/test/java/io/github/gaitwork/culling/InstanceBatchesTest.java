package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.idList;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InstanceBatchesTest {
    private final InstanceBatches batches = new InstanceBatches();

    @Property(seed = "14")
    void batchesAreAStableSortByBatchNumber(@ForAll long seed) {
        Random random = new Random(seed);
        int[] numbers = random.ints(1 + random.nextInt(20))
                .map(n -> n >>> (1 + random.nextInt(31)))
                .toArray();
        int[] batchOfId =
                random.ints(300, 0, numbers.length).map(i -> numbers[i]).toArray();
        int[] ids = random.ints(random.nextInt(200), 0, 300).toArray();
        Map<Integer, List<Integer>> expected = new TreeMap<>();
        for (int id : ids) {
            expected.computeIfAbsent(batchOfId[id], unused -> new ArrayList<>()).add(id);
        }

        batches.group(idList(ids), batchOfId);

        Map<Integer, List<Integer>> actual = new LinkedHashMap<>();
        for (int i = 0; i < batches.count(); i++) {
            actual.put(
                    batches.batch(i),
                    IntStream.range(batches.start(i), batches.end(i))
                            .mapToObj(batches.ids()::get)
                            .toList());
        }
        assertThat(List.copyOf(actual.entrySet())).isEqualTo(List.copyOf(expected.entrySet()));
        assertThat(batches.ids().size()).isEqualTo(ids.length);
    }

    @Test
    void itsOwnListCanBeGroupedAgain() {
        batches.group(idList(0, 1, 2, 3), new int[] {1, 0, 1, 0});
        batches.group(batches.ids(), new int[] {5, 5, 2, 2});
        assertThat(batches.ids()).hasToString("[3, 2, 1, 0]");
    }

    @Test
    void aShorterListLeavesNothingOfTheLastOne() {
        batches.group(idList(0, 1, 2), new int[3]);
        batches.group(idList(2), new int[3]);
        assertThat(batches.count()).isEqualTo(1);
        assertThat(batches.end(0)).isEqualTo(1);
    }

    @Test
    void aBadTableIsRefusedAndTheLastGroupingStays() {
        batches.group(idList(0, 1), new int[] {7, 3});
        assertRefused(() -> batches.group(idList(0, 2), new int[2]), "batchOfId.length", "id 2");
        assertRefused(() -> batches.group(idList(0, 1), new int[] {0, -1}), "batchOfId[1]", "-1");
        assertThat(batches.ids().toArray()).containsExactly(1, 0);
        assertThat(batches.batch(1)).isEqualTo(7);
        assertRefused(() -> batches.start(2), "index", "[0, 2)");
        assertRefused(() -> batches.end(-1), "index", "-1");
    }
}
