package io.github.gaitwork.culling;

/** The package's argument checks, so that every refusal names the argument, its value and what is allowed. */
final class Arguments {
    /** Tables are indexed by id, so this caps each at 64 MB. */
    static final int MAX_ID = 16_777_215;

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

    static int index(int index, int size) {
        if (index < 0 || index >= size) {
            throw refuse("index", index, "in [0, " + size + ")");
        }
        return index;
    }

    static int id(int id) {
        return within("id", id, 0, MAX_ID);
    }

    /** The length to grow a table to, so that it holds this id and a quarter more. */
    static int capacityFor(int id) {
        return Math.min(MAX_ID + 1, id + id / 4 + 64);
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

    /** Returns it at unit length. */
    static Vec3d direction(String name, Vec3 value) {
        Vec3d direction = Vec3d.of(finite(name, value));
        if (direction.length() == 0) {
            throw refuse(name, value, "a direction, not zero");
        }
        return direction.unit();
    }
}
