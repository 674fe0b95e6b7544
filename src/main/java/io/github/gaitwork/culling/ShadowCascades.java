package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Immutable settings that split a camera's view into shadow maps for one directional light. */
public final class ShadowCascades {
    private final int count;
    private final int mapSize;
    private final float distance;
    private final float splitBlend;

    private ShadowCascades(Builder builder) {
        count = builder.count;
        mapSize = builder.mapSize;
        distance = builder.distance;
        splitBlend = builder.splitBlend;
    }

    /** Starts from 4 maps of 2048 texels over 100 units, with a split blend of 0.75. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Fits the cascades to this frame's camera, nearest first. The maps keep their size as it turns and move in whole
     * texels, so shadows do not shimmer.
     *
     * @param projection perspective or orthographic, of either handedness; reversed, infinite and oblique ones
     *     too. Leave out any anti-aliasing jitter. A reversed orthographic one must not reach behind the eye.
     * @param depth the range of {@code projection}, and of the cascades' own matrices
     * @param lightDirection the way that the light travels, of any length but 0
     */
    public List<Cascade> fit(Mat4 view, Mat4 projection, DepthRange depth, Vec3 lightDirection) {
        Vec3d light = Arguments.direction("lightDirection", lightDirection);
        CameraVolume camera = new CameraVolume(view, projection, depth);
        CascadeFitter fitter = new CascadeFitter(camera, light, mapSize, depth);
        List<Cascade> cascades = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            cascades.add(fitter.fit(split(camera, i), split(camera, i + 1)));
        }
        return Collections.unmodifiableList(cascades);
    }

    private float split(CameraVolume camera, int index) {
        double near = camera.near;
        // A mirror's near plane can lie beyond the shadow distance for a frame, which leaves a sliver to fit.
        double far = Math.min(Math.max(distance, near * 1.01), camera.far);
        double fraction = (double) index / count;
        double uniform = near + (far - near) * fraction;
        // An orthographic camera may begin at depth 0 or behind it, where there is no logarithm.
        boolean hasLogarithm = camera.perspective || near > Math.abs(far) * 1e-6;
        double logarithmic = hasLogarithm ? near * StrictMath.pow(far / near, fraction) : uniform;
        return (float) (uniform + splitBlend * (logarithmic - uniform));
    }

    /** Each setter refuses a value outside its range at once. */
    public static final class Builder {
        private int count = 4;
        private int mapSize = 2048;
        private float distance = 100;
        private float splitBlend = 0.75f;

        private Builder() {}

        /** From 1 to 16 maps. More give sharper shadows, for a render pass each. */
        public Builder count(int count) {
            this.count = Arguments.within("count", count, 1, CullingView.MAX_CASCADES);
            return this;
        }

        /** Texels along a map's side, from 16 to 65,536. It must be the size that you render, or shadows shimmer. */
        public Builder mapSize(int mapSize) {
            this.mapSize = Arguments.within("mapSize", mapSize, 16, 65_536);
            return this;
        }

        /** The view depth at which shadows end, unless the far plane is nearer. Longer is blurrier. */
        public Builder distance(float distance) {
            this.distance = Arguments.positive("distance", distance);
            return this;
        }

        /** From 0, equal slices, to 1, logarithmic ones, which spend more texels near the camera. */
        public Builder splitBlend(float splitBlend) {
            if (!(splitBlend >= 0 && splitBlend <= 1)) {
                throw Arguments.refuse("splitBlend", splitBlend, "in [0, 1]");
            }
            this.splitBlend = splitBlend;
            return this;
        }

        /** The builder stays usable. */
        public ShadowCascades build() {
            return new ShadowCascades(this);
        }
    }
}
