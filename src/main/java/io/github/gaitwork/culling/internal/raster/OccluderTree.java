package io.github.gaitwork.culling.internal.raster;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A dynamic bounding volume hierarchy of occluders. Each change leaves it ready to walk, so that drawing only reads it.
 */
public final class OccluderTree {
    /**
     * Up to this height a branch is arranged for small boxes, and above it for balance. An ordinary level stays below it,
     * but the smallest boxes around nested occluders form a list, in which each change would take linear time.
     */
    private static final int MAX_UNBALANCED_HEIGHT = 32;

    private @Nullable Node root;

    /** Each occluder brings a branch, and the tree uses all but one. This is that one. */
    private @Nullable Node unusedBranch;

    /** Holds the height maps apart, so that finding them takes no walk past the rest. It is made for the first one. */
    private @Nullable TerrainTree terrain;

    /** Starts empty. */
    public OccluderTree() {}

    /** Adds or moves an occluder. Under a matrix with NaN or infinity it stays out of the tree. */
    public void place(PlacedOccluder occluder, float[] columnMajor, int offset) {
        if (occluder.isHeightMap()) {
            terrain().place(occluder, columnMajor, offset);
        } else {
            placeLeaf(occluder, columnMajor, offset);
        }
    }

    /** Does nothing if the occluder is not in the tree. */
    public void remove(PlacedOccluder occluder) {
        if (occluder.isHeightMap()) {
            terrain().remove(occluder);
        } else {
            removeLeaf(occluder);
        }
    }

    /** As {@link #place}, in this very tree whatever the occluder's kind. */
    void placeLeaf(PlacedOccluder occluder, float[] columnMajor, int offset) {
        if (!occluder.setModel(columnMajor, offset)) {
            removeLeaf(occluder);
        } else if (occluder.refit()) {
            removeLeaf(occluder);
            insert(occluder);
        }
    }

    void removeLeaf(PlacedOccluder occluder) {
        if (!occluder.inTree) {
            return;
        }
        occluder.inTree = false;
        Node branch = occluder.leaf.parent;
        occluder.leaf.parent = null;
        if (branch == null) {
            root = null;
            occluder.spare = Objects.requireNonNull(unusedBranch);
            return;
        }
        replace(branch, branch.parent, branch.siblingOf(occluder.leaf));
        branch.release();
        occluder.spare = branch;
    }

    /** Forgets every occluder. They must not be used again. */
    public void clear() {
        root = null;
        terrain = null;
    }

    /** Subtracts a point from every position. */
    public void shiftOrigin(double x, double y, double z) {
        if (terrain != null) {
            terrain.shiftOrigin(x, y, z);
        }
        Node node = root;
        while (node != null) {
            node.minX -= x;
            node.minY -= y;
            node.minZ -= z;
            node.maxX -= x;
            node.maxY -= y;
            node.maxZ -= z;
            if (node.occluder != null) {
                node.occluder.shiftOrigin(x, y, z);
            }
            node = next(node);
        }
    }

    @Nullable
    Node root() {
        return root;
    }

    /** The root of the height maps, which are not under {@link #root}. */
    @Nullable
    Node terrainRoot() {
        return terrain == null ? null : terrain.root();
    }

    private TerrainTree terrain() {
        if (terrain == null) {
            terrain = new TerrainTree();
        }
        return terrain;
    }

    /** The node after this one, depth first. */
    private static @Nullable Node next(Node node) {
        if (node.occluder == null) {
            return node.first();
        }
        Node child = node;
        while (child.parent != null && child == child.parent.second()) {
            child = child.parent;
        }
        return child.parent == null ? null : child.parent.second();
    }

    private void insert(PlacedOccluder occluder) {
        occluder.inTree = true;
        if (root == null) {
            root = occluder.leaf;
            unusedBranch = occluder.spare;
            return;
        }
        Node sibling = bestSibling(root, occluder.leaf);
        Node above = sibling.parent;
        Node branch = occluder.spare;
        branch.adopt(sibling, occluder.leaf);
        if (isTooTall(branch)) {
            balance(branch);
        }
        replace(sibling, above, branch);
    }

    /** Goes down towards the child that the leaf enlarges least, until a new branch right here is cheaper. */
    private static Node bestSibling(Node root, Node leaf) {
        Node node = root;
        while (node.occluder == null) {
            Node first = node.first();
            Node second = node.second();
            double firstCost = descentCost(first, leaf);
            double secondCost = descentCost(second, leaf);
            if (node.size() < Math.min(firstCost, secondCost)) {
                break;
            }
            // Ties go to the shorter side, or a pile of equal boxes would become a list.
            node = firstCost < secondCost || (firstCost == secondCost && first.height < second.height) ? first : second;
        }
        return node;
    }

    /** The least that the sizes of the branches from this child down can grow by. */
    private static double descentCost(Node child, Node leaf) {
        return child.sizeWith(leaf) - (child.occluder == null ? child.size() - leaf.size() : 0);
    }

    private void replace(Node old, @Nullable Node parent, Node node) {
        if (parent == null) {
            root = node;
            node.parent = null;
            return;
        }
        parent.adopt(parent.siblingOf(old), node);
        for (Node branch = parent; branch != null; branch = branch.parent) {
            if (isTooTall(branch)) {
                balance(branch);
            } else if (!rotate(branch, branch.first(), branch.second())
                    && !rotate(branch, branch.second(), branch.first())) {
                branch.refit();
            }
        }
    }

    private static boolean isTooTall(Node branch) {
        return branch.tallerChild().height >= MAX_UNBALANCED_HEIGHT;
    }

    /** Swaps the short child with the tallest grandchild, as an AVL tree does, if their heights are too far apart. */
    private static void balance(Node branch) {
        Node inner = branch.tallerChild();
        Node uncle = branch.siblingOf(inner);
        if (inner.height - uncle.height <= 1) {
            branch.refit();
            return;
        }
        Node raised = inner.tallerChild();
        inner.adopt(inner.siblingOf(raised), uncle);
        if (isTooTall(inner)) {
            balance(inner);
        }
        branch.adopt(inner, raised);
    }

    /** Swaps {@code uncle} with a child of {@code inner} if that shrinks it. This undoes the harm of sorted input. */
    private static boolean rotate(Node branch, Node uncle, Node inner) {
        if (inner.occluder != null) {
            return false;
        }
        double withFirst = uncle.sizeWith(inner.first());
        double withSecond = uncle.sizeWith(inner.second());
        if (Math.min(withFirst, withSecond) >= inner.size()) {
            return false;
        }
        Node kept = withFirst < withSecond ? inner.first() : inner.second();
        Node raised = inner.siblingOf(kept);
        inner.adopt(kept, uncle);
        branch.adopt(inner, raised);
        return true;
    }
}
