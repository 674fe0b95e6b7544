package io.github.gaitwork.culling.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Speed depends on where an object is filed and on the trees' shapes, neither of which shows in the lists. */
class UpkeepTest {
    private final SpatialIndex index = new SpatialIndex();
    private final Random random = new Random(1);

    private record Leaf(int size, double minX, double width, double height, double depth) {
        double area() {
            return width * depth;
        }
    }

    @AfterEach
    void validate() {
        index.validate();
    }

    @Test
    void anUpdateFiles256ObjectsAndAThirtySecondOfTheSceneWithMoversFirst() {
        load(3200);
        IntStream.range(0, 200).forEach(id -> step(id, 0, 0));
        index.update();
        assertThat(index.moving().pending().size()).isZero();
        assertThat(index.still().pending().size()).isEqualTo(3200 - 356);
    }

    /** Boxes that coincide are parted by id alone, so the 257th splits their leaf in two and nothing else does. */
    @Test
    void aSplitOfMoversCountsAsFilingAThirdOfALeaf() {
        IntStream.range(0, 4096).forEach(id -> add(id, 0, 0, 0, 1));
        IntStream.range(0, 4096).forEach(id -> step(id, 0, 0));
        index.update();
        assertThat(leaves(index.moving())).hasSize(2);
        assertThat(index.moving().pending().size()).isEqualTo(4096 - (384 - 85));
    }

    @Test
    void aLoadedSceneIsFiledWithin32Updates() {
        load(40_000);
        update(32);
        assertThat(index.still().pending().size()).isZero();
    }

    @Test
    void aSmallMoveStaysFiledACreepOutIsRefiledAndAJumpIsNot() {
        loadMovers(200);
        Cluster leaf = clusterOf(0);
        IntStream.range(0, 200).forEach(id -> step(id, 30, -30));
        assertThat(leaf.size()).isEqualTo(200);
        while (clusterOf(0) == leaf) {
            step(0, 100, 0);
        }
        assertThat(clusterOf(0)).isSameAs(index.moving().pending());
        index.update();
        assertThat(clusterOf(0)).isSameAs(leaf);
        for (int axis = 0; axis < 3; axis++) {
            float[] at = new float[3];
            at[axis] = 5000;
            moveTo(axis, at[0], at[1], at[2], 1);
            index.update();
            assertThat(clusterOf(axis)).isSameAs(index.fastMovers());
        }
    }

    @Test
    void placingAStillObjectFarAwayIsNotAJump() {
        load(200);
        update(1);
        moveTo(0, 9000, 0, 0, 1);
        assertThat(clusterOf(0)).isSameAs(index.moving().pending());
    }

    @Test
    void aBoxThatGrowsFromOneSideHasNotJumped() {
        loadMovers(200);
        float[] b = bounds(0);
        index.move(0, b[0], b[1], b[2], 9000, 9000, 9000);
        b = bounds(1);
        index.move(1, -9000, -9000, -9000, b[3], b[4], b[5]);
        assertThat(index.moving().pending().size()).isEqualTo(2);
    }

    @Test
    void aMoverSleepsAfter256To512UpdatesAtRestAndAFastOneIsTriedAgain() {
        loadMovers(100);
        moveTo(0, 9000, 0, 0, 1);
        index.move(1, 1, 0, 0, 0, 0, 0);
        for (int update = 1; update <= 513; update++) {
            step(0, 0, 0);
            step(2, 0, 0);
            index.update();
            if (update == 250) {
                assertThat(leaves(index.still())).isEmpty();
            }
        }
        assertThat(leaves(index.still())).extracting(Leaf::size).containsExactly(97);
        assertThat(leaves(index.moving())).extracting(Leaf::size).containsExactly(2);
        assertThat(clusterOf(1)).isSameAs(index.irregular());
    }

    @Test
    void aHundredUpdatesAFrameLeaveMoversAwake() {
        loadMovers(300);
        for (int frame = 0; frame < 20; frame++) {
            IntStream.range(0, 300).forEach(id -> step(id, 0.1f, 0));
            update(100);
            assertThat(leaves(index.still())).isEmpty();
        }
    }

    @Test
    void theShapeDoesNotDependOnTheOrderOfInsertion() {
        load(10_000);
        update(40);
        List<Leaf> shuffled = leaves(index.still());
        List<float[]> boxes = new ArrayList<>(
                IntStream.range(0, 10_000).mapToObj(this::bounds).toList());
        boxes.sort(Comparator.comparingDouble(box -> box[0]));
        index.shiftOrigin(100, 200, 300);
        index.clear();
        for (int id = 0; id < boxes.size(); id++) {
            float[] b = boxes.get(id);
            index.add(id, b[0], b[1], b[2], b[3], b[4], b[5]);
        }
        update(40);
        assertThat(leaves(index.still())).isEqualTo(shuffled);
        assertCompact(index.still(), 1.2);
    }

    @Test
    void theGridStaysWithTheWorldAcrossOriginShifts() {
        for (int id = 0; id < 20_000; id++) {
            float shift = id < 10_000 ? 0 : 333;
            add(id, across() - shift, across() - shift, across() - shift, 1);
            if (id == 9_999) {
                update(40);
                index.shiftOrigin(333, 333, 333);
                assertThat(index.still().pending().size()).isZero();
            }
        }
        update(40);
        assertThat(leaves(index.still()))
                .allMatch(leaf -> Math.max(leaf.height, Math.max(leaf.width, leaf.depth)) < 1030);
    }

    @Test
    void aWorldThatStreamsPastLeavesNothingBehind() {
        for (int i = 0; i < 100_000; i++) {
            if (i >= 10_000) {
                index.remove(i % 10_000);
            }
            add(i % 10_000, i / 100f + across(), 0, across(), 2);
            index.update();
        }
        assertCompact(index.still(), 1.6);
        assertThat(leaves(index.still())).allMatch(leaf -> leaf.minX > -300);
    }

    @Test
    void fatBoxesDoNotSwellUnderAWanderingCrowd() {
        loadMovers(10_000);
        double[] headings = random.doubles(10_000, 0, 2 * Math.PI).toArray();
        for (int frame = 0; frame < 300; frame++) {
            int speed = frame / 50 % 2 == 0 ? 5 : -5;
            for (int id = 0; id < headings.length; id++) {
                step(id, speed * (float) Math.cos(headings[id]), speed * (float) Math.sin(headings[id]));
            }
            index.update();
        }
        assertThat(index.fastMovers().size() + index.moving().pending().size()).isLessThan(200);
        assertCompact(index.moving(), 2);
    }

    @Test
    void clustersMergeAsASceneThinsOutAndVanishWithIt() {
        load(10_000);
        update(40);
        IntStream.range(1000, 10_000).forEach(index::remove);
        assertThat(leaves(index.still()).size()).isLessThan(16);
        IntStream.range(0, 1000).forEach(index::remove);
        assertThat(leaves(index.still())).isEmpty();
    }

    @Test
    void hugeBoxesDoNotSwellTheClustersOfSmallOnes() {
        IntStream.range(0, 10_000).forEach(id -> add(id, across(), 0, across(), id % 100 == 0 ? 3000 : 2));
        update(40);
        assertThat(leaves(index.still())).filteredOn(leaf -> leaf.area() > 1e7).hasSize(1);
    }

    @Test
    void aShiftThatOverflowsLeavesOnlyRegularBoxesInTheTrees() {
        loadMovers(300);
        add(300, 3e38f, 0, 0, 1);
        add(301, 3e38f, 0, 0, 1);
        step(301, 0, 0);
        update(1);
        add(302, 3e38f, 0, 0, 1);
        moveTo(0, 3e38f, 0, 0, 1);
        index.shiftOrigin(-1e38f, 0, 0);
        assertThat(index.irregular().size()).isEqualTo(4);
        update(2);
        assertThat(leaves(index.moving()).stream().mapToInt(Leaf::size).sum()).isEqualTo(299);
    }

    /** Clusters are at least 40% full on average, and together cover the 2,000-unit square this many times. */
    private void assertCompact(ClusterTree tree, double coverage) {
        assertThat(leaves(tree).size()).isBetween(1, index.size() / 100);
        assertThat(leaves(tree).stream().mapToDouble(Leaf::area).sum()).isLessThan(coverage * 2000 * 2000);
    }

    private static List<Leaf> leaves(ClusterTree tree) {
        return tree.nodes().root() == TreeNodes.NONE
                ? List.of()
                : leaves(tree, tree.nodes().root()).toList();
    }

    private static Stream<Leaf> leaves(ClusterTree tree, int node) {
        TreeNodes nodes = tree.nodes();
        BoxArray bounds = nodes.bounds();
        if (!nodes.isLeaf(node)) {
            assertThat(bounds.setUnion(node, nodes.child(node, 0), nodes.child(node, 1)))
                    .as("a fork was loose")
                    .isFalse();
            return Stream.concat(leaves(tree, nodes.child(node, 0)), leaves(tree, nodes.child(node, 1)));
        }
        double[] sides = new double[3];
        Arrays.setAll(sides, axis -> bounds.get(node, Boxes.MAX + axis) - bounds.get(node, Boxes.MIN + axis));
        return Stream.of(
                new Leaf(tree.cluster(node).size(), bounds.get(node, Boxes.MIN), sides[0], sides[1], sides[2]));
    }

    private Cluster clusterOf(int id) {
        return index.store().block(index.store().address(id)).cluster();
    }

    private void load(int count) {
        IntStream.range(0, count).forEach(id -> add(id, across(), 0, across(), random.nextFloat(1, 3)));
    }

    private void loadMovers(int count) {
        load(count);
        IntStream.range(0, count).forEach(id -> step(id, 0, 0));
        while (index.moving().pending().size() > 0) {
            index.update();
        }
    }

    private void update(int times) {
        IntStream.range(0, times).forEach(unused -> index.update());
    }

    private void add(int id, float x, float y, float z, float half) {
        index.add(id, x - half, y - half, z - half, x + half, y + half, z + half);
    }

    private void moveTo(int id, float x, float y, float z, float half) {
        index.move(id, x - half, y - half, z - half, x + half, y + half, z + half);
    }

    private void step(int id, float x, float z) {
        float[] b = bounds(id);
        index.move(id, b[0] + x, b[1], b[2] + z, b[3] + x, b[4], b[5] + z);
    }

    private float[] bounds(int id) {
        float[] bounds = new float[Boxes.BOUNDS];
        IntStream.range(0, bounds.length).forEach(bound -> bounds[bound] = index.bound(id, bound));
        return bounds;
    }

    private float across() {
        return random.nextFloat(-1000, 1000);
    }
}
