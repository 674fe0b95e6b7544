package io.github.gaitwork.culling;

import java.util.Arrays;

/** Culls the resting objects. A node is tested only against the planes that cut its parent, and so are its members. */
final class TreeWalk {
    private static final int FRUSTA = CullingView.MAX_FRUSTA;

    private final ClusterTree tree;
    private final Nodes nodes;
    private final Sieve sieve;
    private final Lister lister;
    private final float[] verdicts = new float[Block.SIZE];
    private final long[][] held = new long[Block.WORDS][FRUSTA];

    /** For each depth and frustum, a bit for each plane that cuts the node being visited there. */
    private int[] cutting = new int[4 * FRUSTA];

    TreeWalk(ClusterTree tree, Sieve sieve, Lister lister) {
        this.tree = tree;
        this.nodes = tree.nodes;
        this.sieve = sieve;
        this.lister = lister;
    }

    void cull(CullingView view, DrawLists out) {
        if (nodes.root != Nodes.NONE) {
            for (int f = 0; f < view.frusta.length; f++) {
                cutting[f] = view.frusta[f].allSides();
            }
            visit(nodes.root, FRUSTA, view.allFrusta(), 0, view, out);
        }
    }

    /** The parent is across the frusta in {@code partly}, and inside those in {@code wholly}. */
    private void visit(int node, int row, int partly, int wholly, CullingView view, DrawLists out) {
        if (row == cutting.length) {
            cutting = Arrays.copyOf(cutting, 2 * row);
        }
        for (int frusta = partly; frusta != 0; frusta &= frusta - 1) {
            int f = Integer.numberOfTrailingZeros(frusta);
            if (!narrow(node, view.frusta[f].sides, row + f)) {
                partly &= ~(1 << f);
            } else if (cutting[row + f] == 0) {
                partly &= ~(1 << f);
                wholly |= 1 << f;
            }
        }
        if ((partly | wholly) == 0) {
            return;
        }
        if (nodes.isLeaf(node)) {
            sift(tree.cluster(node), row, partly, wholly, view, out);
        } else {
            // Testing only every other level of forks takes fewer tests in all.
            for (int side = 0; side < 2; side++) {
                int child = nodes.child(node, side);
                if (nodes.isLeaf(child)) {
                    visit(child, row + FRUSTA, partly, wholly, view, out);
                } else {
                    visit(nodes.child(child, 0), row + FRUSTA, partly, wholly, view, out);
                    visit(nodes.child(child, 1), row + FRUSTA, partly, wholly, view, out);
                }
            }
        }
    }

    /** Records which of the parent's planes still cut the node. Returns false if one of them excludes it. */
    private boolean narrow(int node, HalfSpace[] sides, int at) {
        float[] bounds = nodes.bounds;
        float x0 = bounds[6 * node];
        float y0 = bounds[6 * node + 1];
        float z0 = bounds[6 * node + 2];
        float x1 = bounds[6 * node + 3];
        float y1 = bounds[6 * node + 4];
        float z1 = bounds[6 * node + 5];
        int cuts = 0;
        for (int planes = cutting[at - FRUSTA]; planes != 0; planes &= planes - 1) {
            int p = Integer.numberOfTrailingZeros(planes);
            if (sides[p].select(x0, y0, z0, x1, y1, z1) < 0) {
                return false;
            }
            cuts |= Float.floatToRawIntBits(sides[p].select(x1, y1, z1, x0, y0, z0)) >>> 31 << p;
        }
        cutting[at] = cuts;
        return true;
    }

    private void sift(Block cluster, int row, int partly, int wholly, CullingView view, DrawLists out) {
        int end = cluster.end();
        int needed = 0;
        for (int frusta = partly; frusta != 0; frusta &= frusta - 1) {
            int f = Integer.numberOfTrailingZeros(frusta);
            for (int planes = cutting[row + f]; planes != 0; planes &= planes - 1) {
                needed |= view.frusta[f].sides[Integer.numberOfTrailingZeros(planes)].innerBounds();
            }
        }
        sieve.loadCluster(cluster, needed, end);
        for (int frusta = partly | wholly; frusta != 0; frusta &= frusta - 1) {
            int f = Integer.numberOfTrailingZeros(frusta);
            boolean across = (partly & 1 << f) != 0;
            if (across) {
                sieve.test(view.frusta[f], cutting[row + f], verdicts, end);
            }
            for (int first = 0; first < end; first += Long.SIZE) {
                held[first / Long.SIZE][f] = across ? Sieve.passed(verdicts, first, end) : -1;
            }
        }
        for (int word = 0; word * Long.SIZE < end; word++) {
            lister.list(cluster, word, held[word], partly | wholly, view, out);
        }
    }
}
