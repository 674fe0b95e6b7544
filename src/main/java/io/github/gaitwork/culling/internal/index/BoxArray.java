package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * Boxes by number, with each one's six floats together in one or two cache lines.
 *
 * <p>The methods that every move calls touch a box's last float, {@code at + 5}, and then its first. Once both ends are
 * known to lie in the array, HotSpot leaves out the bounds checks for the four between.
 */
final class BoxArray extends Boxes {
    private float[] bounds;

    BoxArray(int capacity) {
        bounds = new float[BOUNDS * capacity];
    }

    @Override
    public float get(int box, int bound) {
        return bounds[BOUNDS * box + bound];
    }

    /** Six floats a box, and not a copy. It is out of date after {@link #resize}. */
    float[] floats() {
        return bounds;
    }

    int capacity() {
        return bounds.length / BOUNDS;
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

    void set(int box, Boxes from, int other) {
        for (int bound = 0; bound < BOUNDS; bound++) {
            bounds[BOUNDS * box + bound] = from.get(other, bound);
        }
    }

    void setEmpty(int box) {
        float far = Float.POSITIVE_INFINITY;
        set(box, far, far, far, -far, -far, -far);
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

    boolean contains(int box, Boxes from, int other) {
        return contains(
                box,
                from.get(other, MIN),
                from.get(other, MIN + 1),
                from.get(other, MIN + 2),
                from.get(other, MAX),
                from.get(other, MAX + 1),
                from.get(other, MAX + 2));
    }

    /** Grows a box to take in another, with a margin around that one. It stays finite. */
    void include(int box, Boxes from, int other, float margin) {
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
    void clip(int box, Boxes from, int other, float margin) {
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
