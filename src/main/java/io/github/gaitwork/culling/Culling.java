package io.github.gaitwork.culling;

import java.util.List;
import java.util.Objects;

/** The decision for one object. {@link CullingScene} gives the same answers for many at once, much faster. */
public final class Culling {
    private static final float OPAQUE_ALPHA = 0.99f;

    private Culling() {}

    /** Whether the box, placed by the transform that the object is drawn with, may show in the frustum. */
    public static boolean visibleInFrustum(Frustum frustum, Mat4 model, Aabb local) {
        return frustum.intersects(local.transform(model));
    }

    /**
     * As {@link #classifyVisibilityWorld}, after transforming the box once.
     *
     * @param model the transform that the object is drawn with: see {@link #cameraLockedModel}
     */
    public static Visibility classifyVisibility(
            Frustum camera,
            List<Frustum> cascades,
            Mat4 model,
            Aabb local,
            MaterialType material,
            boolean transparent,
            float albedoAlpha) {
        return classifyVisibilityWorld(camera, cascades, local.transform(model), material, transparent, albedoAlpha);
    }

    /** {@code CAMERA} in the camera's frustum; else {@code SHADOW_ONLY} for a caster in any cascade; else culled. */
    public static Visibility classifyVisibilityWorld(
            Frustum camera,
            List<Frustum> cascades,
            Aabb world,
            MaterialType material,
            boolean transparent,
            float albedoAlpha) {
        Objects.requireNonNull(cascades, "cascades");
        boolean casts = castsShadow(material, transparent, albedoAlpha);
        if (camera.intersects(world)) {
            return Visibility.CAMERA;
        }
        // By index, since an iterator is garbage.
        for (int i = 0; casts && i < cascades.size(); i++) {
            if (cascades.get(i).intersects(world)) {
                return Visibility.SHADOW_ONLY;
            }
        }
        return Visibility.CULLED;
    }

    /** True for {@code PBR}, {@code BAKED_LIT} and {@code WATER}, if not transparent and with alpha of 0.99 or more. */
    public static boolean castsShadow(MaterialType material, boolean transparent, float albedoAlpha) {
        Objects.requireNonNull(material, "material");
        boolean lit =
                material == MaterialType.PBR || material == MaterialType.BAKED_LIT || material == MaterialType.WATER;
        return lit && !transparent && albedoAlpha >= OPAQUE_ALPHA;
    }

    /** The transform to draw and cull with: moved to the eye for a {@code BACKDROP}, unchanged for the rest. */
    public static Mat4 cameraLockedModel(MaterialType material, Mat4 model, Vec3 eye) {
        Objects.requireNonNull(material, "material");
        Objects.requireNonNull(model, "model");
        Objects.requireNonNull(eye, "eye");
        return material == MaterialType.BACKDROP ? Mat4.translation(eye).multiply(model) : model;
    }
}
