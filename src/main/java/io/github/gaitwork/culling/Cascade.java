package io.github.gaitwork.culling;

/** One shadow map's share of the camera's view, from {@link DrawLists#cascades}. Immutable. */
public final class Cascade {
    private final float near;
    private final float far;
    private final float texelSize;
    private final float depthBias;
    private final Mat4 viewProjection;
    private final Frustum casters;

    Cascade(float near, float far, float texelSize, float depthBias, Mat4 viewProjection, Frustum casters) {
        this.near = near;
        this.far = far;
        this.texelSize = texelSize;
        this.depthBias = depthBias;
        this.viewProjection = viewProjection;
        this.casters = casters;
    }

    /**
     * The view depth at which the slice begins: the previous cascade's {@link #far}, or earlier by the
     * {@linkplain ShadowCascades.Builder#overlap overlap}.
     */
    public float near() {
        return near;
    }

    /** The view depth at which the slice ends. A shader picks the first cascade whose far is not exceeded. */
    public float far() {
        return far;
    }

    /** The side of one of the map's texels, in world units. Scale a normal offset by it. */
    public float texelSize() {
        return texelSize;
    }

    /**
     * One texel's length in the map's depth from 0 to 1. A shader subtracts it from a point's depth, or adds it under a
     * reversed {@link DepthRange}. It may double or halve on any frame, so upload it with the matrix.
     */
    public float depthBias() {
        return depthBias;
    }

    /**
     * From world space to the shadow map, in the camera's {@link DepthRange}. Its near plane holds what lies over the map
     * of every bounded caster in the cascade's list, up to 8,192 of the map's widths from its far plane. With {@link
     * ShadowCascades.Builder#depthClamp} it spans the slice alone.
     */
    public Mat4 viewProjection() {
        return viewProjection;
    }

    /** The slice swept towards the light without end, and widened for the filter: where the query looked for casters. */
    public Frustum casters() {
        return casters;
    }

    @Override
    public String toString() {
        return "Cascade[near=" + near + ", far=" + far + "]";
    }
}
