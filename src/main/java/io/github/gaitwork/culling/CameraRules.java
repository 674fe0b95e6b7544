package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.raster.Owners;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges one object for a view's camera, by the rules that a query applies to whole blocks. That tells which occluders
 * may hide things, before there is a list, and afterwards why an object is not in it.
 */
final class CameraRules implements Owners {
    private final LodChooser lods;
    private final CameraFilter filter;

    // Set only while occluders are being drawn.
    private @Nullable SceneParts scene;
    private @Nullable CullingView view;

    CameraRules(LodChooser lods, CameraFilter filter) {
        this.lods = lods;
        this.filter = filter;
    }

    /** Renders the occluders of the objects that the camera draws. */
    void render(SceneParts scene, CullingView view, CullingCamera camera, OcclusionBuffer buffer) {
        this.scene = scene;
        this.view = view;
        try {
            buffer.render(scene.occluders(), this, camera);
        } finally {
            this.scene = null;
            this.view = null;
        }
    }

    @Override
    public boolean isDrawn(int id) {
        CullingView current = Objects.requireNonNull(view);
        return judge(Objects.requireNonNull(scene), current, id) == CullReason.DRAWN && filter.keeps(current, id);
    }

    @Override
    public void copyBounds(int id, float[] box) {
        SpatialIndex index = Objects.requireNonNull(scene).index();
        Block block = index.blockOf(id);
        int slot = index.slotOf(id);
        for (int bound = 0; bound < box.length; bound++) {
            box[bound] = block.get(slot, bound);
        }
    }

    /** The first cause, short of occlusion and the filter, that keeps an object of the scene out of the camera's list. */
    CullReason judge(SceneParts scene, CullingView view, int id) {
        ObjectSettings settings = scene.settings();
        Block block = scene.index().blockOf(id);
        int slot = scene.index().slotOf(id);
        if (block.isEmpty(slot)) {
            return CullReason.EMPTY_BOX;
        }
        if (view.seesNothing() || !view.frustum().prepared().intersects(block, slot)) {
            return CullReason.OUTSIDE_FRUSTUM;
        }
        if ((settings.layers(block, slot) & view.layers()) == 0) {
            return CullReason.OTHER_LAYER;
        }
        // A query refuses a view that cannot measure, but the object may have gained a range or levels since.
        if (view.hasEye() && !settings.isInRange(block, slot, view)) {
            return CullReason.OUT_OF_RANGE;
        }
        if (view.hasEye() && lods.isPastLastLevel(settings, block, slot, view)) {
            return CullReason.PAST_LAST_LEVEL;
        }
        return CullReason.DRAWN;
    }
}
