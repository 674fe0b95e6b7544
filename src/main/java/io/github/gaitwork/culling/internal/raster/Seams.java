package io.github.gaitwork.culling.internal.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The stretches of one side of a terrain tile that other tiles adjoin, in the order of their starts. They may overlap. */
final class Seams {
    private final List<TerrainTile> neighbours = new ArrayList<>(2);

    /** The start and the end of each, in cells along the side. */
    private double[] stretches = new double[4];

    int size() {
        return neighbours.size();
    }

    TerrainTile neighbour(int seam) {
        return neighbours.get(seam);
    }

    double from(int seam) {
        return stretches[2 * seam];
    }

    double to(int seam) {
        return stretches[2 * seam + 1];
    }

    void add(TerrainTile neighbour, double from, double to) {
        if (2 * size() == stretches.length) {
            stretches = Arrays.copyOf(stretches, 2 * stretches.length);
        }
        int at = size();
        while (at > 0 && from(at - 1) > from) {
            at--;
        }
        System.arraycopy(stretches, 2 * at, stretches, 2 * at + 2, 2 * (size() - at));
        stretches[2 * at] = from;
        stretches[2 * at + 1] = to;
        neighbours.add(at, neighbour);
    }

    /** Does nothing if the tile is not a neighbour. */
    void remove(TerrainTile neighbour) {
        int at = neighbours.indexOf(neighbour);
        if (at >= 0) {
            neighbours.remove(at);
            System.arraycopy(stretches, 2 * at + 2, stretches, 2 * at, 2 * (size() - at));
        }
    }

    void clear() {
        neighbours.clear();
    }
}
