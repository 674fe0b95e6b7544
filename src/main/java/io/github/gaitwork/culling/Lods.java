package io.github.gaitwork.culling;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where an object's levels of detail end: at sizes on the screen, or at plain distances. Immutable, so any number of
 * objects may share one. A distance runs from the view's eye to the nearest point of the object's box.
 */
public final class Lods {
    /** No level: the object is beyond the last end, or has no level to remember. */
    static final int NONE = -1;

    private static final int MAX_LEVELS = 8;
    private static final float DEFAULT_HYSTERESIS = 0.05f;

    private final float[] ends;
    private final boolean byScreenHeight;
    private final float hysteresis;

    private Lods(float[] ends, boolean byScreenHeight, float hysteresis) {
        this.ends = ends;
        this.byScreenHeight = byScreenHeight;
        this.hysteresis = hysteresis;
    }

    /**
     * Level {@code i} is used below a distance of {@code ends[i]}, and beyond the last end the object is in no list.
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
        return new Lods(copy, false, DEFAULT_HYSTERESIS);
    }

    /**
     * Level {@code i} is used while the object is at least {@code ends[i]} of the screen's height, and under the last end
     * it is in no list. That follows a zoom, an orthographic camera and an object's scale, and needs a view with a {@link
     * CullingCamera}.
     *
     * <p>The object's size is the diagonal of its box when it is given these levels, kept within a factor of root 3 of the
     * diagonal today. So spinning changes no level, and scaling does. An unbounded box is at level 0.
     *
     * @param ends from 1 to 8 of them, finite and descending; the last may be 0
     */
    public static Lods byScreenHeight(float... ends) {
        float[] copy = ends.clone();
        Arguments.within("the number of ends", copy.length, 1, MAX_LEVELS);
        for (int i = 0; i < copy.length; i++) {
            float above = i == 0 ? Float.POSITIVE_INFINITY : copy[i - 1];
            if (!(copy[i] >= 0 && copy[i] < above)) {
                throw Arguments.refuse("ends[" + i + "]", copy[i], "at least 0 and below " + above);
            }
            // This turns -0 into 0, which equals would otherwise tell apart.
            copy[i] += 0f;
        }
        return new Lods(copy, true, DEFAULT_HYSTERESIS);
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
        return new Lods(ends, byScreenHeight, fraction + 0f);
    }

    /** The number of levels. */
    public int count() {
        return ends.length;
    }

    /** Refuses a level outside [0, count). */
    public float end(int level) {
        return ends[Arguments.within("level", level, 0, ends.length - 1)];
    }

    /** Whether the ends are shares of the screen's height, and not distances. */
    public boolean isByScreenHeight() {
        return byScreenHeight;
    }

    /** See {@link #withHysteresis}. */
    public float hysteresis() {
        return hysteresis;
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Lods that
                && Arrays.equals(ends, that.ends)
                && byScreenHeight == that.byScreenHeight
                && hysteresis == that.hysteresis;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(ends), byScreenHeight, hysteresis);
    }

    @Override
    public String toString() {
        return "Lods[" + (byScreenHeight ? "screenHeights=" : "ends=") + Arrays.toString(ends) + ", hysteresis="
                + hysteresis + "]";
    }

    /**
     * The level of an object that had one of these levels. Either may be {@link #NONE}.
     *
     * @param measure in the unit of the ends
     */
    int choose(double measure, int previous) {
        if (previous != NONE && keeps(previous, measure)) {
            return previous;
        }
        int level = 0;
        for (float end : ends) {
            level += (measure >= end) != byScreenHeight ? 1 : 0;
        }
        return level < ends.length ? level : NONE;
    }

    private boolean keeps(int level, double measure) {
        double start = level > 0 ? ends[level - 1] : byScreenHeight ? Double.POSITIVE_INFINITY : 0;
        double least = byScreenHeight ? ends[level] : start;
        double most = byScreenHeight ? start : ends[level];
        return measure >= least * (1.0 - hysteresis) && measure <= most * (1.0 + hysteresis);
    }
}
