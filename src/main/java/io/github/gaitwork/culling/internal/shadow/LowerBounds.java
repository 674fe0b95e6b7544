package io.github.gaitwork.culling.internal.shadow;

/**
 * Lower bounds on a quantity, each of which changes linearly across the screen. They are a stack, so that bounds which
 * serve many questions can stay while the rest are replaced.
 */
final class LowerBounds {
    /** Three of the camera's, up to five of a region's, and up to ten of a volume's. */
    private static final int MAX_BOUNDS = 18;

    /** A bound that changes by less than this share across the screen is constant, but for rounding. */
    private static final double FLAT = 1e-9;

    /** Three numbers a bound: its change for each pixel in x and in y, and its value at the origin. */
    private final double[] sloped = new double[3 * MAX_BOUNDS];

    private final Mark top = new Mark();

    /** What {@link #measure} found: for each quarter and then for the middle. */
    private final double[] measured = new double[5];

    /** A height of the stack. The constant bounds take no room in it, since only the greatest of them matters. */
    static final class Mark {
        private int end;
        private double constant;

        private void set(Mark other) {
            end = other.end;
            constant = other.constant;
        }
    }

    /** Leaves only one constant bound, which must be finite. */
    void clear(double constant) {
        top.end = 0;
        top.constant = constant;
    }

    void save(Mark mark) {
        mark.set(top);
    }

    void restore(Mark mark) {
        top.set(mark);
    }

    /** {@code across} is the most that the bound changes by across the screen. */
    void add(double perX, double perY, double atOrigin, double across) {
        if (across <= FLAT * Math.abs(atOrigin)) {
            top.constant = Math.max(top.constant, atOrigin - across);
        } else {
            sloped[top.end] = perX;
            sloped[top.end + 1] = perY;
            sloped[top.end + 2] = atOrigin;
            top.end += 3;
        }
    }

    /** Whether a value at a place on the screen meets every bound. False for NaN. */
    boolean allow(double x, double y, double value) {
        boolean allowed = value >= top.constant;
        for (int at = 0; at != top.end && allowed; at += 3) {
            allowed = value >= sloped[at] * x + sloped[at + 1] * y + sloped[at + 2];
        }
        return allowed;
    }

    /**
     * Works out what the bounds demand in each quarter of a square, and at its middle. The five are taken through each
     * bound together, since none waits for another. The loop ends by {@code !=} because HotSpot would unroll a counted one,
     * which for so few turns takes longer.
     *
     * @param half the distance along x and y from the middle to the centre of a quarter
     * @param reach how far a quarter reaches from its centre
     */
    void measure(double x, double y, double half, double reach) {
        double middle = top.constant;
        double bottomLeft = middle;
        double bottomRight = middle;
        double topLeft = middle;
        double topRight = middle;
        for (int at = 0; at != top.end; at += 3) {
            double perX = sloped[at];
            double perY = sloped[at + 1];
            double inMiddle = perX * x + perY * y + sloped[at + 2];
            double loosest = inMiddle - (Math.abs(perX) + Math.abs(perY)) * reach;
            double rising = (perX + perY) * half;
            double falling = (perX - perY) * half;
            bottomLeft = Math.max(bottomLeft, loosest - rising);
            bottomRight = Math.max(bottomRight, loosest + falling);
            topLeft = Math.max(topLeft, loosest - falling);
            topRight = Math.max(topRight, loosest + rising);
            middle = Math.max(middle, inMiddle);
        }
        measured[0] = bottomLeft;
        measured[1] = bottomRight;
        measured[2] = topLeft;
        measured[3] = topRight;
        measured[4] = middle;
    }

    /** No value under this is allowed anywhere in a quarter. Bit 0 of its number is for the right, and bit 1 the top. */
    double inQuarter(int quarter) {
        return measured[quarter];
    }

    /** Exactly the least value that is allowed at the middle. */
    double inMiddle() {
        return measured[4];
    }
}
