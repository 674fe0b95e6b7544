package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.camera.CameraVolume.ClipPlane;
import io.github.gaitwork.culling.internal.camera.Projection;
import io.github.gaitwork.culling.internal.camera.ViewSpace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The camera that a frame is drawn with, from which a query works out its frustum, cascades, occlusion, levels and order.
 * Immutable and equal by value: make a new one on each frame.
 */
public final class CullingCamera {
    private static final int MAX_SIZE = 16_384;

    /** An infinite projection's depth may stop a little short of its far value, to leave room for rounding. */
    private static final double END_TOLERANCE = 1e-3;

    private final Mat4 view;
    private final Mat4 projection;
    private final Mat4 viewProjection;
    private final DepthRange depth;
    private final int width;
    private final int height;

    /** At a size of 0, a matrix that makes no camera is replaced here with the identity. */
    private final CameraVolume volume;

    private final @Nullable Plane clipPlane;
    private final Frustum unclipped;
    private final Frustum frustum;
    private final Vec3 eye;
    private final Vec3d depthAxis;
    private final double viewHeight;

    private CullingCamera(Mat4 view, Mat4 projection, DepthRange depth, int width, int height, CameraVolume volume) {
        this.view = view;
        this.projection = projection;
        this.depth = depth;
        this.width = width;
        this.height = height;
        this.volume = volume;
        clipPlane = null;
        viewProjection = projection.multiply(view);
        eye = Vec3.rounded(volume.space().eye());
        depthAxis = new Vec3d(volume.depthRow(0), volume.depthRow(1), volume.depthRow(2));
        viewHeight = volume.viewHeight();
        if (isEmpty()) {
            unclipped = Frustum.NOTHING;
        } else {
            Arguments.finite("the eye of view", eye);
            unclipped = Frustum.onScreen(Arguments.finite("projection times view", viewProjection), depth);
        }
        frustum = unclipped;
    }

    /** It shares all that the plane leaves alone, since working that out again would take a frame over 5 KB of garbage. */
    private CullingCamera(CullingCamera other, Plane clipPlane, CameraVolume clipped) {
        view = other.view;
        projection = other.projection;
        viewProjection = other.viewProjection;
        depth = other.depth;
        width = other.width;
        height = other.height;
        eye = other.eye;
        depthAxis = other.depthAxis;
        viewHeight = other.viewHeight;
        unclipped = other.unclipped;
        this.clipPlane = clipPlane;
        volume = clipped;
        frustum = isEmpty() ? unclipped : unclipped.with(clipPlane);
    }

    /**
     * Takes the matrices that the game draws with. A size of 0, as of a minimised window, is valid with any matrices, and
     * such a camera sees nothing.
     *
     * @param view from the world to the camera's space. It may be scaled or mirrored, and takes any view bobbing.
     * @param projection perspective or orthographic, of either handedness, with its jitter and any oblique near plane
     * @param depth the depths of the projection's near and far planes. A range that runs the wrong way is refused, unless
     *     the projection is oblique, or is orthographic and reaches behind its eye. Those matrices do not show it.
     * @param width of the render target, in real pixels, from 0 to 16,384
     * @param height as {@code width}
     */
    public static CullingCamera of(Mat4 view, Mat4 projection, DepthRange depth, int width, int height) {
        Arguments.within("width", width, 0, MAX_SIZE);
        Arguments.within("height", height, 0, MAX_SIZE);
        ViewSpace space = new ViewSpace(view.columns());
        Projection shape = new Projection(projection.columns(), depth.near, depth.far);
        if (width > 0 && height > 0) {
            checkView(view, space);
            checkProjection(projection, shape, depth);
        }
        CameraVolume volume = new CameraVolume(
                view.isFinite() && space.isInvertibleAndAffine() ? space : new ViewSpace(Mat4.IDENTITY.columns()),
                projection.isFinite() && shape.hasVolume() ? shape : new Projection(Mat4.IDENTITY.columns(), 1, -1),
                null);
        return new CullingCamera(view, projection, depth, width, height, volume);
    }

    /**
     * For a mirror or water that clips in its shader. Nothing behind the plane is listed for the camera, or hides
     * anything. It replaces any earlier clip plane.
     *
     * @param plane in the world, with a normal that points to the side that is drawn
     */
    public CullingCamera withClipPlane(Plane plane) {
        Vec3d normal = new Vec3d(plane.normalX(), plane.normalY(), plane.normalZ());
        if (normal.length() == 0) {
            throw Arguments.refuse("plane", plane, "one with a normal");
        }
        CameraVolume clipped =
                new CameraVolume(volume.space(), volume.projection(), new ClipPlane(normal, plane.offset()));
        return new CullingCamera(this, plane, clipped);
    }

    /** As it was given. */
    public Mat4 view() {
        return view;
    }

    /** As it was given. */
    public Mat4 projection() {
        return projection;
    }

    /** From the world to clip space. */
    public Mat4 viewProjection() {
        return viewProjection;
    }

    /** That of the projection, and of the cascades that are fitted to this camera. */
    public DepthRange depthRange() {
        return depth;
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return height;
    }

    /** What it has on screen, cut by any clip plane. At a size of 0, no bounded box intersects it. */
    public Frustum frustum() {
        return frustum;
    }

    /** Where the origin of view space is in the world. */
    public Vec3 eye() {
        return eye;
    }

    /** The unit vector in the world along which view depth grows. */
    public Vec3 forward() {
        return Vec3.rounded(depthAxis.unit());
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof CullingCamera that
                && view.equals(that.view)
                && projection.equals(that.projection)
                && depth == that.depth
                && width == that.width
                && height == that.height
                && Objects.equals(clipPlane, that.clipPlane);
    }

    @Override
    public int hashCode() {
        return Objects.hash(view, projection, depth.near, depth.far, width, height, clipPlane);
    }

    @Override
    public String toString() {
        Projection shape = volume.projection();

        return "CullingCamera[" + (shape.isPerspective() ? "perspective" : "orthographic") + ", " + width + " x "
                + height + ", " + depth + ", eye=" + eye + ", forward=" + forward() + ", near=" + (float) shape.near()
                + ", far=" + (float) shape.far() + (clipPlane == null ? "" : ", clipPlane=" + clipPlane) + "]";
    }

    /** Whether its size is 0. */
    boolean isEmpty() {
        return width == 0 || height == 0;
    }

    boolean isPerspective() {
        return volume.projection().isPerspective();
    }

    /** How much of the world the screen's height takes in, at a distance from the eye. */
    double heightAt(double distance) {
        return isPerspective() ? viewHeight * distance : viewHeight;
    }

    CameraVolume volume() {
        return volume;
    }

    /** The same way as {@link #forward}, with the view's own floats, so that a row of tiles ties exactly. */
    Vec3d depthAxis() {
        return depthAxis;
    }

    private static void checkView(Mat4 view, ViewSpace space) {
        Arguments.finite("view", view);
        if (!space.isInvertibleAndAffine()) {
            throw Arguments.refuse("view", view, "invertible, with a bottom row of (0, 0, 0, 1)");
        }
    }

    private static void checkProjection(Mat4 projection, Projection shape, DepthRange depth) {
        Arguments.finite("projection", projection);
        if (shape.isTurned()) {
            throw Arguments.refuse(
                    "projection",
                    projection,
                    "without the view, and look along its own z axis: move any turn, such as view bobbing, to the view"
                            + " matrix");
        }
        if (!shape.hasVolume()) {
            throw Arguments.refuse(
                    "projection", projection, "perspective or orthographic, with a near plane that is not edge-on");
        }
        if (shape.isBackwards()) {
            throw Arguments.refuse(
                    "depth",
                    depth,
                    rightRange(shape, depth) + ", since the projection's "
                            + (shape.isPerspective() ? "depth runs the other way" : "volume would be behind its eye"));
        }
    }

    /**
     * Only a reversed perspective shows its interval too, by where its depth ends. Taking OpenGL's projection for one that
     * begins at 0 would cull what is near the camera, so that case names both constants.
     */
    private static String rightRange(Projection shape, DepthRange backwards) {
        if (backwards == DepthRange.ONE_TO_ZERO && shape.isPerspective()) {
            return "ZERO_TO_ONE, or MINUS_ONE_TO_ONE for OpenGL's own range";
        }
        if (!shape.isPerspective() || backwards == DepthRange.ONE_TO_MINUS_ONE) {
            return backwards.opposite().name();
        }
        return shape.depthAtInfinity() > -1 + END_TOLERANCE ? "ONE_TO_ZERO" : "ONE_TO_MINUS_ONE";
    }
}
