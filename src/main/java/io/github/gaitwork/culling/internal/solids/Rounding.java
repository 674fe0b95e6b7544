package io.github.gaitwork.culling.internal.solids;

/** Rounds in a chosen direction, because the nearest float may lie outside the solid. */
final class Rounding {
    private Rounding() {}

    static float down(double value) {
        float nearest = nearest(value);
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }

    static float up(double value) {
        float nearest = nearest(value);
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }

    /** Taking the bits changes nothing on a JVM, but on TeaVM a cast alone does not round. */
    private static float nearest(double value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits((float) value));
    }
}
