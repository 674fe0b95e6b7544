package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.BoxPredicate;
import io.github.gaitwork.culling.internal.raster.Owners;
import io.github.gaitwork.culling.internal.raster.Rasteriser;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A depth buffer of occluders, drawn on the CPU at the camera's size, that tells which boxes are behind them. Nothing that
 * covers a pixel's centre is hidden. A query renders {@linkplain DrawLists#occlusion its own}, so only a game with no
 * {@link CullingScene} makes one.
 *
 * <p>Many threads may read a buffer at once, as long as none renders it meanwhile.
 */
public final class OcclusionBuffer {
    private final BoxPredicate hidden = this::hides;

    /** Made for the first occluder, so that lists which never meet one hold no memory for it. */
    private @Nullable Rasteriser rasteriser;

    /** The same, or null while the buffer hides nothing. */
    private @Nullable Rasteriser rendered;

    private int width;
    private int height;

    /** It has a size of 0, and hides nothing, until it is rendered. */
    public OcclusionBuffer() {}

    /**
     * Draws the parts of the occluders that the camera has on screen, in place of the last frame. It changes only this
     * buffer, and allocates only for a size that is larger than any before.
     */
    public void render(OccluderSet occluders, CullingCamera camera) {
        render(occluders, null, camera);
    }

    /**
     * Whether a box is wholly behind the occluders. It is never hidden by an occluder inside it or on its surface. Nor
     * is it hidden if it crosses the near plane, or is empty, off the screen or unbounded, or has a NaN.
     */
    public boolean hides(Aabb world) {
        return hides(world.minX(), world.minY(), world.minZ(), world.maxX(), world.maxY(), world.maxZ());
    }

    /**
     * For a debug picture: the view depth beyond which everything at this pixel is hidden, or infinity.
     *
     * @param x from 0 at the left
     * @param y from 0 at the bottom, where clip-space y is -1
     */
    public float depthAt(int x, int y) {
        Arguments.index("x", x, width);
        Arguments.index("y", y, height);
        return rendered == null ? Float.POSITIVE_INFINITY : rendered.depthAt(x, y);
    }

    /** In pixels: that of the last camera. */
    public int width() {
        return width;
    }

    /** In pixels: that of the last camera. */
    public int height() {
        return height;
    }

    /** Takes the camera's size, or 0 with none, and hides nothing. */
    void clear(@Nullable CullingCamera camera) {
        width = camera == null ? 0 : camera.width();
        height = camera == null ? 0 : camera.height();
        rendered = null;
    }

    /** If the owners throw, the buffer hides nothing. */
    void render(OccluderSet occluders, @Nullable Owners owners, CullingCamera camera) {
        boolean drawsAny = occluders.size() > 0
                && !camera.isEmpty()
                && camera.volume().projection().depthGrowsWithDistance();
        clear(Objects.requireNonNull(camera, "camera"));
        if (drawsAny) {
            Rasteriser target = rasteriser == null ? new Rasteriser() : rasteriser;
            rasteriser = target;
            target.render(occluders.tree(), owners, camera.volume(), width, height);
            rendered = target;
        }
    }

    /** Null while the buffer hides nothing. */
    @Nullable
    Rasteriser rendered() {
        return rendered;
    }

    /** {@link #hides}, for the index. */
    BoxPredicate hidden() {
        return hidden;
    }

    private boolean hides(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return rendered != null && rendered.hides(minX, minY, minZ, maxX, maxY, maxZ);
    }
}
