package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.camera.Projection;
import java.util.Arrays;

/** Immutable settings that split a camera's view into shadow maps for {@link CullingView#withSun}. */
public final class ShadowCascades {
    /** An oblique perspective is split as if its near plane were at this share of the distance. */
    private static final double OBLIQUE_NEAR = 0.001;

    private static final float[] NO_SPLITS = {};

    private final int count;
    private final int mapSize;
    private final float distance;
    private final float splitBlend;
    private final float overlap;
    private final float[] splits;
    private final boolean depthClamp;

    private ShadowCascades(Builder builder) {
        count = builder.count;
        mapSize = builder.mapSize;
        distance = builder.distance;
        splitBlend = builder.splitBlend;
        overlap = builder.overlap;
        splits = builder.splits;
        depthClamp = builder.depthClamp;
    }

    /** Starts from 4 maps of 2048 texels over 100 units, with a split blend of 0.75, no overlap and no depth clamp. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these settings. */
    public Builder toBuilder() {
        Builder builder = builder()
                .count(count)
                .mapSize(mapSize)
                .distance(distance)
                .splitBlend(splitBlend)
                .overlap(overlap)
                .depthClamp(depthClamp);
        builder.splits = splits;
        return builder;
    }

    /** How many cascades a query fits: the number of {@link #splits}, if there are any. */
    public int count() {
        return hasSplits() ? splits.length : count;
    }

    /** Texels along a map's side. */
    public int mapSize() {
        return mapSize;
    }

    /** The view depth at which shadows end: the last of the {@link #splits}, if there are any. */
    public float distance() {
        return hasSplits() ? splits[splits.length - 1] : distance;
    }

    /** From 0, equal slices, to 1, logarithmic ones. It has no effect while there are {@link #splits}. */
    public float splitBlend() {
        return splitBlend;
    }

    /** The share of each slice that the next cascade covers too. */
    public float overlap() {
        return overlap;
    }

    /** A copy of the depths given to {@link Builder#splits}, which is empty if a query works them out. */
    public float[] splits() {
        return splits.clone();
    }

    /** See {@link Builder#depthClamp}. */
    public boolean depthClamp() {
        return depthClamp;
    }

    @Override
    public String toString() {
        String slices = hasSplits()
                ? "splits=" + Arrays.toString(splits)
                : "count=" + count + ", distance=" + distance + ", splitBlend=" + splitBlend;
        return "ShadowCascades[" + slices + ", mapSize=" + mapSize + ", overlap=" + overlap + ", depthClamp="
                + depthClamp + "]";
    }

    static int checkMapSize(int mapSize) {
        return Arguments.within("mapSize", mapSize, 16, 65_536);
    }

    /** The view depth at which a cascade ends. */
    double sliceEnd(Projection camera, int cascade) {
        if (hasSplits()) {
            return Math.min(Math.max(splits[cascade], camera.near()), camera.far());
        }
        return camera.isPerspective() ? blendedEnd(camera, cascade) : blend(camera.near(), camera.far(), 0, cascade);
    }

    private boolean hasSplits() {
        return splits.length > 0;
    }

    private double blendedEnd(Projection camera, int cascade) {
        double near = camera.near() + (camera.isObliquePerspective() ? OBLIQUE_NEAR * distance : 0);
        // A mirror's near plane can lie beyond the shadow distance for a frame, which leaves a sliver to fit.
        double far = Math.min(Math.max(distance, near * 1.01), camera.far());
        // A translation in the projection may put the near plane at depth 0 or behind it, where there is no logarithm.
        return blend(near, far, near > 0 ? splitBlend : 0, cascade);
    }

    private double blend(double near, double far, float logarithmicShare, int cascade) {
        if (cascade == count - 1) {
            return far;
        }
        double fraction = (cascade + 1.0) / count;
        double uniform = near + (far - near) * fraction;
        if (logarithmicShare == 0) {
            return uniform;
        }
        // StrictMath.pow would allocate.
        double logarithmic = near * StrictMath.exp(fraction * StrictMath.log(far / near));
        return uniform + logarithmicShare * (logarithmic - uniform);
    }

    /** Each setter refuses a value outside its range at once. */
    public static final class Builder {
        private int count = 4;
        private int mapSize = 2048;
        private float distance = 100;
        private float splitBlend = 0.75f;
        private float overlap;
        private boolean depthClamp;
        /** Replaced but never written to, so the settings can share it. */
        private float[] splits = NO_SPLITS;

        private Builder() {}

        /** From 1 to 16 maps. More give sharper shadows, for a render pass each. */
        public Builder count(int count) {
            this.count = Arguments.within("count", count, 1, CullingView.MAX_CASCADES);
            splits = NO_SPLITS;
            return this;
        }

        /** Texels along a map's side, from 16 to 65,536. It must be the size that you render, or shadows shimmer. */
        public Builder mapSize(int mapSize) {
            this.mapSize = checkMapSize(mapSize);
            return this;
        }

        /**
         * The view depth at which shadows end, in view units, unless the far plane is nearer. Longer is blurrier. An
         * orthographic camera ignores it, and has shadows on all that it sees.
         */
        public Builder distance(float distance) {
            this.distance = Arguments.positive("distance", distance);
            splits = NO_SPLITS;
            return this;
        }

        /** From 0, equal slices, to 1, logarithmic ones, which spend more texels near a perspective camera. */
        public Builder splitBlend(float splitBlend) {
            if (!(splitBlend >= 0 && splitBlend <= 1)) {
                throw Arguments.refuse("splitBlend", splitBlend, "in [0, 1]");
            }
            this.splitBlend = splitBlend;
            splits = NO_SPLITS;
            return this;
        }

        /**
         * From 0 to 0.5. Each cascade starts early by this share of the slice before it, so that a shader can
         * cross-fade. More hides the seams better, but draws more casters twice.
         */
        public Builder overlap(float fraction) {
            if (!(fraction >= 0 && fraction <= 0.5f)) {
                throw Arguments.refuse("overlap", fraction, "in [0, 0.5]");
            }
            overlap = fraction;
            return this;
        }

        /**
         * Each cascade's far view depth: 1 to 16 of them, finite, above 0 and ascending. A query clamps them to the
         * camera's near and far. They replace {@link #count}, {@link #distance} and {@link #splitBlend}, and a later
         * call to any of those three clears them.
         */
        public Builder splits(float... depths) {
            float[] copy = depths.clone();
            Arguments.within("the number of splits", copy.length, 1, CullingView.MAX_CASCADES);
            float previous = 0;
            for (float depth : copy) {
                if (!(depth > previous && Float.isFinite(depth))) {
                    throw Arguments.refuse("splits", Arrays.toString(copy), "finite, above 0 and ascending");
                }
                previous = depth;
            }
            splits = copy;
            return this;
        }

        /**
         * Whether the renderer clamps depth in the shadow pass. If so, each map spans its slice alone, whatever casts into
         * it, and its matrix stays the same while the camera and the sun do. Otherwise its near plane is pulled towards the
         * sun to hold the casters.
         */
        public Builder depthClamp(boolean rendererClamps) {
            depthClamp = rendererClamps;
            return this;
        }

        /** The builder stays usable. */
        public ShadowCascades build() {
            return new ShadowCascades(this);
        }
    }
}
