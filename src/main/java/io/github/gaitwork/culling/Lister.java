package io.github.gaitwork.culling;

/** Turns what each frustum holds of 64 slots into list entries. Frustum 0 is the camera; a set of frusta is an int. */
final class Lister {
    private final Filters filters;

    Lister(Filters filters) {
        this.filters = filters;
    }

    /** Reads {@code held[f]}, the slots of that word in frustum {@code f}, for the given frusta only. */
    void list(Block block, int word, long[] held, int frusta, CullingView view, DrawLists out) {
        long casters = block.casters[word];
        long onScreen = (frusta & 1) == 0 ? 0 : held[0];
        long shading = 0;
        for (int cascades = frusta & ~1; cascades != 0; cascades &= cascades - 1) {
            shading |= held[Integer.numberOfTrailingZeros(cascades)] & casters;
        }
        int first = word * Long.SIZE;
        long kept = filters.keep(block, first, block.used[word] & (onScreen | shading), view);
        if (kept == 0) {
            return;
        }
        long offScreen = kept & ~onScreen;
        out.camera().add(block.ids, first, kept & onScreen);
        out.shadowOnly().add(block.ids, first, offScreen);
        for (int cascades = frusta & ~1; cascades != 0; cascades &= cascades - 1) {
            int f = Integer.numberOfTrailingZeros(cascades);
            long slots = kept & casters & held[f];
            if (slots == offScreen) {
                out.cascade(f - 1).addLast(out.shadowOnly(), Long.bitCount(slots));
            } else {
                out.cascade(f - 1).add(block.ids, first, slots);
            }
        }
    }
}
