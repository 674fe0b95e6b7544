package io.github.gaitwork.culling;

import java.util.Arrays;
import java.util.List;

/** Walks a scene for one view and fills the lists. Frustum 0 is the camera, and a set of frusta or planes is an int. */
final class Cull {
    private static final int FRUSTA = 1 + CullingView.MAX_CASCADES;

    private final ClusterTree tree;
    private final Filters filters;
    private final Sieve sieve = new Sieve();

    /** For each block of the strip and each frustum, the slots that it holds. */
    private final long[][] held = new long[Sieve.BLOCKS][FRUSTA];

    /** For each depth of the tree and each frustum, the planes that cut the node being visited. */
    private int[] cutting = new int[8 * FRUSTA];

    private final long[] odd = new long[Sieve.BLOCKS];

    Cull(ClusterTree tree, Filters filters) {
        this.tree = tree;
        this.filters = filters;
    }

    void tree(CullingView view, DrawLists out) {
        for (int f = 0; f < view.frusta.length; f++) {
            cutting[f] = allPlanes(view.frusta[f]);
        }
        if (tree.nodes.root != Nodes.NONE) {
            visit(tree.nodes.root, 0, (1 << view.frusta.length) - 1, 0, view, out);
        }
    }

    void crowd(List<Block> blocks, CullingView view, DrawLists out) {
        for (int first = 0; first < blocks.size(); first += Sieve.BLOCKS) {
            int count = Math.min(Sieve.BLOCKS, blocks.size() - first);
            for (int i = 0; i < count; i++) {
                odd[i] = sieve.loadCrowd(blocks.get(first + i), i);
            }
            int boxes = (count - 1) * Block.SIZE + blocks.get(first + count - 1).end();
            for (int f = 0; f < view.frusta.length; f++) {
                Frustum frustum = view.frusta[f];
                boolean open = frustum.sides.length == 0;
                if (!open) {
                    sieve.test(frustum.sides, allPlanes(frustum), boxes);
                }
                for (int i = 0; i < count; i++) {
                    held[i][f] = judgeOdd(
                            blocks.get(first + i),
                            odd[i],
                            frustum,
                            open ? -1 : sieve.anyPassed(i) ? sieve.passed(i, 64) : 0);
                }
            }
            for (int i = 0; i < count; i++) {
                list(blocks.get(first + i), held[i], (1 << view.frusta.length) - 1, view, out);
            }
        }
    }

    /** Tests a node against the planes that cut its parent, which begin at {@code above} in {@link #cutting}. */
    private void visit(int node, int above, int parentPartly, int parentWholly, CullingView view, DrawLists out) {
        int here = above + FRUSTA;
        if (here == cutting.length) {
            cutting = Arrays.copyOf(cutting, 2 * here);
        }
        Nodes nodes = tree.nodes;
        int partly = 0;
        int wholly = parentWholly;
        frusta:
        for (int frusta = parentPartly; frusta != 0; frusta &= frusta - 1) {
            int f = Integer.numberOfTrailingZeros(frusta);
            HalfSpace[] sides = view.frusta[f].sides;
            int cuts = 0;
            for (int planes = cutting[above + f]; planes != 0; planes &= planes - 1) {
                int p = Integer.numberOfTrailingZeros(planes);
                if (sides[p].excludes(nodes.bounds, 6 * node)) {
                    continue frusta;
                }
                cuts |= sides[p].cuts(nodes.bounds, 6 * node) << p;
            }
            cutting[here + f] = cuts;
            partly |= cuts == 0 ? 0 : 1 << f;
            wholly |= cuts == 0 ? 1 << f : 0;
        }
        if ((partly | wholly) == 0) {
            return;
        }
        if (!nodes.isLeaf(node)) {
            visit(nodes.child(node, 0), here, partly, wholly, view, out);
            visit(nodes.child(node, 1), here, partly, wholly, view, out);
        } else {
            cluster(tree.cluster(node), here, partly, wholly, view, out);
        }
    }

    private void cluster(Block block, int here, int partly, int wholly, CullingView view, DrawLists out) {
        long[] slots = held[0];
        for (int frusta = wholly; frusta != 0; frusta &= frusta - 1) {
            slots[Integer.numberOfTrailingZeros(frusta)] = -1;
        }
        if (partly != 0) {
            sieve.loadCluster(block);
        }
        for (int frusta = partly; frusta != 0; frusta &= frusta - 1) {
            int f = Integer.numberOfTrailingZeros(frusta);
            sieve.test(view.frusta[f].sides, cutting[here + f], (block.end() + 7) & ~7);
            slots[f] = sieve.passed(0, block.end());
        }
        list(block, slots, partly | wholly, view, out);
    }

    /** Appends a block's objects to the lists. Only the entries of {@code slots} for these frusta are read. */
    private void list(Block block, long[] slots, int frusta, CullingView view, DrawLists out) {
        long onScreen = (frusta & 1) == 0 ? 0 : slots[0];
        long shading = 0;
        for (int cascades = frusta & ~1; cascades != 0; cascades &= cascades - 1) {
            shading |= slots[Integer.numberOfTrailingZeros(cascades)];
        }
        long kept = filters.keep(block, block.used & (onScreen | (shading & block.casters)), view);
        if (kept == 0) {
            return;
        }
        out.camera().add(block.ids, kept & onScreen);
        out.shadowOnly().add(block.ids, kept & ~onScreen);
        for (int cascades = frusta & ~1; cascades != 0; cascades &= cascades - 1) {
            int f = Integer.numberOfTrailingZeros(cascades);
            out.cascade(f - 1).add(block.ids, kept & block.casters & slots[f]);
        }
    }

    /** Replaces the sieve's verdicts on the boxes that it cannot judge. */
    private static long judgeOdd(Block block, long odd, Frustum frustum, long passed) {
        long slots = passed;
        float[] b = block.floats;
        for (long rest = odd; rest != 0; rest &= rest - 1) {
            int slot = Long.numberOfTrailingZeros(rest);
            int i = Block.STRIDE * slot;
            slots = Block.with(slots, slot, frustum.intersects(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5]));
        }
        return slots;
    }

    private static int allPlanes(Frustum frustum) {
        return (int) ((1L << frustum.sides.length) - 1);
    }
}
