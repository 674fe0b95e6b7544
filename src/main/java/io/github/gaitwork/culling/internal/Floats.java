package io.github.gaitwork.culling.internal;

/** Rounding that gives the same float on every platform. */
public final class Floats {
    private Floats() {}

    /** To the nearest. A cast alone does not round under TeaVM, which holds a float as a double until its bits are taken. */
    public static float round(double value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits((float) value));
    }

    public static float roundDown(double value) {
        float nearest = round(value);
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }

    public static float roundUp(double value) {
        float nearest = round(value);
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }
}
