package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** Boxes by number, and the only class that knows their layout. A box's six floats share one or two cache lines. */
public final class BoxArray {
    /** Add an axis, from 0 to 2, to name a bound. */
    public static final int MIN = 0;

    public static final int MAX = 3;

    private static final int BOUNDS = 6;

    private float[] bounds;

    BoxArray(int capacity) {
        bounds = new float[BOUNDS * capacity];
    }

    public float get(int box, int bound) {
        return bounds[BOUNDS * box + bound];
    }

    public double center(int box, int axis) {
        return ((double) get(box, MIN + axis) + get(box, MAX + axis)) / 2;
    }

    /** The distance along one axis from a point to a box, or 0 within it. A NaN bound is open. */
    public double gap(int box, int axis, double point) {
        double below = get(box, MIN + axis) - point;
        double above = point - get(box, MAX + axis);
        // Without a branch, which would be a coin toss. It gives NaN only for a bound that is not finite.
        double gap = (below + Math.abs(below) + (above + Math.abs(above))) / 2;
        return gap >= 0 ? gap : below > 0 ? below : above > 0 ? above : 0;
    }

    /** From a point to the nearest point of the box. */
    public double distanceSquared(int box, double x, double y, double z) {
        double dx = gap(box, 0, x);
        double dy = gap(box, 1, y);
        double dz = gap(box, 2, z);
        return dx * dx + dy * dy + dz * dz;
    }

    /** NaN or infinite for a box with no finite centre. */
    public double centerDistanceSquared(int box, double x, double y, double z) {
        double dx = center(box, 0) - x;
        double dy = center(box, 1) - y;
        double dz = center(box, 2) - z;
        return dx * dx + dy * dy + dz * dz;
    }

    void resize(int capacity) {
        bounds = Arrays.copyOf(bounds, BOUNDS * capacity);
    }

    void set(int box, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] all = bounds;
        int at = BOUNDS * box;
        all[at + 5] = maxZ;
        all[at] = minX;
        all[at + 1] = minY;
        all[at + 2] = minZ;
        all[at + 3] = maxX;
        all[at + 4] = maxY;
    }

    void set(int box, BoxArray from, int other) {
        System.arraycopy(from.bounds, BOUNDS * other, bounds, BOUNDS * box, BOUNDS);
    }

    /** From {@code -reach} to {@code reach} on each axis, which is empty if it is negative. */
    void setCube(int box, float reach) {
        set(box, -reach, -reach, -reach, reach, reach, reach);
    }

    /** False too if the given box is empty or has a NaN. */
    boolean contains(int box, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] all = bounds;
        int at = BOUNDS * box;
        return maxZ <= all[at + 5]
                && all[at] <= minX
                && all[at + 1] <= minY
                && all[at + 2] <= minZ
                && maxX <= all[at + 3]
                && maxY <= all[at + 4]
                && minX <= maxX
                && minY <= maxY
                && minZ <= maxZ;
    }

    boolean contains(int box, BoxArray from, int other) {
        float[] b = from.bounds;
        int at = BOUNDS * other;
        return contains(box, b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5]);
    }

    boolean intersects(int box, Planes planes) {
        float[] b = bounds;
        int at = BOUNDS * box;
        return planes.intersects(b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5]);
    }

    boolean isEmpty(int box) {
        return get(box, MIN) > get(box, MAX)
                || get(box, MIN + 1) > get(box, MAX + 1)
                || get(box, MIN + 2) > get(box, MAX + 2);
    }

    /** Neither empty nor unbounded. */
    boolean isRegular(int box) {
        boolean finite = true;
        for (int bound = 0; bound < BOUNDS; bound++) {
            finite &= Math.abs(get(box, bound)) <= Float.MAX_VALUE;
        }
        return finite && !isEmpty(box);
    }

    double longestSide(int box) {
        double longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            longest = Math.max(longest, (double) get(box, MAX + axis) - get(box, MIN + axis));
        }
        return longest;
    }

    /** Grows a box to take in another, with a margin around that one. It stays finite. */
    void include(int box, BoxArray from, int other, float margin) {
        for (int axis = 0; axis < 3; axis++) {
            float min = from.get(other, MIN + axis) - margin;
            float max = from.get(other, MAX + axis) + margin;
            if (min < get(box, MIN + axis)) {
                bounds[BOUNDS * box + MIN + axis] = Math.max(min, -Float.MAX_VALUE);
            }
            if (max > get(box, MAX + axis)) {
                bounds[BOUNDS * box + MAX + axis] = Math.min(max, Float.MAX_VALUE);
            }
        }
    }

    /** Shrinks a box to the part within a margin of another. */
    void clip(int box, BoxArray from, int other, float margin) {
        for (int min = MIN, max = MAX; min < MAX; min++, max++) {
            bounds[BOUNDS * box + min] = Math.max(get(box, min), from.get(other, min) - margin);
            bounds[BOUNDS * box + max] = Math.min(get(box, max), from.get(other, max) + margin);
        }
    }

    /** Makes a box the union of two others, and returns whether that changed it. */
    boolean setUnion(int box, int a, int b) {
        boolean changed = false;
        for (int min = MIN, max = MAX; min < MAX; min++, max++) {
            float least = Math.min(get(a, min), get(b, min));
            float most = Math.max(get(a, max), get(b, max));
            changed |= least != get(box, min) || most != get(box, max);
            bounds[BOUNDS * box + min] = least;
            bounds[BOUNDS * box + max] = most;
        }
        return changed;
    }

    /** Subtracts from the boxes in [from, to). Rounding is monotonic, so a box that held another still does. */
    void subtract(int from, int to, float x, float y, float z) {
        float[] all = bounds;
        for (int at = BOUNDS * from; at < BOUNDS * to; at += 3) {
            all[at] -= x;
            all[at + 1] -= y;
            all[at + 2] -= z;
        }
    }
}
