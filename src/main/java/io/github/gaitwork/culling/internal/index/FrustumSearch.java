package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects in several convex volumes with one walk of the index. A node is tested only against the planes that
 * cut its parent, and so are a cluster's members. A set of volumes, or of one volume's planes, is an int. A search
 * belongs to one thread, and only reads the index.
 */
public final class FrustumSearch {
    private final Planes[] volumes;
    private final CullPlane[][] planes;
    private final Selection[] results;
    private final BoxBatch batch = new BoxBatch();
    private int count;
    private @Nullable BoxPredicate occluded;

    /** A row for each depth of the walk: for each volume, the planes that cut the node being visited there. */
    private int[] cutting;

    /** For up to 31 volumes. */
    public FrustumSearch(int maxVolumes) {
        volumes = new Planes[maxVolumes];
        planes = new CullPlane[maxVolumes][0];
        results = new Selection[maxVolumes];
        cutting = new int[4 * maxVolumes];
    }

    public void reset() {
        count = 0;
    }

    /** The search will overwrite {@code result} with exactly the objects for which {@link Planes#intersects} holds. */
    public void add(Planes volume, Selection result) {
        while (planes[count].length < volume.count()) {
            planes[count] = Arrays.copyOf(planes[count], planes[count].length + 1);
            planes[count][planes[count].length - 1] = new CullPlane();
        }
        for (int plane = 0; plane < volume.count(); plane++) {
            planes[count][plane].set(volume, plane);
        }
        cutting[count] = (int) ((1L << volume.count()) - 1);
        result.clear();
        volumes[count] = volume;
        results[count++] = result;
    }

    /** The first volume's result may lack objects that lie in a box that is {@code occluded}. */
    public void run(SpatialIndex index, @Nullable BoxPredicate occluded) {
        this.occluded = occluded;
        search(index.still());
        search(index.moving());
        scan(index.fastMovers());
        scanIrregular(index.irregular());
    }

    private void search(ClusterTree tree) {
        if (tree.nodes().root() != TreeNodes.NONE) {
            visit(tree, tree.nodes().root(), count, allVolumes());
        }
        scan(tree.pending());
    }

    /** {@code active} is the volumes that the parent touches. The parent's row of {@link #cutting} comes just before {@code row}. */
    private void visit(ClusterTree tree, int node, int row, int active) {
        if (row + count > cutting.length) {
            cutting = Arrays.copyOf(cutting, 2 * row);
        }
        TreeNodes nodes = tree.nodes();
        int touched = narrow(nodes.bounds(), node, row, active);
        if (occluded != null && (touched & 1) != 0 && nodes.bounds().matches(node, occluded)) {
            touched &= ~1;
        }
        if (touched == 0) {
            return;
        }
        if (nodes.isLeaf(node)) {
            Cluster cluster = tree.cluster(node);
            test(cluster, 0, cluster.blockCount(), row, touched);
            return;
        }
        // Testing only every other level of forks takes fewer tests in all.
        for (int side = 0; side < 2; side++) {
            int child = nodes.child(node, side);
            if (nodes.isLeaf(child)) {
                visit(tree, child, row + count, touched);
            } else {
                visit(tree, nodes.child(child, 0), row + count, touched);
                visit(tree, nodes.child(child, 1), row + count, touched);
            }
        }
    }

    /** Records which of the parent's planes still cut the node, and returns the volumes that none of them excludes. */
    private int narrow(BoxArray bounds, int node, int row, int active) {
        float x0 = bounds.get(node, Boxes.MIN);
        float y0 = bounds.get(node, Boxes.MIN + 1);
        float z0 = bounds.get(node, Boxes.MIN + 2);
        float x1 = bounds.get(node, Boxes.MAX);
        float y1 = bounds.get(node, Boxes.MAX + 1);
        float z1 = bounds.get(node, Boxes.MAX + 2);
        int touched = active;
        for (int rest = active; rest != 0; rest &= rest - 1) {
            int volume = Integer.numberOfTrailingZeros(rest);
            CullPlane[] sides = planes[volume];
            int cuts = 0;
            int excludes = 0;
            for (int left = cutting[row - count + volume]; left != 0; left &= left - 1) {
                int plane = Integer.numberOfTrailingZeros(left);
                excludes |= signBit(sides[plane].cornerDistance(x0, y0, z0, x1, y1, z1));
                cuts |= signBit(sides[plane].cornerDistance(x1, y1, z1, x0, y0, z0)) << plane;
            }
            cutting[row + volume] = cuts;
            touched ^= excludes << volume;
        }
        return touched;
    }

    private void scan(Cluster list) {
        for (int from = 0; from < list.blockCount(); from += BoxBatch.BLOCKS) {
            test(list, from, Math.min(list.blockCount(), from + BoxBatch.BLOCKS), 0, allVolumes());
        }
    }

    /** Tests the blocks in [from, to) against the planes in a row of {@link #cutting}. */
    private void test(Cluster cluster, int from, int to, int row, int active) {
        batch.load(cluster, from, to, boundsRead(row, active));
        for (int rest = active; rest != 0; rest &= rest - 1) {
            int volume = Integer.numberOfTrailingZeros(rest);
            int cuts = cutting[row + volume];
            if (cuts != 0) {
                batch.test(planes[volume], cuts);
            }
            for (int i = from; i < to; i++) {
                Block block = cluster.block(i);
                results[volume].add(block, cuts == 0 ? block.used() : block.used() & batch.passed(i - from));
            }
        }
    }

    private int boundsRead(int row, int active) {
        int bounds = 0;
        for (int rest = active; rest != 0 && bounds != BoxBatch.ALL_BOUNDS; rest &= rest - 1) {
            int volume = Integer.numberOfTrailingZeros(rest);
            for (int left = cutting[row + volume]; left != 0; left &= left - 1) {
                bounds |= planes[volume][Integer.numberOfTrailingZeros(left)].bounds();
            }
        }
        return bounds;
    }

    /** Tests these boxes one at a time, since the batch's sums work only for finite ones. */
    private void scanIrregular(Cluster list) {
        for (int i = 0; i < list.blockCount(); i++) {
            Block block = list.block(i);
            for (int volume = 0; volume < count; volume++) {
                long inside = 0;
                for (int slot = 0; slot < block.end(); slot++) {
                    inside |= !block.isEmpty(slot) && volumes[volume].intersects(block, slot) ? 1L << slot : 0;
                }
                results[volume].add(block, inside);
            }
        }
    }

    private int allVolumes() {
        return (1 << count) - 1;
    }

    private static int signBit(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }
}
