package io.github.gaitwork.culling;

/** Rounding that gives the same float on every platform. */
final class Floats {
    private Floats() {}

    /** A cast alone does not round under TeaVM, which holds a float as a double until its bits are taken. */
    static float round(double value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits((float) value));
    }
}
