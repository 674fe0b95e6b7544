package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/** The package's argument checks, so that every refusal names the argument, its value and what is allowed. */
final class Arguments {
    private Arguments() {}

    static IllegalArgumentException refuse(String name, Object value, String allowed) {
        return new IllegalArgumentException(name + " is " + value + " but must be " + allowed);
    }

    static int within(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw refuse(name, value, "in [" + min + ", " + max + "]");
        }
        return value;
    }

    static int index(String name, int index, int size) {
        if (index < 0 || index >= size) {
            throw refuse(name, index, "in [0, " + size + ")");
        }
        return index;
    }

    static int id(int id) {
        return within("id", id, 0, SpatialIndex.MAX_ID);
    }

    /** Refuses an offset that leaves fewer than {@code count} elements of an array. */
    static void range(String array, int length, int offset, int count) {
        if (offset < 0 || offset > length - count) {
            throw refuse("offset", offset, "at least 0 and leave room for " + count + " of " + array + "'s " + length);
        }
    }

    /** Refuses matrices of 16 floats, {@code stride} apart, that overlap or do not all lie in an array. */
    static void matrices(String array, int length, int offset, int stride, int count) {
        within("count", count, 0, Integer.MAX_VALUE);
        within("offset", offset, 0, Integer.MAX_VALUE);
        within("stride", stride, 16, Integer.MAX_VALUE);
        long needed = count == 0 ? 0 : offset + (count - 1L) * stride + 16;
        if (length < needed) {
            throw refuse("the length of " + array, length, "at least " + needed + " for this count, offset and stride");
        }
    }

    static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw refuse(name, value, "finite");
        }
        return value;
    }

    static float positive(String name, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw refuse(name, value, "finite and above 0");
        }
        return value;
    }

    /** Takes infinity too. */
    static float notNegative(String name, float value) {
        if (!(value >= 0)) {
            throw refuse(name, value, "from 0 to infinity");
        }
        return value;
    }

    static Vec3 finite(String name, Vec3 value) {
        if (!(Float.isFinite(value.x()) && Float.isFinite(value.y()) && Float.isFinite(value.z()))) {
            throw refuse(name, value, "finite");
        }
        return value;
    }

    static Mat4 finite(String name, Mat4 value) {
        if (!value.isFinite()) {
            throw refuse(name, value, "free of NaN and infinity");
        }
        return value;
    }

    /** Takes a finite vector of any length but 0. */
    static Vec3 nonZero(String name, Vec3 value) {
        finite(name, value);
        if (value.x() == 0 && value.y() == 0 && value.z() == 0) {
            throw refuse(name, value, "a direction, not zero");
        }
        return value;
    }

    /** Returns it at unit length. */
    static Vec3d direction(String name, Vec3 value) {
        return nonZero(name, value).toDouble().unit();
    }
}
