package io.github.gaitwork.culling.internal.solids;

/**
 * Makes a coarse surface under a height map, with a skirt along each edge.
 *
 * <p>Two tiles lower the corners of their shared edge by different amounts, which would leave a crack. So each edge has
 * a seam: a line under the ground that depends on that edge's samples alone, and is thus the same for both tiles. A
 * tile's surface ends at or below the seam, and its skirt rises from there to the seam, facing into the tile.
 */
public final class CoarseGround {
    private final CornerHeights corners;
    private final int step;
    private final Triangles triangles = new Triangles();

    private CoarseGround(float[] heights, int sizeX, int sizeZ, int step) {
        corners = new CornerHeights(heights, sizeX, sizeZ, step);
        this.step = step;
    }

    /** The coarse cells along a side with this many samples. */
    public static int cells(int samples, int step) {
        return (samples - 2) / step + 1;
    }

    /** Sample (x, z) is at {@code heights[x + sizeX * z]}. */
    public static Triangles of(float[] heights, int sizeX, int sizeZ, int step) {
        return new CoarseGround(heights, sizeX, sizeZ, step).build(sizeX, sizeZ);
    }

    private Triangles build(int sizeX, int sizeZ) {
        int columns = corners.columns();
        int lastRow = columns * (corners.rows() - 1);
        Edge[] edges = {
            new Edge(0, true, sizeX, true),
            new Edge(lastRow, true, sizeX, false),
            new Edge(0, false, sizeZ, false),
            new Edge(columns - 1, false, sizeZ, true)
        };
        for (Edge edge : edges) {
            edge.keepCornersUnderSeam();
        }
        corners.lowerUnderSamples();
        // These come first, so that a corner's number is also that of its vertex.
        for (int corner = 0; corner < lastRow + columns; corner++) {
            addVertex(corner, corners.height(corner));
        }
        for (int corner = 0; corner < lastRow; corner++) {
            if (corner % columns < columns - 1) {
                addCell(corner, corner + 1, corner + columns, corner + columns + 1);
            }
        }
        for (Edge edge : edges) {
            edge.addSkirt();
        }
        return triangles;
    }

    /** A height below the lowest float has no triangle, and only keeps its vertex's place. */
    private int addVertex(int corner, float height) {
        return triangles.addVertex(corners.x(corner), Math.max(height, -Float.MAX_VALUE), corners.z(corner));
    }

    private void addCell(int a, int b, int c, int d) {
        double fromA = (double) corners.height(a) + corners.height(d);
        double fromB = (double) corners.height(b) + corners.height(c);
        if (!Double.isFinite(fromA + fromB)) {
            return;
        }
        if (fromA <= fromB) {
            triangles.addTriangle(a, c, d);
            triangles.addTriangle(d, b, a);
        } else {
            triangles.addTriangle(b, a, c);
            triangles.addTriangle(c, d, b);
        }
    }

    /** One side of the map, from its low end to its high end. */
    private final class Edge {
        private final int first;
        private final int stride;
        /** Whether a triangle that runs forwards along the edge and then upwards faces into the tile. */
        private final boolean forwards;
        /** Only its first row is used. */
        private final CornerHeights seam;

        Edge(int first, boolean alongX, int size, boolean forwards) {
            this.first = first;
            this.forwards = forwards;
            stride = alongX ? 1 : corners.columns();
            // The smallest map that has only this edge's samples has them twice, side by side.
            float[] strip = new float[2 * size];
            for (int i = 0; i < size; i++) {
                strip[i] = alongX ? corners.sample(i, corners.z(first)) : corners.sample(corners.x(first), i);
                strip[size + i] = strip[i];
            }
            seam = new CornerHeights(strip, size, 2, step);
            seam.lowerUnderSamples();
        }

        void keepCornersUnderSeam() {
            for (int i = 0; i < seam.columns(); i++) {
                corners.limit(corner(i), Math.max(seam.height(i), -Float.MAX_VALUE));
            }
        }

        void addSkirt() {
            for (int i = 1; i < seam.columns(); i++) {
                addSkirt(forwards ? i - 1 : i, forwards ? i : i - 1);
            }
        }

        private void addSkirt(int from, int to) {
            float fromGap = seam.height(from) - corners.height(corner(from));
            float toGap = seam.height(to) - corners.height(corner(to));
            if (!Float.isFinite(fromGap + toGap)) {
                return;
            }
            int fromTop = addVertex(corner(from), seam.height(from));
            int toTop = addVertex(corner(to), seam.height(to));
            if (toGap > 0) {
                triangles.addTriangle(corner(from), corner(to), toTop);
            }
            if (fromGap > 0) {
                triangles.addTriangle(toTop, fromTop, corner(from));
            }
        }

        private int corner(int i) {
            return first + i * stride;
        }
    }
}
