package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;

/** Fits a shadow map and a caster volume to each slice of one camera under one light. */
final class CascadeFitter {
    /** Room for a 5x5 filter and its bilinear taps. */
    static final int FILTER_TEXELS = 3;
    /** The filter's room, half a texel for snapping, and half a texel for rounding the matrix to float. */
    private static final int BORDER_TEXELS = FILTER_TEXELS + 1;
    /** How far rounding a matrix or a plane to float, and then applying it in float, can move a point. */
    private static final int ROUNDING_ULPS = 8;
    /** The rows of a wider map's matrix would underflow a float. */
    private static final double MAX_HALF_WIDTH = 1e39;

    private final CameraVolume camera;
    private final CasterSweep sweep;
    private final double worldScale;
    private final LightSpace light;
    private final Vec3 anchor;
    private final int mapSize;
    private final DepthRange depth;

    CascadeFitter(CameraVolume camera, Vec3d light, Vec3 anchor, int mapSize, DepthRange depth) {
        this.camera = camera;
        this.light = LightSpace.of(light);
        this.anchor = anchor;
        this.mapSize = mapSize;
        this.depth = depth;
        sweep = new CasterSweep(camera, light);
        worldScale = steadied(camera.space().maxScale());
    }

    /** The map spans a sphere found in view space, so its size cannot depend on where the camera looks. */
    Cascade fit(float near, float far) {
        // Where the facing is a guess, the game may measure depth either way, so the slice takes in its mirror image.
        double to = camera.isFacingKnown() ? far : Math.max(-near, far);
        double from = camera.isFacingKnown() ? near : -to;
        double z = camera.sphereCenterZ(from, to);
        double x = camera.middleX(z);
        double y = camera.middleY(z);
        double radius = steadied(camera.sphereRadius(x, y, z, from, to)) * worldScale;
        double ulp = floatSpacing(Math.sqrt(x * x + y * y + z * z) * worldScale + radius);
        double halfWidth = halfWidth(radius, ulp);
        Mat4 matrix = lightMatrix(camera.space().pointToWorld(x, y, z), halfWidth);
        if (!(halfWidth < MAX_HALF_WIDTH && matrix.isFinite())) {
            throw Arguments.refuse(
                    "the width of the map from depth " + near + " to " + far,
                    2 * halfWidth,
                    "within a float's range; check the scale of view and projection, and the shadow distance");
        }
        double texel = 2 * halfWidth / mapSize;
        double margin = FILTER_TEXELS * texel + ROUNDING_ULPS * ulp;
        double depthRounding = ROUNDING_ULPS * ulp * camera.space().depthPerUnit();
        Frustum casters = sweep.around(from, to, margin);
        return new Cascade(near, far, Floats.round(texel), matrix, casters, light, margin, depthRounding);
    }

    /** Rounds up in steps of 1%, so that neither rounding noise nor a jittered projection resizes the texels. */
    private static double steadied(double size) {
        // No step lies at 1, where a rigid view's scale does.
        return StrictMath.exp((Math.ceil(StrictMath.log(size) * 100 - 0.05) + 0.05) / 100);
    }

    /**
     * The widest gap between floats within this distance of the eye. It ignores where the camera looks, and changes
     * only when the distance from the origin doubles.
     */
    private double floatSpacing(double reach) {
        return Math.ulp(Floats.round(Math.min(camera.space().eye().length() + reach, Float.MAX_VALUE)));
    }

    /** The map grows only once rounding outgrows the half texel kept for it, since resizing it shifts every shadow. */
    private double halfWidth(double radius, double ulp) {
        int innerTexels = mapSize - 2 * BORDER_TEXELS;
        double halfTexel = radius / innerTexels;
        double padding = ulp > halfTexel ? ROUNDING_ULPS * ulp : 0;
        return (radius + padding) * mapSize / innerTexels;
    }

    private Mat4 lightMatrix(Vec3d center, double halfWidth) {
        float[] m = new float[16];
        setSnappedRow(m, 0, light.right(), center, halfWidth, -1);
        setSnappedRow(m, 1, light.up(), center, halfWidth, -1);
        setSnappedRow(m, 2, light.forward(), center, halfWidth, depth.low);
        Mat4.setRow(m, 3, 0, 0, 0, 1);
        return new Mat4(m);
    }

    /**
     * Maps an axis to {@code low}..1 about the centre, moved by up to half a texel so that the anchor lies a whole
     * number of texels from the middle. It snaps with the row as float will hold it.
     */
    private void setSnappedRow(float[] m, int row, Vec3d axis, Vec3d center, double halfWidth, int low) {
        double halfRange = (1 - low) / 2.0;
        double x = Floats.round(axis.x() * halfRange / halfWidth);
        double y = Floats.round(axis.y() * halfRange / halfWidth);
        double z = Floats.round(axis.z() * halfRange / halfWidth);
        double texel = 2 * halfRange / mapSize;
        double centerTexels = (x * center.x() + y * center.y() + z * center.z()) / texel;
        double anchorTexels = (x * anchor.x() + y * anchor.y() + z * anchor.z()) / texel;
        // Only the anchor's fraction of a texel is used, so that a distant one cannot round the centre away.
        double phase = anchorTexels - Math.rint(anchorTexels);
        double middle = (Math.rint(centerTexels - phase) + phase) * texel;
        Mat4.setRow(m, row, x, y, z, low + halfRange - middle);
    }
}
