package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The shape of the tree decides only speed, so no picture shows it. */
class OccluderTreeTest {
    /** Its box runs from (1, 2, 3) to (2, 4, 6). */
    private static final Mesh MESH = Mesh.of(new float[] {1, 2, 3, 2, 4, 6, 1, 4, 3}, new int[] {0, 1, 2});

    private final OccluderTree tree = new OccluderTree();
    private final Random random = new Random(1);

    @Test
    void staysShallowAndTightWhateverOrderAGridArrivesIn() {
        List<IntFunction<float[]>> orders = List.of(
                i -> at(i % 64 * 5, 0, i / 64 * 5),
                i -> at(0, i % 64 * 5, -(i / 64) * 5),
                i -> at(i * 1237 % 64 * 5, i * 1237 % 4096 / 64 * 5, 0));
        for (IntFunction<float[]> order : orders) {
            fill(order);
            assertThat(validate(tree.root())).isEqualTo(4096);
            assertThat(tree.root().height).isLessThan(24);
            // Halving the grid again and again gives branches whose sizes add up to about 84,000.
            assertThat(branchSizes(tree.root())).isLessThan(120_000);
        }
    }

    @Test
    void aRowAndAPileStayShallow() {
        fill(i -> at(5 * i, 0, 0));
        assertThat(tree.root().height).isLessThan(24);
        fill(i -> at(0, 0, 0));
        assertThat(tree.root().height).isLessThan(24);
    }

    /** A change takes time in step with the height. */
    @Test
    void nestedBoxesStayShallowInAnyOrderAndWhileTheyAreRemoved() {
        List<IntFunction<float[]>> orders =
                List.of(i -> nested(4096 - i), i -> nested(1 + i), i -> nested(1 + i * 1237 % 4096));
        for (IntFunction<float[]> order : orders) {
            List<PlacedOccluder> instances = fill(order);
            assertThat(validate(tree.root())).isEqualTo(4096);
            for (int i = 0; i < 4000; i++) {
                assertThat(tree.root().height).isLessThanOrEqualTo(32 + 12);
                tree.remove(instances.get(i * 77 % 4096));
            }
            assertThat(validate(tree.root())).isEqualTo(96);
        }
    }

    @Test
    void aHugeOccluderSinksIntoATallTreeWithoutMakingItTaller() {
        fill(i -> nested(4096 - i));
        int height = tree.root().height;
        for (int i = 1; i <= 8; i++) {
            tree.place(RasterFixtures.unplaced(MESH), nested(10_000 * i), 0);
        }
        assertThat(validate(tree.root())).isEqualTo(4096 + 8);
        assertThat(tree.root().height).isLessThanOrEqualTo(height + 1);
        assertThat(Math.abs(tree.root().first().height - tree.root().second().height))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void staysValidThroughMovesAndRemovals() {
        List<PlacedOccluder> instances = fill(i -> at(i, 0, 0));
        for (int i = 0; i < 4096; i++) {
            tree.place(instances.get(i), at(random.nextInt(300), random.nextInt(300), random.nextInt(300)), 0);
            tree.remove(instances.get(i / 2 * 2));
        }
        tree.shiftOrigin(1, 2, 3);
        assertThat(validate(tree.root())).isEqualTo(2048);
    }

    @Test
    void aLeafIsTightUntilItMovesAndThenHasRoomToMoveAgain() {
        PlacedOccluder instance = RasterFixtures.unplaced(MESH);
        tree.place(instance, new float[] {0, -2, 0, 0, 1, 0, 0, 0, 0, 0, 3, 0, 10, 20, 30, 1}, 0);
        assertThat(box(instance.leaf)).containsExactly(12, 16, 39, 14, 18, 48);
        tree.place(instance, at(0, 0, 0), 0);
        double[] fat = box(instance.leaf);
        assertThat(fat).containsExactly(new double[] {0.4, 1.4, 2.4, 2.6, 4.6, 6.6}, within(1e-9));
        tree.place(instance, at(0.5f, -0.5f, 0.5f), 0);
        assertThat(box(instance.leaf)).isEqualTo(fat);
    }

    @Test
    void aLeafIsFittedAgainOnlyWhenItsMeshLeavesItOnSomeSide() {
        for (int side = 0; side < 6; side++) {
            PlacedOccluder instance = RasterFixtures.unplaced(MESH);
            tree.place(instance, at(50, 50, 50), 0);
            float[] model = at(0, 0, 0);
            tree.place(instance, model, 0);
            // The margin is a tenth of 1 + 2 + 3.
            for (float distance : new float[] {0.59f, 0.61f}) {
                model[12 + side / 2] = side % 2 == 0 ? distance : -distance;
                instance.setModel(model, 0);
                assertThat(instance.refit()).isEqualTo(distance > 0.6);
            }
            tree.clear();
        }
    }

    @Test
    void placingAnOccluderWhereItIsLeavesItsLeafTight() {
        PlacedOccluder instance = RasterFixtures.unplaced(MESH);
        tree.place(instance, at(0, 0, 0), 0);
        tree.place(instance, at(0, 0, 0), 0);
        assertThat(box(instance.leaf)).containsExactly(1, 2, 3, 2, 4, 6);
    }

    @Test
    void aShiftMovesEverySideOfALeaf() {
        PlacedOccluder instance = RasterFixtures.unplaced(MESH);
        tree.place(instance, at(0, 0, 0), 0);
        tree.shiftOrigin(10, 20, 30);
        assertThat(box(instance.leaf)).containsExactly(-9, -18, -27, -8, -16, -24);
    }

    @Test
    void aMeshWithNoTrianglesStaysOutOfTheTree() {
        tree.place(RasterFixtures.unplaced(Mesh.of(new float[0], new int[0])), at(0, 0, 0), 0);
        assertThat(tree.root()).isNull();
    }

    @Test
    void aRemovedOccluderKeepsNoOtherAlive() {
        PlacedOccluder removed = fill(i -> at(i, 0, 0)).get(7);
        tree.remove(removed);
        assertThat(removed.spare.parent).isNull();
        assertThatNullPointerException().isThrownBy(removed.spare::first);
        assertThatNullPointerException().isThrownBy(removed.spare::second);
    }

    @Test
    void theQueueGivesOutTheNearestNodeFirst() {
        NodeQueue queue = new NodeQueue();
        List<Node> nodes = IntStream.range(0, 300).mapToObj(i -> new Node(null)).toList();
        IntStream.range(0, 300).map(i -> i * 131 % 300).forEach(i -> queue.add(nodes.get(i), i));
        List<Node> polled = new ArrayList<>();
        while (!queue.isEmpty()) {
            polled.add(queue.poll());
        }
        assertThat(polled).isEqualTo(nodes);
    }

    private List<PlacedOccluder> fill(IntFunction<float[]> model) {
        tree.clear();
        List<PlacedOccluder> instances = new ArrayList<>();
        for (int i = 0; i < 4096; i++) {
            instances.add(RasterFixtures.unplaced(MESH));
            tree.place(instances.get(i), model.apply(i), 0);
        }
        return instances;
    }

    /** Checks the links, heights and boxes under a node, and returns the number of leaves. */
    private static int validate(Node node) {
        if (node.occluder != null) {
            return 1;
        }
        assertThat(node.first().parent).isSameAs(node.second().parent).isSameAs(node);
        assertThat(node.height).isEqualTo(1 + Math.max(node.first().height, node.second().height));
        double[] a = box(node.first());
        double[] b = box(node.second());
        assertThat(box(node))
                .isEqualTo(IntStream.range(0, 6)
                        .mapToDouble(i -> i < 3 ? Math.min(a[i], b[i]) : Math.max(a[i], b[i]))
                        .toArray());
        return validate(node.first()) + validate(node.second());
    }

    private static double branchSizes(Node node) {
        double[] b = box(node);
        double size = b[3] + b[4] + b[5] - b[0] - b[1] - b[2];
        return node.occluder != null ? 0 : size + branchSizes(node.first()) + branchSizes(node.second());
    }

    private static double[] box(Node node) {
        return new double[] {node.minX, node.minY, node.minZ, node.maxX, node.maxY, node.maxZ};
    }

    /** Scales the mesh about the middle of its box, which goes to the origin. */
    private static float[] nested(float scale) {
        return new float[] {scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, -1.5f * scale, -3 * scale, -4.5f * scale, 1
        };
    }

    private static float[] at(float x, float y, float z) {
        return new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1};
    }
}
