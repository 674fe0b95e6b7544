package io.github.gaitwork.culling.internal.raster;

import java.util.List;

/** One of the four sides of a height map, in its own space. */
enum Side {
    MIN_X(0, -1),
    MAX_X(0, 1),
    MIN_Z(2, -1),
    MAX_Z(2, 1);

    /** Unlike {@code values()}, it makes no garbage when it is read by index. */
    static final List<Side> ALL = List.of(values());

    /** The axis that crosses this side: 0 for x, or 2 for z. */
    final int across;

    /** The axis that runs along it. */
    final int along;

    /** The sign of the way out of the map, on the axis across. */
    final int outwards;

    /** From 0 to 3, for an array with a place for each side. */
    final int index;

    Side(int across, int outwards) {
        this.across = across;
        this.outwards = outwards;
        along = 2 - across;
        index = outwards < 0 ? across : across + 1;
    }
}
