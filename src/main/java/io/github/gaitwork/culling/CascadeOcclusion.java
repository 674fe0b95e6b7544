package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.FrustumSearch;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/** Finds the objects in each cascade that may shadow the space which an {@link OcclusionBuffer} leaves visible. */
final class CascadeOcclusion {
    private final Beams beams = new Beams();
    private final ReceiverMask mask = new ReceiverMask();
    private final FrustumSearch search = new FrustumSearch(1);

    /** Each cascade takes a search of its own, so that its mask can rule out whole branches of the index. */
    void find(SpatialIndex index, CullingView view, OcclusionBuffer buffer, Passes cascades) {
        beams.read(buffer);
        for (int i = 0; i < view.cascadeCount(); i++) {
            Selection found = cascades.selection(i);
            mask.draw(beams, buffer.camera(), view.fittedCascade(i));
            search.reset();
            search.add(view.cascade(i).prepared(), found);
            search.run(index, mask);
            CameraFilters.removeMatching(index, mask, found);
        }
    }
}
