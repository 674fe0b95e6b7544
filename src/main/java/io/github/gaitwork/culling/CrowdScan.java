package io.github.gaitwork.culling;

import java.util.Collections;
import java.util.List;

/** Culls the crowd, a strip of blocks at a time. */
final class CrowdScan {
    /** Thinning stops paying when it leaves more than one box in this many. */
    private static final int SPARSE = 8;

    private final Sieve sieve;
    private final Lister lister;
    private final float[] verdicts = new float[Sieve.SIZE];
    private final float[] hopes = new float[Sieve.SIZE];
    private final long[][] held = new long[Sieve.SIZE / Long.SIZE][CullingView.MAX_FRUSTA];
    private final Entry entry = new Entry();

    /** Copies of the objects that thinning left. The directory does not know this block. */
    private final Block shortlist = new Block(0);

    private final List<Block> shortlistOnly = Collections.singletonList(shortlist);

    CrowdScan(Sieve sieve, Lister lister) {
        this.sieve = sieve;
        this.lister = lister;
    }

    void cull(List<Block> crowd, CullingView view, DrawLists out) {
        Envelope envelope = crowd.size() > Sieve.BLOCKS ? view.envelope : null;
        for (int first = 0; first < crowd.size(); first += Sieve.BLOCKS) {
            if (envelope == null) {
                sift(crowd, first, view, out);
            } else if (thin(crowd, first, envelope, view, out) * SPARSE > Sieve.SIZE) {
                envelope = null;
            }
        }
        flush(view, out);
    }

    /** Shortlists a strip's boxes that neither the camera nor the envelope rules out, and returns how many. */
    private int thin(List<Block> crowd, int first, Envelope envelope, CullingView view, DrawLists out) {
        int count = sieve.loadCrowd(crowd, first);
        sieve.test(envelope.volume(), envelope.volume().allSides(), hopes, count);
        sieve.loosen(hopes, envelope.slack(), count);
        sieve.test(view.frusta[0], view.frusta[0].allSides(), verdicts, count);
        raise(hopes, verdicts, count);
        int left = 0;
        for (int i = nextHope(0, count); i < count; i = nextHope(i + 1, count)) {
            if (shortlist.count == Block.SIZE) {
                flush(view, out);
            }
            shortlist.add(crowd.get(first + i / Block.SIZE).read(i % Block.SIZE, entry));
            left++;
        }
        return left;
    }

    /** NaN, from an unbounded box, is a hope too. */
    private int nextHope(int from, int count) {
        float[] all = hopes;
        int i = from;
        while (i < count && all[i] < 0) {
            i++;
        }
        return i;
    }

    private void flush(CullingView view, DrawLists out) {
        if (shortlist.count > 0) {
            sift(shortlistOnly, 0, view, out);
            shortlist.clear();
        }
    }

    /** Tests a strip against every plane of every frustum, and lists it. */
    private void sift(List<Block> blocks, int first, CullingView view, DrawLists out) {
        int count = sieve.loadCrowd(blocks, first);
        for (int f = 0; f < view.frusta.length; f++) {
            sieve.test(view.frusta[f], view.frusta[f].allSides(), verdicts, count);
            for (int start = 0; start < count; start += Long.SIZE) {
                held[start / Long.SIZE][f] = Sieve.passed(verdicts, start, count);
            }
        }
        for (int word = 0; word * Long.SIZE < count; word++) {
            Block block = blocks.get(first + word / Block.WORDS);
            judgeOddBoxes(block, word % Block.WORDS, held[word], view.frusta);
            lister.list(block, word % Block.WORDS, held[word], view.allFrusta(), view, out);
        }
    }

    /** Replaces the sieve's verdicts on empty and unbounded boxes. */
    private static void judgeOddBoxes(Block block, int word, long[] held, Frustum[] frusta) {
        float[] b = block.floats;
        for (int slot = word * Long.SIZE, end = Math.min(block.count, slot + Long.SIZE); slot < end; slot++) {
            int i = Block.STRIDE * slot;
            if (!Entry.isOrdinary(b, i)) {
                for (int f = 0; f < frusta.length; f++) {
                    boolean keeps = frusta[f].intersects(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5]);
                    held[f] = keeps ? held[f] | 1L << slot : held[f] & ~(1L << slot);
                }
            }
        }
    }

    private static void raise(float[] verdicts, float[] others, int count) {
        for (int i = 0; i < count; i++) {
            verdicts[i] = Math.max(verdicts[i], others[i]);
        }
    }
}
