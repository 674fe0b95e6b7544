package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.BoxPredicate;
import io.github.gaitwork.culling.internal.raster.OccluderTree;
import io.github.gaitwork.culling.internal.raster.Rasteriser;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A depth buffer of occluders, drawn on the CPU, that tells which boxes are behind them. Keep one for each camera, and
 * render it on every frame.
 *
 * <p>With a buffer the size of the render target, nothing that covers a pixel's centre is hidden. With a smaller one,
 * a box may be hidden only if all that shows of it is through an opening under 1.5 buffer pixels wide.
 *
 * <p>Many threads may read a buffer at once, as long as none renders it meanwhile.
 */
public final class OcclusionBuffer {
    private static final int MAX_SIZE = 8192;

    private final int width;
    private final int height;
    private final Rasteriser rasteriser;
    private final BoxPredicate hidden;

    /** That of the last render. It is null before the first, and for a camera whose facing is unknown. */
    private @Nullable CameraVolume camera;

    /** Each size is from 1 to 8,192 pixels. The buffer hides nothing until it is rendered. */
    public OcclusionBuffer(int width, int height) {
        this.width = Arguments.within("width", width, 1, MAX_SIZE);
        this.height = Arguments.within("height", height, 1, MAX_SIZE);
        rasteriser = new Rasteriser(width, height);
        hidden = rasteriser::hides;
    }

    /**
     * Draws the parts of the occluders that lie between the camera's depth planes, in place of the last frame. It
     * changes only this buffer, and allocates nothing for each occluder.
     *
     * @param projection perspective or orthographic, without the view. An orthographic one needs its far plane in front
     *     of the eye, and must not be reversed if it starts behind the eye, or it looks like one that faces the other way.
     */
    public void render(OccluderSet occluders, Mat4 view, Mat4 projection, DepthRange depth) {
        CameraVolume camera = new CameraVolume(view, projection, depth);
        OccluderTree tree = occluders.tree();
        // With the facing guessed wrongly, an occluder would hide what is in front of it.
        OccluderTree drawn = camera.isFacingKnown() ? tree : new OccluderTree();
        rasteriser.render(drawn, view.columns(), projection.columns(), depth.low, camera.forward());
        this.camera = camera.isFacingKnown() ? camera : null;
    }

    /**
     * Whether a box is wholly behind the occluders. It is never hidden by an occluder inside it or on its surface. Nor
     * is it hidden if it crosses the near plane, or is empty, off the screen or unbounded, or has a NaN.
     */
    public boolean hides(Aabb world) {
        return rasteriser.hides(world.minX(), world.minY(), world.minZ(), world.maxX(), world.maxY(), world.maxZ());
    }

    /**
     * For a debug picture: the view depth beyond which everything at this pixel is hidden, or infinity.
     *
     * @param x from 0 at the left
     * @param y from 0 at the bottom, where clip-space y is -1
     */
    public float depthAt(int x, int y) {
        return rasteriser.depthAt(Arguments.within("x", x, 0, width - 1), Arguments.within("y", y, 0, height - 1));
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return height;
    }

    /** {@link #hides}, for the index. */
    BoxPredicate hidden() {
        return hidden;
    }

    boolean hasCamera() {
        return camera != null;
    }

    CameraVolume camera() {
        return Objects.requireNonNull(camera);
    }

    /** The greatest {@link #depthAt} in a rectangle of pixels, inclusive. */
    float farthestDepth(int left, int bottom, int right, int top) {
        return rasteriser.farthestDepth(left, bottom, right, top);
    }

    /** False only if the cube with this centre and half-size is hidden or outside the frustum. It needs a camera. */
    boolean mayShow(double x, double y, double z, double half) {
        return rasteriser.mayShow(x - half, y - half, z - half, x + half, y + half, z + half);
    }
}
