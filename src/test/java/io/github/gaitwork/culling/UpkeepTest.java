package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.box;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.fromBounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Speed depends on which tier an object is in and on the tree's shape, neither of which shows in the lists. */
class UpkeepTest {
    private final Directory directory = new Directory();
    private final Crowd crowd = new Crowd(directory);
    private final ClusterTree tree = new ClusterTree(directory);
    private final Entry entry = new Entry();
    private final Random random = new Random(1);

    @Test
    void aLoadedSceneSettlesOverAbout32CullsAndASmallOneStaysFlat() {
        CullingScene scene = new CullingScene();
        CullingView view = CullingView.of(Fixtures.CAMERA, List.of());
        DrawLists lists = new DrawLists();
        IntStream.range(0, 512).forEach(id -> scene.put(id, prop(0), true));
        scene.cull(view, lists);
        assertThat(scene.crowd.blocks).hasSize(2);
        IntStream.range(512, 50_000).forEach(id -> scene.put(id, prop(0), true));
        for (int cull = 1; cull <= 32; cull++) {
            scene.cull(view, lists);
            if (cull == 16) {
                assertThat(scene.crowd.blocks).hasSizeBetween(75, 100);
            }
        }
        assertThat(scene.crowd.blocks).isEmpty();
    }

    @Test
    void aKeyFollowsTheCentreOnEachAxisAndTheLargestSide() {
        Key key = key(7, new Aabb(1, 2, 3, 9, 4, 5));
        assertThat(key.levelApart(key(7, new Aabb(4, -1, 3, 6, 7, 5)))).isEqualTo(-1);
        assertThat(key.levelApart(key(7, new Aabb(4, 2, 0, 6, 4, 8)))).isEqualTo(-1);
        assertThat(key.levelApart(key(3, new Aabb(1, 2, 3, 9, 4, 5)))).isEqualTo(2);
        assertThat(List.of(key.side(2), key.side(3))).containsExactly(1, 0);
    }

    @Test
    void newObjectsSettleABudgetAtATime() {
        IntStream.range(0, 2560).forEach(id -> crowd.add(entry.set(id, prop(0), true)));
        for (int left = 7; left > 0; left -= 3) {
            crowd.settle(tree, 3);
            assertThat(crowd.blocks).hasSize(left);
        }
        crowd.settle(tree, 3);
        assertThat(crowd.blocks).isEmpty();
    }

    @Test
    void moversAndOddBoxesStayInTheCrowdAndTheRestLeaveAfter64Culls() {
        crowd.add(entry.set(0, Aabb.EMPTY, true));
        IntStream.range(1, 4).forEach(id -> crowd.add(entry.set(id, prop(0), true)));
        crowd.move(directory.find(2), 0, 0, 0, 1, 1, 1);
        for (int cull = 1; cull < 1_100_000; cull++) {
            crowd.move(directory.find(3), 0, 0, 0, 1, 1, 1);
            crowd.settle(tree, 1);
            if (cull == 63 || cull == 64) {
                assertThat(Directory.inCrowd(directory.find(2))).isEqualTo(cull == 63);
            }
            if (!Directory.inCrowd(directory.find(3))) {
                fail("a mover settled on cull " + cull);
            }
        }
        assertThat(Directory.inCrowd(directory.find(0))).isTrue();
        assertThat(Directory.inCrowd(directory.find(1))).isFalse();
    }

    @Test
    void theShapeDoesNotDependOnTheOrderOfInsertion() {
        List<Aabb> boxes =
                new ArrayList<>(Stream.generate(() -> prop(0)).limit(10_000).toList());
        IntStream.range(0, boxes.size()).forEach(id -> tree.insert(entry.set(id, boxes.get(id), true)));
        List<Aabb> shuffled = clusters(tree.nodes.root);
        tree.nodes.clear();
        directory.clear();
        boxes.sort(Comparator.comparingDouble(Aabb::minX));
        IntStream.range(0, boxes.size()).forEach(id -> tree.insert(entry.set(id, boxes.get(id), true)));
        assertThat(clusters(tree.nodes.root)).isEqualTo(shuffled);
        assertCompact(10_000, 1.2);
    }

    @Test
    void aWorldThatStreamsPastLeavesNothingBehind() {
        for (int i = 0; i < 100_000; i++) {
            if (i >= 10_000) {
                remove(i % 10_000);
            }
            tree.insert(entry.set(i % 10_000, prop(i / 100f), true));
        }
        assertCompact(10_000, 1.6);
        assertThat(bounds(tree.nodes.root).minX()).isGreaterThan(-300);
    }

    @Test
    void clustersMergeAsASceneThinsOutAndVanishWithIt() {
        IntStream.range(0, 10_000).forEach(id -> tree.insert(entry.set(id, prop(0), true)));
        IntStream.range(1000, 10_000).forEach(this::remove);
        assertThat(clusters(tree.nodes.root).size()).isLessThan(16);
        IntStream.range(0, 1000).forEach(this::remove);
        assertThat(tree.nodes.root).isEqualTo(Nodes.NONE);
    }

    @Test
    void hugeBoxesDoNotSwellTheClustersOfSmallOnes() {
        for (int id = 0; id < 10_000; id++) {
            Aabb small = prop(0);
            tree.insert(entry.set(id, id % 100 == 0 ? cube(small.minX(), 0, small.minZ(), 3000) : small, true));
        }
        assertThat(clusters(tree.nodes.root)).filteredOn(box -> area(box) > 1e7).hasSize(1);
    }

    @Test
    void aClusterIsAsSmallInEveryDirection() {
        IntStream.range(0, 20_000).forEach(id -> tree.insert(entry.set(id, box(random, 1000, 1), true)));
        assertThat(clusters(tree.nodes.root))
                .allMatch(box -> area(box) < 1030 * 1030 && box.maxY() - box.minY() < 1030);
    }

    /** Clusters are at least 40% full on average, and together cover the 2,000-unit square this many times. */
    private void assertCompact(int objects, double coverage) {
        List<Aabb> clusters = clusters(tree.nodes.root);
        assertThat(clusters.size()).isLessThan(objects / 100);
        assertThat(clusters.stream().mapToDouble(UpkeepTest::area).sum()).isLessThan(coverage * 2000 * 2000);
    }

    private List<Aabb> clusters(int node) {
        if (tree.nodes.isLeaf(node)) {
            return List.of(bounds(node));
        }
        int a = tree.nodes.child(node, 0);
        int b = tree.nodes.child(node, 1);
        assertThat(bounds(node)).isEqualTo(bounds(a).union(bounds(b)));
        return Stream.concat(clusters(a).stream(), clusters(b).stream()).toList();
    }

    private Aabb bounds(int node) {
        return fromBounds(Arrays.copyOfRange(tree.nodes.bounds, 6 * node, 6 * node + 6));
    }

    private Key key(int id, Aabb box) {
        Key key = new Key();
        key.set(entry.set(id, box, true));
        return key;
    }

    private void remove(int id) {
        tree.remove(directory.block(directory.find(id)), Directory.slot(directory.find(id)));
    }

    private Aabb prop(float centerX) {
        return cube(centerX + between(random, -1000, 1000), 0, between(random, -1000, 1000), between(random, 1, 3));
    }

    private static double area(Aabb box) {
        return (double) (box.maxX() - box.minX()) * (box.maxZ() - box.minZ());
    }
}
