package io.github.gaitwork.culling.internal.index;

/**
 * Finds the objects that touch a shape. A box is first compared with the bounds around the shape, which is cheap and
 * rules out most, and only then with the shape itself. A search belongs to one thread, and only reads the index.
 *
 * <p>Nodes and objects take the same two tests, and a box that passes them would still pass if it were larger, rounding
 * included. So the answer does not depend on where the objects happen to be filed.
 */
public abstract class ShapeSearch {
    private float minX;
    private float minY;
    private float minZ;
    private float maxX;
    private float maxY;
    private float maxZ;

    ShapeSearch() {}

    /** In world units, to an object that the last search found. */
    public abstract double distance(Boxes boxes, int box);

    /** Asked only about a box that overlaps the bounds. */
    abstract boolean touches(Boxes boxes, int box);

    /** Sets the bounds around the shape. A NaN bound is open. */
    final void setBounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        this.minX = minX;
        this.minY = minY;
        this.minZ = minZ;
        this.maxX = maxX;
        this.maxY = maxY;
        this.maxZ = maxZ;
    }

    /** Overwrites {@code out}. */
    final void search(SpatialIndex index, Selection out) {
        out.clear();
        search(index.still(), out);
        search(index.moving(), out);
        testMembers(index.fastMovers(), out);
        testMembers(index.irregular(), out);
    }

    private void search(ClusterTree tree, Selection out) {
        if (tree.nodes().root() != TreeNodes.NONE) {
            visit(tree, tree.nodes().root(), out);
        }
        testMembers(tree.pending(), out);
    }

    private void visit(ClusterTree tree, int node, Selection out) {
        TreeNodes nodes = tree.nodes();
        if (isOutOfBounds(nodes.bounds(), node) || !touches(nodes.bounds(), node)) {
            return;
        }
        if (nodes.isLeaf(node)) {
            testMembers(tree.cluster(node), out);
        } else {
            visit(tree, nodes.child(node, 0), out);
            visit(tree, nodes.child(node, 1), out);
        }
    }

    private void testMembers(Cluster cluster, Selection out) {
        for (int i = 0; i < cluster.blockCount(); i++) {
            Block block = cluster.block(i);
            long touching = 0;
            for (long rest = candidates(block); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (!isOutOfBounds(block, slot) && touches(block, slot) && !block.isEmpty(slot)) {
                    touching |= 1L << slot;
                }
            }
            out.add(block, touching);
        }
    }

    /**
     * Rules out most of what is out of bounds with one comparison a box, where six would each be a branch that the
     * processor could not predict. A bound that is not finite may give NaN, which keeps the box.
     */
    private long candidates(Block block) {
        long outside = 0;
        for (int slot = 0, end = block.end(); slot < end; slot++) {
            float gaps =
                    gap(block, slot, 0, minX, maxX) + gap(block, slot, 1, minY, maxY) + gap(block, slot, 2, minZ, maxZ);
            outside |= (gaps > 0 ? 1L : 0L) << slot;
        }
        return block.used() & ~outside;
    }

    /** Twice the distance between a box and an interval on one axis. */
    private static float gap(Block block, int slot, int axis, float min, float max) {
        float above = block.get(slot, Boxes.MIN + axis) - max;
        float below = min - block.get(slot, Boxes.MAX + axis);
        return above + Math.abs(above) + (below + Math.abs(below));
    }

    private boolean isOutOfBounds(Boxes boxes, int box) {
        return boxes.get(box, Boxes.MIN) > maxX
                || boxes.get(box, Boxes.MIN + 1) > maxY
                || boxes.get(box, Boxes.MIN + 2) > maxZ
                || boxes.get(box, Boxes.MAX) < minX
                || boxes.get(box, Boxes.MAX + 1) < minY
                || boxes.get(box, Boxes.MAX + 2) < minZ;
    }
}
