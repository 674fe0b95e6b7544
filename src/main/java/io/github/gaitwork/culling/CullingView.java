package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link CullingScene#query} looks through: a camera, its sun and lights, and what it lists. It is immutable, and
 * each {@code with} method returns a changed copy.
 */
public final class CullingView {
    static final int MAX_CASCADES = 16;

    private static final int MAX_LIGHTS = 1024;
    private static final float MAX_SHADOW_FILTER = 64;
    private static final ShadowLight[] NO_LIGHTS = {};

    /** Final, so that every thread sees all that was written to it before the view was made. */
    private final Parts parts;

    /** Written only before a view takes it. */
    private static final class Parts {
        /** Null if the game gave only volumes. */
        private final @Nullable CullingCamera camera;

        private final Frustum frustum;
        private Sun sun = Sun.NONE;
        private ShadowLight[] lights = NO_LIGHTS;
        private int layers = ObjectSettings.ALL_LAYERS;
        private boolean hasShadowLayers;
        private int shadowLayers;
        private @Nullable Vec3 eye;
        private float distanceScale = 1;
        private DrawOrder order = DrawOrder.ANY;
        private @Nullable Vec3 sortAxis;
        private @Nullable IntPredicate cameraFilter;
        private boolean occlusion = true;
        private boolean shadowOcclusion;

        /** A 5 x 5 filter and its bilinear taps. */
        private float shadowFilter = 3;

        private Parts(@Nullable CullingCamera camera, Frustum frustum) {
            this.camera = camera;
            this.frustum = frustum;
        }

        private Parts copy() {
            Parts copy = new Parts(camera, frustum);
            copy.sun = sun;
            copy.lights = lights;
            copy.layers = layers;
            copy.hasShadowLayers = hasShadowLayers;
            copy.shadowLayers = shadowLayers;
            copy.eye = eye;
            copy.distanceScale = distanceScale;
            copy.order = order;
            copy.sortAxis = sortAxis;
            copy.cameraFilter = cameraFilter;
            copy.occlusion = occlusion;
            copy.shadowOcclusion = shadowOcclusion;
            copy.shadowFilter = shadowFilter;
            return copy;
        }
    }

    private CullingView(Parts parts) {
        this.parts = parts;
    }

    /** A view of every layer, with occlusion, and with no sun and no light. */
    public static CullingView of(CullingCamera camera) {
        Parts parts = new Parts(camera, camera.frustum());
        parts.eye = camera.eye();
        return new CullingView(parts);
    }

    /**
     * For a game that has only volumes: a view of every layer, with no eye and no light. With no {@link CullingCamera} it
     * does no occlusion of either kind, and refuses a sun and levels by screen height.
     *
     * @param cascades from 0 to 16 volumes whose casters to list
     */
    public static CullingView of(Frustum camera, List<Frustum> cascades) {
        Parts parts = new Parts(null, Objects.requireNonNull(camera, "camera"));
        parts.sun = Sun.ofVolumes(cascades);
        return new CullingView(parts);
    }

    /**
     * Has the query fit {@linkplain DrawLists#cascades cascades} to the camera, and list their casters. It replaces
     * {@link #withSunMaps}.
     *
     * @param sunlight the way that the light travels, of any length but 0
     */
    public CullingView withSun(Vec3 sunlight, ShadowCascades settings) {
        Parts copy = parts.copy();
        copy.sun = Sun.fitted(requireCamera("withSun"), sunlight, settings);
        return new CullingView(copy);
    }

    /**
     * For sun maps that the engine fits. {@link DrawLists#cascade} lists the casters over each map, from the sun to the
     * map's far plane. It replaces {@link #withSun}.
     *
     * @param sunlight the way that the light travels, of any length but 0
     * @param viewProjections up to 16 orthographic matrices in the camera's {@link DepthRange}, whose depth runs with the
     *     sunlight. They may be NaN if the camera has a size of 0.
     * @param mapSize the texels along a map's side, from 16 to 65,536. If the maps differ, give the least.
     */
    public CullingView withSunMaps(Vec3 sunlight, List<Mat4> viewProjections, int mapSize) {
        Parts copy = parts.copy();
        copy.sun = Sun.ofMaps(requireCamera("withSunMaps"), sunlight, viewProjections, mapSize);
        return new CullingView(copy);
    }

    /** Lists only the objects that share a bit with {@code mask}: for shadows too, unless they have their own layers. */
    public CullingView withLayers(int mask) {
        Parts copy = parts.copy();
        copy.layers = mask;
        return new CullingView(copy);
    }

    /** The layers that cast shadows in the cascades and the lights, in place of those of {@link #withLayers}. */
    public CullingView withShadowLayers(int mask) {
        Parts copy = parts.copy();
        copy.hasShadowLayers = true;
        copy.shadowLayers = mask;
        return new CullingView(copy);
    }

    /** The finite point that ranges, levels of detail and {@link DrawOrder#NEAR_FIRST} go by, in place of the camera's eye. */
    public CullingView withEye(Vec3 eye) {
        Parts copy = parts.copy();
        copy.eye = Arguments.finite("eye", eye);
        return new CullingView(copy);
    }

    /** Replaces the lights with a copy of up to 1,024. {@link DrawLists#light} knows them by their index here. */
    public CullingView withLights(List<ShadowLight> lights) {
        Arguments.within("the number of lights", lights.size(), 0, MAX_LIGHTS);
        Parts copy = parts.copy();
        copy.lights = lights.toArray(NO_LIGHTS);
        for (ShadowLight light : copy.lights) {
            Objects.requireNonNull(light, "light");
        }
        return new CullingView(copy);
    }

    /**
     * Leaves out of the camera's list the ids that {@code keep} rejects, for the game's own portals or visibility sets.
     * They still cast shadows, and their occluders hide nothing. It is asked at most once about an object, on the querying
     * thread, and must not edit the scene or query into the same lists. If it throws, the lists keep their last result.
     */
    public CullingView withCameraFilter(IntPredicate keep) {
        Parts copy = parts.copy();
        copy.cameraFilter = Objects.requireNonNull(keep, "keep");
        return new CullingView(copy);
    }

    /** Whether the camera's list leaves out what the {@linkplain CullingScene#setOccluder occluders} hide. It starts on. */
    public CullingView withOcclusion(boolean on) {
        Parts copy = parts.copy();
        copy.occlusion = on;
        return new CullingView(copy);
    }

    /**
     * Whether to leave out the shadows that nobody sees. A caster then leaves a cascade or a face, and a face becomes
     * unneeded, only if it cannot affect any point in the frustum that the occluders leave visible, in the air or on a
     * surface. It starts off, because the maps then serve only this camera on this frame. It leaves the camera's list as it
     * is, so it works with or without {@link #withOcclusion}.
     */
    public CullingView withShadowOcclusion(boolean on) {
        Parts copy = parts.copy();
        copy.shadowOcclusion = on;
        return new CullingView(copy);
    }

    /**
     * How far the shader's normal offset and filter reach together. The lists and the fitted maps leave room for it. A
     * light's map counts as 256 texels a side, each as wide as at the shaded point's distance from the light. A query
     * refuses a reach that, rounded up and with 1 added, is more than a quarter of a fitted map.
     *
     * @param texels from 0 to 64, where under 1 counts as 1; it starts at 3
     */
    public CullingView withShadowFilter(float texels) {
        if (!(texels >= 0 && texels <= MAX_SHADOW_FILTER)) {
            throw Arguments.refuse("texels", texels, "in [0, 64]");
        }
        Parts copy = parts.copy();
        copy.shadowFilter = Math.max(1, texels);
        return new CullingView(copy);
    }

    /**
     * Multiplies the distances that ranges and levels of detail go by, and divides sizes on the screen. Above 1, things
     * lose their detail sooner.
     *
     * @param scale finite and above 0; it starts at 1
     */
    public CullingView withDistanceScale(float scale) {
        Parts copy = parts.copy();
        copy.distanceScale = Arguments.positive("scale", scale);
        return new CullingView(copy);
    }

    /** The order of the camera's list, which starts as {@link DrawOrder#ANY}. */
    public CullingView withOrder(DrawOrder order) {
        Parts copy = parts.copy();
        copy.order = Objects.requireNonNull(order, "order");
        return new CullingView(copy);
    }

    /**
     * Turns on {@link DrawOrder#NEAR_FIRST}, and makes it go by the dot product of each box's centre with an axis, least
     * first. Depths within a hundred-millionth of their size may tie. A later {@link #withOrder} wins.
     *
     * @param axis finite, and of any length but 0
     */
    public CullingView withSortAxis(Vec3 axis) {
        // It is kept as given, since rounding it to unit length would break the ties along a row of tiles.
        Arguments.direction("axis", axis);
        Parts copy = parts.copy();
        copy.sortAxis = axis;
        copy.order = DrawOrder.NEAR_FIRST;
        return new CullingView(copy);
    }

    @Override
    public String toString() {
        return "CullingView[" + (parts.camera == null ? parts.frustum : parts.camera) + ", sun=" + parts.sun
                + ", lights=" + lightCount() + ", layers=0x" + Integer.toHexString(layers()) + ", shadowLayers=0x"
                + Integer.toHexString(shadowLayers()) + ", eye=" + parts.eye + ", distanceScale=" + distanceScale()
                + ", order=" + order() + ", sortAxis=" + parts.sortAxis + ", cameraFilter="
                + (cameraFilter() != null) + ", occlusion=" + hasOcclusion() + ", shadowOcclusion="
                + hasShadowOcclusion() + ", shadowFilter=" + shadowFilter() + "]";
    }

    @Nullable
    CullingCamera camera() {
        return parts.camera;
    }

    /** Refuses a view that has only volumes. */
    CullingCamera requireCamera(String purpose) {
        if (parts.camera == null) {
            throw Arguments.refuse("the view's camera", "a Frustum", "a CullingCamera for " + purpose);
        }
        return parts.camera;
    }

    Frustum frustum() {
        return parts.frustum;
    }

    /** Whether its camera has a size of 0. */
    boolean seesNothing() {
        return parts.camera != null && parts.camera.isEmpty();
    }

    Sun sun() {
        return parts.sun;
    }

    int lightCount() {
        return parts.lights.length;
    }

    ShadowLight light(int index) {
        return parts.lights[index];
    }

    int layers() {
        return parts.layers;
    }

    int shadowLayers() {
        return parts.hasShadowLayers ? parts.shadowLayers : parts.layers;
    }

    boolean hasEye() {
        return parts.eye != null;
    }

    Vec3 eye() {
        return Objects.requireNonNull(parts.eye);
    }

    float distanceScale() {
        return parts.distanceScale;
    }

    DrawOrder order() {
        return parts.order;
    }

    /** Null to sort by distance. */
    @Nullable
    Vec3d sortAxis() {
        if (parts.sortAxis != null) {
            return parts.sortAxis.toDouble();
        }
        return parts.camera == null || parts.camera.isPerspective() ? null : parts.camera.depthAxis();
    }

    boolean orderNeedsEye() {
        return parts.order == DrawOrder.NEAR_FIRST && parts.sortAxis == null;
    }

    @Nullable
    IntPredicate cameraFilter() {
        return parts.cameraFilter;
    }

    boolean hasOcclusion() {
        return parts.occlusion && parts.camera != null;
    }

    boolean hasShadowOcclusion() {
        return parts.shadowOcclusion && parts.camera != null && !seesNothing();
    }

    /** In texels, and at least 1. */
    float shadowFilter() {
        return parts.shadowFilter;
    }
}
