package io.github.gaitwork.culling.internal.index;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The properties lean on the validator, so each kind of damage that it claims to find is planted here. */
class IndexValidatorTest {
    private static final int STILL = 1;
    private static final int MOVER = 2;
    private static final int PENDING = 1000;
    private static final int FAST = 4;
    private static final int IRREGULAR = 6;

    @Test
    void findsAMemberOutsideItsFatBox() {
        assertFinds("a fat box contains", index -> block(index, STILL).shiftOrigin(5000, 0, 0));
        assertFinds("a fat box contains", index -> index.store().proxies().shiftOrigin(5000, 0, 0));
    }

    @Test
    void findsBoundsThatDoNotNest() {
        assertFinds("a leaf contains", index -> index.still().nodes().shiftOrigin(5000, 0, 0));
        assertFinds(
                "a fork contains",
                index -> index.moving()
                        .nodes()
                        .bounds()
                        .set(index.moving().nodes().root(), 0, 0, 0, 1, 1, 1));
        assertFinds(
                "are finite",
                index -> index.moving()
                        .nodes()
                        .bounds()
                        .setEmpty(index.moving().nodes().root()));
    }

    @Test
    void findsAnIdThatLeadsElsewhereInEveryKindOfCluster() {
        for (int id : new int[] {STILL, MOVER, PENDING, FAST, IRREGULAR}) {
            assertFinds("an id finds its slot", index -> block(index, id).setId(slot(index, id), 3));
        }
    }

    @Test
    void findsAWrongProxy() {
        assertFinds("every proxy", index -> index.store().proxies().create(block(index, STILL), 0, 1));
        assertFinds("finds its proxy", index -> block(index, IRREGULAR).setProxy(slot(index, IRREGULAR), 0));
        assertFinds("names its cluster", index -> {
            int proxy = block(index, MOVER).proxy(slot(index, MOVER));
            index.store().proxies().place(proxy, 0, index.store().address(MOVER));
        });
    }

    @Test
    void findsALostObjectAndAStrayBlock() {
        assertFinds("counts its members", index -> block(index, STILL).setUsed(slot(index, STILL), false));
        assertFinds("in one cluster", index -> {
            Block block = block(index, STILL);
            block.cluster().setUsed(block, slot(index, STILL), false);
        });
        assertFinds("no gap", index -> block(index, PENDING).setUsed(9, true));
        assertFinds(
                "one owner",
                index -> block(index, STILL).setCluster(index.still().pending()));
    }

    private static void assertFinds(String invariant, Consumer<SpatialIndex> damage) {
        SpatialIndex index = new SpatialIndex();
        for (int id = 0; id < PENDING; id++) {
            index.add(id, id, 0, 0, id + 1, 1, 1);
            if (id % 2 == 0) {
                index.move(id, id, 0, 0, id + 1, 1, 2);
            }
        }
        while (index.still().pending().size() > 0) {
            index.update();
        }
        index.add(PENDING, 0, 0, 0, 1, 1, 1);
        index.move(FAST, 9000, 0, 0, 9001, 1, 1);
        index.move(IRREGULAR, 1, 0, 0, 0, 0, 0);
        index.validate();
        damage.accept(index);
        assertThatIllegalStateException().isThrownBy(index::validate).withMessageContaining(invariant);
    }

    private static Block block(SpatialIndex index, int id) {
        return index.store().block(index.store().address(id));
    }

    private static int slot(SpatialIndex index, int id) {
        return ObjectStore.slot(index.store().address(id));
    }
}
