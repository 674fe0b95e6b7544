package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Planes;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The decision for one object. {@link CullingScene} gives the same answers for many at once, much faster. */
public final class Culling {
    private static final float OPAQUE_ALPHA = 0.99f;

    private Culling() {}

    /** Whether the box, placed by the transform that the object is drawn with, may show in the frustum. */
    public static boolean visibleInFrustum(Frustum frustum, Mat4 model, Aabb local) {
        return classify(frustum, Collections.emptyList(), false, model, local) == Visibility.CAMERA;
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
        return classify(camera, cascades, castsShadow(material, transparent, albedoAlpha), model, local);
    }

    /** {@code CAMERA} in the camera's frustum; else {@code SHADOW_ONLY} for a caster in any cascade; else culled. */
    public static Visibility classifyVisibilityWorld(
            Frustum camera,
            List<Frustum> cascades,
            Aabb world,
            MaterialType material,
            boolean transparent,
            float albedoAlpha) {
        boolean casts = castsShadow(material, transparent, albedoAlpha);
        return classify(
                camera,
                cascades,
                casts,
                world.minX(),
                world.minY(),
                world.minZ(),
                world.maxX(),
                world.maxY(),
                world.maxZ());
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

    private static Visibility classify(Frustum camera, List<Frustum> cascades, boolean casts, Mat4 model, Aabb local) {
        float[] m = model.columns();
        boolean plain = BoxTransform.isPlain(local, m, 0);
        return classify(
                camera,
                cascades,
                casts,
                BoxTransform.min(local, m, 0, 0, plain),
                BoxTransform.min(local, m, 0, 1, plain),
                BoxTransform.min(local, m, 0, 2, plain),
                BoxTransform.max(local, m, 0, 0, plain),
                BoxTransform.max(local, m, 0, 1, plain),
                BoxTransform.max(local, m, 0, 2, plain));
    }

    private static Visibility classify(
            Frustum camera,
            List<Frustum> cascades,
            boolean casts,
            float minX,
            float minY,
            float minZ,
            float maxX,
            float maxY,
            float maxZ) {
        Objects.requireNonNull(cascades, "cascades");
        // Most objects are far outside most volumes, which is quicker to see than the exact answer.
        float reach = Planes.reach(minX, minY, minZ, maxX, maxY, maxZ);
        if (!camera.prepared().isFarOutside(minX, minY, minZ, reach)
                && camera.intersects(minX, minY, minZ, maxX, maxY, maxZ)) {
            return Visibility.CAMERA;
        }
        // By index, since an iterator is garbage.
        for (int i = 0; casts && i < cascades.size(); i++) {
            Planes cascade = cascades.get(i).prepared();
            if (!cascade.isFarOutside(minX, minY, minZ, reach)
                    && cascade.intersects(minX, minY, minZ, maxX, maxY, maxZ)) {
                return Visibility.SHADOW_ONLY;
            }
        }
        return Visibility.CULLED;
    }
}
