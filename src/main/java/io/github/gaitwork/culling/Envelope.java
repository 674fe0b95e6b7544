package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One volume around all of a view's cascades. The cascades of one light have parallel planes, so the outermost plane of
 * each direction serves for them all, and most of a large world's crowd is dismissed for the price of one cascade.
 *
 * @param slack bounds what rounding and not quite equal normals can change: the {@link Sieve}'s verdict here on a box
 *     that some cascade keeps is at least {@code -slack} times the sum of the magnitudes of the box's bounds
 */
record Envelope(Frustum volume, float slack) {
    /** Normals worked out separately from one light direction agree far better than this. */
    private static final float PARALLEL = 1e-5f;

    /** Above the rounding of two plane distances, for normals as {@link HalfSpace} scales them. */
    private static final float ROUNDING = 2e-7f;

    /** Null unless there are several cascades, after the camera at 0, with parallel planes in the same order. */
    static @Nullable Envelope around(Frustum[] frusta) {
        if (frusta.length < 3) {
            return null;
        }
        List<Plane> planes = new ArrayList<>();
        float skew = 0;
        for (HalfSpace side : frusta[1].sides) {
            float offset = side.offset;
            for (int f = 2; f < frusta.length; f++) {
                if (frusta[f].sides.length != frusta[1].sides.length) {
                    return null;
                }
                HalfSpace other = frusta[f].sides[planes.size()];
                offset = Math.max(offset, other.offset);
                skew = Math.max(
                        skew, Math.abs(other.x - side.x) + Math.abs(other.y - side.y) + Math.abs(other.z - side.z));
            }
            planes.add(new Plane(side.x, side.y, side.z, offset));
        }
        return skew > PARALLEL ? null : new Envelope(Frustum.of(planes), 2 * planes.size() * (skew + ROUNDING));
    }
}
