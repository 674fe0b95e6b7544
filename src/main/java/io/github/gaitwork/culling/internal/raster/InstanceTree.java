package io.github.gaitwork.culling.internal.raster;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A dynamic bounding volume hierarchy of instances. Each change leaves it ready to walk, so that drawing only reads it.
 */
public final class InstanceTree {
    /**
     * Up to this height a branch is arranged for small boxes, and above it for balance. An ordinary level stays below it,
     * but the smallest boxes around nested occluders form a list, in which each change would take linear time.
     */
    private static final int MAX_UNBALANCED_HEIGHT = 32;

    private @Nullable Node root;

    /** Each instance brings a branch, and the tree uses all but one. This is that one. */
    private @Nullable Node unusedBranch;

    /** Starts empty. */
    public InstanceTree() {}

    /** Adds or moves an instance. Under a matrix with NaN or infinity it stays out of the tree. */
    public void place(Instance instance, float[] columnMajor, int offset) {
        if (!instance.setModel(columnMajor, offset)) {
            remove(instance);
        } else if (instance.refit()) {
            remove(instance);
            insert(instance);
        }
    }

    /** Does nothing if the instance is not in the tree. */
    public void remove(Instance instance) {
        if (!instance.inTree) {
            return;
        }
        instance.inTree = false;
        Node branch = instance.leaf.parent;
        instance.leaf.parent = null;
        if (branch == null) {
            root = null;
            instance.spare = Objects.requireNonNull(unusedBranch);
            return;
        }
        replace(branch, branch.parent, branch.siblingOf(instance.leaf));
        branch.release();
        instance.spare = branch;
    }

    /** Forgets every instance. They must not be used again. */
    public void clear() {
        root = null;
    }

    /** Subtracts a point from every position. */
    public void shiftOrigin(double x, double y, double z) {
        Node node = root;
        while (node != null) {
            node.minX -= x;
            node.minY -= y;
            node.minZ -= z;
            node.maxX -= x;
            node.maxY -= y;
            node.maxZ -= z;
            if (node.instance != null) {
                node.instance.model[3] -= x;
                node.instance.model[7] -= y;
                node.instance.model[11] -= z;
            }
            node = next(node);
        }
    }

    @Nullable
    Node root() {
        return root;
    }

    /** The node after this one, depth first. */
    private static @Nullable Node next(Node node) {
        if (node.instance == null) {
            return node.first();
        }
        Node child = node;
        while (child.parent != null && child == child.parent.second()) {
            child = child.parent;
        }
        return child.parent == null ? null : child.parent.second();
    }

    private void insert(Instance instance) {
        instance.inTree = true;
        if (root == null) {
            root = instance.leaf;
            unusedBranch = instance.spare;
            return;
        }
        Node sibling = bestSibling(root, instance.leaf);
        Node above = sibling.parent;
        Node branch = instance.spare;
        branch.adopt(sibling, instance.leaf);
        if (isTooTall(branch)) {
            balance(branch);
        }
        replace(sibling, above, branch);
    }

    /** Goes down towards the child that the leaf enlarges least, until a new branch right here is cheaper. */
    private static Node bestSibling(Node root, Node leaf) {
        Node node = root;
        while (node.instance == null) {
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
        return child.sizeWith(leaf) - (child.instance == null ? child.size() - leaf.size() : 0);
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
        if (inner.instance != null) {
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
