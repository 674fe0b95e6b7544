package io.github.gaitwork.locomotion;

final class Floats {
    private Floats() {}

    /** Changes nothing on a JVM. TeaVM keeps a float as a double until its bits are taken, as they are for a snapshot. */
    static float round(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value));
    }
}
