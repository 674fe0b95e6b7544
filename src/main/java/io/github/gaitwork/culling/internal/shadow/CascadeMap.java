package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.camera.Projection;
import org.jspecify.annotations.Nullable;

/**
 * The shadow map of one slice of a camera. It lasts from frame to frame, because shadows shimmer unless each fit keeps
 * the size and the texel grid of the one before.
 */
public final class CascadeMap {
    /** How far rounding a matrix or a plane to float, and then applying it in float, can move a point. */
    private static final int ROUNDING_ULPS = 8;

    /** A float matrix holds a map whose half-width is from the reciprocal of this up to this. */
    private static final double MAX_HALF_WIDTH = 1e39;

    /** A new size is at least this much larger than it must be, so that the next frame's jitter still fits. */
    private static final double HEADROOM = 1.0015;

    /** A size is kept until it is this much larger than it must be. That is more than a new one's rounding up adds. */
    private static final double MAX_SLACK = 1.03;

    /** Null before the first fit. */
    private @Nullable LightSpace light;

    private int mapSize;
    private double halfWidth;
    private Vec3d center = Vec3d.ZERO;

    /** A world point at which lines of the grid cross. The grid turns about it when the sun moves. */
    private final double[] anchor = new double[3];

    /** In world units. */
    private double rounding;

    /** The texels kept free on each side: the filter's reach, half a texel for snapping and half for rounding. */
    public static int borderTexels(float filterTexels) {
        return (int) Math.ceil(filterTexels) + 1;
    }

    /**
     * Spans a sphere around the slice between two view depths. The sphere is found in view space, so its size cannot
     * depend on where the camera looks.
     *
     * @return false, with nothing changed, if the map would be too wide or too narrow for a float matrix
     */
    public boolean fit(CameraVolume camera, double from, double to, LightSpace light, int mapSize, float filterTexels) {
        Projection projection = camera.projection();
        double z = projection.sphereCenterZ(from, to);
        double x = projection.middleX(z);
        double y = projection.middleY(z);
        double radius = projection.sphereRadius(x, y, z, from, to);
        double scale = steadied(camera.space().maxScale());
        double newRadius = steadied(radius * HEADROOM) * scale;
        Vec3d eye = camera.space().eye();
        double ulp = floatSpacing(eye.length() + Math.sqrt(x * x + y * y + z * z) * scale + newRadius);

        double least = halfWidth(radius * scale, ulp, mapSize, filterTexels);
        boolean stillFits = least <= halfWidth && halfWidth <= MAX_SLACK * least;
        double newHalfWidth = stillFits ? halfWidth : halfWidth(newRadius, ulp, mapSize, filterTexels);
        if (!(newHalfWidth < MAX_HALF_WIDTH && 1 / newHalfWidth < Float.MAX_VALUE)) {
            return false;
        }
        if (newHalfWidth != halfWidth || mapSize != this.mapSize || !light.equals(this.light)) {
            moveAnchorTo(eye);
        }
        this.light = light;
        this.mapSize = mapSize;
        halfWidth = newHalfWidth;
        center = camera.space().pointToWorld(x, y, z);
        rounding = ROUNDING_ULPS * ulp;
        return true;
    }

    /** Keeps the grid where it was in a world from whose coordinates this point has been subtracted. */
    public void shiftOrigin(Vec3d newOrigin) {
        for (int axis = 0; axis < 3; axis++) {
            anchor[axis] -= newOrigin.get(axis);
        }
    }

    /** In world units. */
    public double texelSize() {
        return 2 * halfWidth / mapSize;
    }

    /** In world units: how far from where it should be a shader may find a point of the slice. */
    public double rounding() {
        return rounding;
    }

    /** In world units: how far from a point its shadow may be looked up. A square filter reaches farthest at its corners. */
    public double margin(float filterTexels) {
        return Math.sqrt(2) * filterTexels * texelSize() + rounding;
    }

    /**
     * From the world to the map, as 16 column-major floats.
     *
     * @param depthScale a power of two: how many of the map's widths lie between its far plane and its near one
     */
    public float[] matrix(LightSpace light, int nearDepth, int farDepth, int depthScale) {
        float[] m = new float[16];
        setSnappedRow(m, 0, light.right(), -1, 1, 1);
        setSnappedRow(m, 1, light.up(), -1, 1, 1);
        setSnappedRow(m, 2, light.forward(), nearDepth, farDepth, depthScale);
        m[15] = 1;
        return m;
    }

    double halfWidth() {
        return halfWidth;
    }

    /** Before snapping, which moves it by up to half a texel on each of the light's axes. */
    Vec3d center() {
        return center;
    }

    /** Rounds up in steps of 1%, so that rounding noise cannot give two lists different sizes. */
    private static double steadied(double size) {
        // No step lies at 1, where a rigid view's scale does.
        return StrictMath.exp((Math.ceil(StrictMath.log(size) * 100 - 0.05) + 0.05) / 100);
    }

    /** The widest gap between floats within this distance of the origin. It changes only when that distance doubles. */
    private static double floatSpacing(double distance) {
        return Math.ulp(Floats.round(Math.min(distance, Float.MAX_VALUE)));
    }

    /** The map grows only once rounding outgrows the half texel kept for it, since resizing it shifts every shadow. */
    private static double halfWidth(double radius, double ulp, int mapSize, float filterTexels) {
        int innerTexels = mapSize - 2 * borderTexels(filterTexels);
        double halfTexel = radius / innerTexels;
        double padding = ulp > halfTexel ? ROUNDING_ULPS * ulp : 0;
        return (radius + padding) * mapSize / innerTexels;
    }

    /** Picks the crossing of the last grid that is nearest to the eye, so the grid will move least where it is seen best. */
    private void moveAnchorTo(Vec3d eye) {
        if (light != null) {
            double right = pastGridLine(light.right(), eye);
            double up = pastGridLine(light.up(), eye);
            for (int axis = 0; axis < 3; axis++) {
                anchor[axis] = eye.get(axis)
                        - right * light.right().get(axis)
                        - up * light.up().get(axis);
            }
        }
    }

    /** In world units, from the nearest line of the grid to a point. */
    private double pastGridLine(Vec3d axis, Vec3d point) {
        double texels = (project(axis, 1, point) - projectAnchor(axis, 1)) * mapSize / 2;
        return (texels - Math.rint(texels)) * texelSize();
    }

    /**
     * Maps an axis to {@code first}..{@code last} about the centre, moved by up to half a texel so that the anchor lies a
     * whole number of texels from the middle. The row is then stretched about {@code last}.
     */
    private void setSnappedRow(float[] m, int row, Vec3d axis, int first, int last, int stretch) {
        double halfRange = (last - first) / 2.0;
        double texel = 2 * halfRange / mapSize;
        double centerTexels = project(axis, halfRange, center) / texel;
        double anchorTexels = projectAnchor(axis, halfRange) / texel;
        // Only the anchor's fraction of a texel is used, so that a distant one cannot round the centre away.
        double phase = anchorTexels - Math.rint(anchorTexels);
        double middle = (Math.rint(centerTexels - phase) + phase) * texel;
        m[row] = entry(axis.x(), halfRange) / stretch;
        m[4 + row] = entry(axis.y(), halfRange) / stretch;
        m[8 + row] = entry(axis.z(), halfRange) / stretch;
        m[12 + row] = Floats.round(last - (halfRange + middle) / stretch);
    }

    /** It uses the row as float will hold it, so that snapping is exact however far the point is from the origin. */
    private double project(Vec3d axis, double halfRange, Vec3d point) {
        return point.dot(entry(axis.x(), halfRange), entry(axis.y(), halfRange), entry(axis.z(), halfRange));
    }

    private double projectAnchor(Vec3d axis, double halfRange) {
        return anchor[0] * entry(axis.x(), halfRange)
                + anchor[1] * entry(axis.y(), halfRange)
                + anchor[2] * entry(axis.z(), halfRange);
    }

    private float entry(double ofAxis, double halfRange) {
        return Floats.round(ofAxis * halfRange / halfWidth);
    }
}
