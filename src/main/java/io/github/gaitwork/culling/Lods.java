package io.github.gaitwork.culling;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distances at which an object's levels of detail end. Immutable, so any number of objects may share one. A
 * distance runs from the view's eye to the nearest point of the object's box.
 */
public final class Lods {
    /** No level: the object is beyond the last end, or has no level to remember. */
    static final int NONE = -1;

    private static final int MAX_LEVELS = 8;
    private static final float DEFAULT_HYSTERESIS = 0.05f;

    private final float[] ends;
    private final float hysteresis;

    private Lods(float[] ends, float hysteresis) {
        this.ends = ends;
        this.hysteresis = hysteresis;
    }

    /**
     * Level {@code i} is used below {@code ends[i]}, and beyond the last end the object is in no list.
     *
     * @param ends from 1 to 8 of them, above 0 and ascending; the last may be infinite
     */
    public static Lods of(float... ends) {
        float[] copy = ends.clone();
        Arguments.within("the number of ends", copy.length, 1, MAX_LEVELS);
        for (int i = 0; i < copy.length; i++) {
            float least = i == 0 ? 0 : copy[i - 1];
            if (!(copy[i] > least)) {
                throw Arguments.refuse("ends[" + i + "]", copy[i], "above " + least);
            }
        }
        return new Lods(copy, DEFAULT_HYSTERESIS);
    }

    /**
     * An object keeps its level until it is past one of that level's ends by more than this share of the end, so that
     * it does not flicker on the boundary.
     *
     * @param fraction from 0 up to, but not, 1; it starts at 0.05
     */
    public Lods withHysteresis(float fraction) {
        if (!(fraction >= 0 && fraction < 1)) {
            throw Arguments.refuse("fraction", fraction, "in [0, 1)");
        }
        return new Lods(ends, fraction + 0f);
    }

    /** The number of levels. */
    public int count() {
        return ends.length;
    }

    /** Refuses a level outside [0, count). */
    public float end(int level) {
        return ends[Arguments.within("level", level, 0, ends.length - 1)];
    }

    /** See {@link #withHysteresis}. */
    public float hysteresis() {
        return hysteresis;
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Lods that && Arrays.equals(ends, that.ends) && hysteresis == that.hysteresis;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(ends) + Float.hashCode(hysteresis);
    }

    @Override
    public String toString() {
        return "Lods[ends=" + Arrays.toString(ends) + ", hysteresis=" + hysteresis + "]";
    }

    /** The level at a distance, for an object that had one of these levels. Either may be {@link #NONE}. */
    int choose(double distance, int previous) {
        if (previous != NONE && keeps(previous, distance)) {
            return previous;
        }
        int level = 0;
        for (float end : ends) {
            level += distance >= end ? 1 : 0;
        }
        return level < ends.length ? level : NONE;
    }

    private boolean keeps(int level, double distance) {
        double start = level == 0 ? 0 : ends[level - 1];
        return distance >= start * (1.0 - hysteresis) && distance <= ends[level] * (1.0 + hysteresis);
    }
}
