package io.github.gaitwork.culling;

/** One shadow map's share of the camera's view, from {@link ShadowCascades#fit}. Immutable. */
public final class Cascade {
    private final float near;
    private final float far;
    private final float texelSize;
    private final Mat4 viewProjection;
    private final Frustum casters;
    private final LightSpace light;
    private final double margin;
    private final double depthRounding;

    Cascade(
            float near,
            float far,
            float texelSize,
            Mat4 viewProjection,
            Frustum casters,
            LightSpace light,
            double margin,
            double depthRounding) {
        this.near = near;
        this.far = far;
        this.texelSize = texelSize;
        this.viewProjection = viewProjection;
        this.casters = casters;
        this.light = light;
        this.margin = margin;
        this.depthRounding = depthRounding;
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

    /** The side of one of the map's texels, in world units. Scale a shadow bias by it. */
    public float texelSize() {
        return texelSize;
    }

    /**
     * From world space to the shadow map, with depth growing away from the light. It spans the slice alone, so draw
     * with depth clamping: casters nearer the light lie before its near plane.
     */
    public Mat4 viewProjection() {
        return viewProjection;
    }

    /** The slice swept towards the light without end, and 3 texels wider for filtering. Cull the casters with it. */
    public Frustum casters() {
        return casters;
    }

    @Override
    public String toString() {
        return "Cascade[near=" + near + ", far=" + far + "]";
    }

    LightSpace light() {
        return light;
    }

    /** How far from a point its shadow may be looked up, through filtering and rounding. It is in world units. */
    double margin() {
        return margin;
    }

    /** How far a view depth that a shader works out in float may be from the true one. */
    double depthRounding() {
        return depthRounding;
    }
}
