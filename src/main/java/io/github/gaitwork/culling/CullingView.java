package io.github.gaitwork.culling;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link CullingScene#query} looks through. It is immutable, and each {@code with} method returns a changed
 * copy. It only refers to a camera filter or an occlusion buffer, so a query sees those as they are at the time.
 */
public final class CullingView {
    static final int MAX_CASCADES = 16;

    private static final int MAX_LIGHTS = 1024;
    private static final ShadowLight[] NO_LIGHTS = {};
    private static final Cascade[] NOT_FITTED = {};

    /** Final, so that every thread sees all that was written to it before the view was made. */
    private final Parts parts;

    /** Written only before a view takes it. */
    private static final class Parts {
        private final Frustum camera;
        private final Frustum[] cascades;
        /** The same cascades, or none if the game gave only their volumes. */
        private final Cascade[] fitted;

        private ShadowLight[] lights = NO_LIGHTS;
        private int layers = ObjectSettings.ALL_LAYERS;
        private boolean hasShadowLayers;
        private int shadowLayers;
        private @Nullable Vec3 eye;
        private float distanceScale = 1;
        private DrawOrder order = DrawOrder.ANY;
        private @Nullable Vec3 sortAxis;
        private @Nullable IntPredicate cameraFilter;
        private @Nullable OcclusionBuffer occlusion;
        private @Nullable OcclusionBuffer shadowOcclusion;

        private Parts(Frustum camera, Frustum[] cascades, Cascade[] fitted) {
            this.camera = Objects.requireNonNull(camera, "camera");
            this.cascades = cascades;
            this.fitted = fitted;
        }

        private Parts copy() {
            Parts copy = new Parts(camera, cascades, fitted);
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
            return copy;
        }
    }

    private CullingView(Parts parts) {
        this.parts = parts;
    }

    /** A view of every layer, with no eye and no light. There may be from 0 to 16 cascades. */
    public static CullingView of(Frustum camera, List<Frustum> cascades) {
        Frustum[] volumes = cascadeArray(cascades.size());
        for (int i = 0; i < volumes.length; i++) {
            volumes[i] = Objects.requireNonNull(cascades.get(i), "cascade");
        }
        return new CullingView(new Parts(camera, volumes, NOT_FITTED));
    }

    /** As {@link #of}, with the {@linkplain Cascade#casters caster volumes} of what {@link ShadowCascades#fit} gave. */
    public static CullingView ofCascades(Frustum camera, List<Cascade> cascades) {
        Frustum[] volumes = cascadeArray(cascades.size());
        Cascade[] fitted = cascades.toArray(NOT_FITTED);
        for (int i = 0; i < volumes.length; i++) {
            volumes[i] = fitted[i].casters();
        }
        return new CullingView(new Parts(camera, volumes, fitted));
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

    /** The finite point that distance ranges, levels of detail and {@link DrawOrder#NEAR_FIRST} are measured from. */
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
     * They still cast shadows. It is asked once about each object that the camera would otherwise list, on the querying
     * thread, and must not edit the scene or query into the same lists. If it throws, the lists keep their last result.
     */
    public CullingView withCameraFilter(IntPredicate keep) {
        Parts copy = parts.copy();
        copy.cameraFilter = Objects.requireNonNull(keep, "keep");
        return new CullingView(copy);
    }

    /**
     * Leaves out of the camera's list what the buffer {@linkplain OcclusionBuffer#hides hides}. Those objects still
     * cast shadows. Render the buffer with this view's own camera before each query: whole groups of objects are tested
     * at once, so one that is off the buffer's screen may be left out too.
     */
    public CullingView withOcclusion(OcclusionBuffer buffer) {
        Parts copy = parts.copy();
        copy.occlusion = Objects.requireNonNull(buffer, "buffer");
        return new CullingView(copy);
    }

    /**
     * Leaves out the shadows that nobody sees. A caster leaves a cascade, and a light's face becomes unneeded, only if it
     * cannot affect any point in the frustum that the buffer leaves visible, in the air or on a surface. That allows for
     * a normal offset and a filter that together reach 3 texels, in a light's map of 256 texels or more.
     *
     * <p>Render the buffer and fit the cascades with this view's own camera before each query. A cascade's list then
     * serves only that camera on that frame. The camera's list, and that of a face which is still needed, stay as they
     * are, so this works with or without {@link #withOcclusion}. A view made by {@link #of} does not know the sun, so its
     * cascades lose nothing.
     */
    public CullingView withShadowOcclusion(OcclusionBuffer buffer) {
        Parts copy = parts.copy();
        copy.shadowOcclusion = Objects.requireNonNull(buffer, "buffer");
        return new CullingView(copy);
    }

    /**
     * Multiplies the distances that ranges and levels of detail go by. A scope of 8 times sets 1/8.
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
     * Makes {@link DrawOrder#NEAR_FIRST} go by the dot product of each box's centre with an axis, least first, so that
     * the order needs no eye. The camera's forward direction gives depth order, which an orthographic camera needs.
     * Depths within a hundred-millionth of their size may tie. The other orders ignore the axis.
     *
     * @param axis finite, and of any length but 0
     */
    public CullingView withSortAxis(Vec3 axis) {
        // It is kept as given, since rounding it to unit length would break the ties along a row of tiles.
        Arguments.direction("axis", axis);
        Parts copy = parts.copy();
        copy.sortAxis = axis;
        return new CullingView(copy);
    }

    Frustum camera() {
        return parts.camera;
    }

    int cascadeCount() {
        return parts.cascades.length;
    }

    Frustum cascade(int index) {
        return parts.cascades[index];
    }

    boolean hasFittedCascades() {
        return parts.fitted.length > 0;
    }

    Cascade fittedCascade(int index) {
        return parts.fitted[index];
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

    @Nullable
    Vec3 sortAxis() {
        return parts.sortAxis;
    }

    boolean orderNeedsEye() {
        return parts.order == DrawOrder.NEAR_FIRST && parts.sortAxis == null;
    }

    @Nullable
    IntPredicate cameraFilter() {
        return parts.cameraFilter;
    }

    @Nullable
    OcclusionBuffer occlusion() {
        return parts.occlusion;
    }

    /** Null also for a buffer that can tell nothing about what is visible. */
    @Nullable
    OcclusionBuffer shadowOcclusion() {
        OcclusionBuffer buffer = parts.shadowOcclusion;
        return buffer != null && buffer.hasCamera() ? buffer : null;
    }

    private static Frustum[] cascadeArray(int count) {
        return new Frustum[Arguments.within("the number of cascades", count, 0, MAX_CASCADES)];
    }
}
