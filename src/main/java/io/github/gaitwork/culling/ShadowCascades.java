package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Immutable settings that split a camera's view into shadow maps for one directional light. */
public final class ShadowCascades {
    private static final Vec3 ORIGIN = new Vec3(0, 0, 0);
    private static final float[] NO_SPLITS = {};

    private final int count;
    private final int mapSize;
    private final float distance;
    private final float splitBlend;
    private final float overlap;
    private final float[] splits;

    private ShadowCascades(Builder builder) {
        count = builder.count;
        mapSize = builder.mapSize;
        distance = builder.distance;
        splitBlend = builder.splitBlend;
        overlap = builder.overlap;
        splits = builder.splits;
    }

    /** Starts from 4 maps of 2048 texels over 100 units, with a split blend of 0.75 and no overlap. */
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
                .overlap(overlap);
        builder.splits = splits;
        return builder;
    }

    /** How many cascades {@code fit} returns: the number of {@link #splits}, if there are any. */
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

    /** A copy of the depths given to {@link Builder#splits}, which is empty if {@code fit} works them out. */
    public float[] splits() {
        return splits.clone();
    }

    /** As {@link #fit(Mat4, Mat4, DepthRange, Vec3, Vec3)}, with the world's origin as the anchor. */
    public List<Cascade> fit(Mat4 view, Mat4 projection, DepthRange depth, Vec3 lightDirection) {
        return fit(view, projection, depth, lightDirection, ORIGIN);
    }

    /**
     * Fits the cascades to this frame's camera, nearest first. The maps keep their size as it turns and move in whole
     * texels, so shadows do not shimmer.
     *
     * @param projection perspective or orthographic, of either handedness; reversed, infinite and oblique ones
     *     too. Leave out any anti-aliasing jitter. An orthographic one must have its far plane in front of the eye,
     *     and if it is reversed, its near plane must not be wholly behind the eye.
     * @param depth the range of {@code projection}, and of the cascades' own matrices
     * @param lightDirection the way that the light travels, of any length but 0
     * @param anchor the world point that the texel grids pass through, and turn about when the light moves. Keep it
     *     near the player but move it rarely, since shadows jump by up to half a texel each time.
     */
    public List<Cascade> fit(Mat4 view, Mat4 projection, DepthRange depth, Vec3 lightDirection, Vec3 anchor) {
        Vec3d light = Arguments.direction("lightDirection", lightDirection);
        CameraVolume camera = new CameraVolume(view, projection, depth);
        CascadeFitter fitter = new CascadeFitter(camera, light, Arguments.finite("anchor", anchor), mapSize, depth);
        Cascade[] cascades = new Cascade[count()];
        float start = Floats.round(camera.near());
        double early = 0;
        for (int i = 0; i < cascades.length; i++) {
            float end = Floats.round(hasSplits() ? givenSplit(camera, i) : blendedSplit(camera, i));
            cascades[i] = fitter.fit(Floats.round(start - early), end);
            early = overlap * ((double) end - start);
            start = end;
        }
        return Collections.unmodifiableList(Arrays.asList(cascades));
    }

    private boolean hasSplits() {
        return splits.length > 0;
    }

    private double givenSplit(CameraVolume camera, int cascade) {
        return Math.min(Math.max(splits[cascade], camera.near()), camera.far());
    }

    private double blendedSplit(CameraVolume camera, int cascade) {
        double near = camera.near();
        // A mirror's near plane can lie beyond the shadow distance for a frame, which leaves a sliver to fit.
        double far = Math.min(Math.max(distance, near * 1.01), camera.far());
        if (cascade == count - 1) {
            return far;
        }
        double fraction = (cascade + 1.0) / count;
        double uniform = near + (far - near) * fraction;
        // A camera may begin at depth 0 or behind it, where there is no logarithm. An orthographic 0 comes rounded.
        boolean hasLogarithm = near > (camera.isPerspective() ? 0 : Math.abs(far) * 1e-6);
        // StrictMath.pow would allocate.
        double logarithmic = hasLogarithm ? near * StrictMath.exp(fraction * StrictMath.log(far / near)) : uniform;
        return uniform + splitBlend * (logarithmic - uniform);
    }

    /** Each setter refuses a value outside its range at once. */
    public static final class Builder {
        private int count = 4;
        private int mapSize = 2048;
        private float distance = 100;
        private float splitBlend = 0.75f;
        private float overlap;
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
            this.mapSize = Arguments.within("mapSize", mapSize, 16, 65_536);
            return this;
        }

        /** The view depth at which shadows end, in view units, unless the far plane is nearer. Longer is blurrier. */
        public Builder distance(float distance) {
            this.distance = Arguments.positive("distance", distance);
            splits = NO_SPLITS;
            return this;
        }

        /** From 0, equal slices, to 1, logarithmic ones, which spend more texels near the camera. */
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
         * Each cascade's far view depth: 1 to 16 of them, finite, above 0 and ascending. {@code fit} clamps them to the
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

        /** The builder stays usable. */
        public ShadowCascades build() {
            return new ShadowCascades(this);
        }
    }
}
