package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.shadow.LightFace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point or spot light that casts shadows, as far as its range in every direction. Immutable and equal by value: make
 * a new one when the light moves. Each of its faces is one shadow map.
 */
public final class ShadowLight {
    static final int CUBE_FACES = 6;

    private static final Vec3 NO_DIRECTION = new Vec3(0, 0, 0);
    private static final float FULL_TURN = (float) (2 * Math.PI);

    private static final LightFace[] CUBE = {
        LightFace.ofCube(new Vec3d(1, 0, 0), new Vec3d(0, -1, 0)),
        LightFace.ofCube(new Vec3d(-1, 0, 0), new Vec3d(0, -1, 0)),
        LightFace.ofCube(new Vec3d(0, 1, 0), new Vec3d(0, 0, 1)),
        LightFace.ofCube(new Vec3d(0, -1, 0), new Vec3d(0, 0, -1)),
        LightFace.ofCube(new Vec3d(0, 0, 1), new Vec3d(0, -1, 0)),
        LightFace.ofCube(new Vec3d(0, 0, -1), new Vec3d(0, -1, 0))
    };

    private final Vec3 position;
    private final Vec3 direction;
    private final float coneAngle;
    private final float range;
    private final int layers;
    private final boolean keepsMaps;

    /** Null for a point light. */
    private final @Nullable LightFace spotFace;

    private ShadowLight(
            Vec3 position,
            Vec3 direction,
            float coneAngle,
            float range,
            int layers,
            boolean keepsMaps,
            @Nullable LightFace spotFace) {
        this.position = Arguments.finite("position", position);
        this.direction = direction;
        this.coneAngle = coneAngle;
        this.range = Arguments.positive("range", range);
        this.layers = layers;
        this.keepsMaps = keepsMaps;
        this.spotFace = spotFace;
    }

    /** A light with six faces, in the order of a cube map: +X, -X, +Y, -Y, +Z, -Z. */
    public static ShadowLight point(Vec3 position, float range) {
        return new ShadowLight(position, NO_DIRECTION, FULL_TURN, range, ObjectSettings.ALL_LAYERS, false, null);
    }

    /**
     * A light with one square face, which just holds its cone.
     *
     * @param direction the way that it points, of any length but 0
     * @param coneAngle the full angle in radians, above 0 and below pi
     */
    public static ShadowLight spot(Vec3 position, Vec3 direction, float coneAngle, float range) {
        Vec3d forward = Arguments.direction("direction", direction);
        if (!(coneAngle > 0 && coneAngle < Math.PI)) {
            throw Arguments.refuse("coneAngle", coneAngle, "in (0, pi) radians");
        }
        LightFace face = LightFace.ofSpot(forward, coneAngle);
        return new ShadowLight(position, direction, coneAngle, range, ObjectSettings.ALL_LAYERS, false, face);
    }

    /** Only objects that share a bit with {@code mask} cast its shadows, so a lamp need not shadow itself. */
    public ShadowLight withLayers(int mask) {
        return new ShadowLight(position, direction, coneAngle, range, mask, keepsMaps, spotFace);
    }

    /**
     * Whether the game keeps this light's maps from frame to frame. If so, {@linkplain CullingView#withShadowOcclusion
     * shadow occlusion} may still find a face unneeded, but leaves whole the list of one that is needed.
     */
    public ShadowLight withKeptMaps(boolean kept) {
        return new ShadowLight(position, direction, coneAngle, range, layers, kept, spotFace);
    }

    /** 6 for a point light, and 1 for a spot. */
    public int faces() {
        return spotFace == null ? CUBE_FACES : 1;
    }

    /**
     * From world space to a face's shadow map, with the range as its far plane, and reversed for a reversed range. A
     * point light's faces are oriented as OpenGL's cube maps are.
     *
     * @param near above 0 and below the range; a caster nearer than this is clipped
     */
    public Mat4 viewProjection(int face, float near, DepthRange depth) {
        Arguments.within("face", face, 0, faces() - 1);
        if (!(near > 0 && near < range)) {
            throw Arguments.refuse("near", near, "above 0 and below the range, " + range);
        }
        return new Mat4(face(face).viewProjection(position.toDouble(), near, range, depth.near, depth.far));
    }

    /** In world space. */
    public Vec3 position() {
        return position;
    }

    /** As it was given. A point light's is zero. */
    public Vec3 direction() {
        return direction;
    }

    /** In radians. A point light's is 2 pi. */
    public float coneAngle() {
        return coneAngle;
    }

    /** In world units. */
    public float range() {
        return range;
    }

    /** All 32 bits, unless {@link #withLayers} set others. */
    public int layers() {
        return layers;
    }

    /** False, unless {@link #withKeptMaps} set it. */
    public boolean keepsMaps() {
        return keepsMaps;
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof ShadowLight that
                && position.equals(that.position)
                && direction.equals(that.direction)
                && coneAngle == that.coneAngle
                && range == that.range
                && layers == that.layers
                && keepsMaps == that.keepsMaps;
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, direction, coneAngle, range, layers, keepsMaps);
    }

    @Override
    public String toString() {
        String cone = spotFace == null ? "" : ", direction=" + direction + ", coneAngle=" + coneAngle;
        return "ShadowLight[position=" + position + cone + ", range=" + range + ", layers=" + layers
                + (keepsMaps ? ", keepsMaps" : "") + "]";
    }

    LightFace face(int face) {
        return spotFace == null ? CUBE[face] : spotFace;
    }
}
