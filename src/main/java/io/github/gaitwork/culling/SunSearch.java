package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.FrustumSearch;
import io.github.gaitwork.culling.internal.index.Planes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.shadow.SunShadows;
import io.github.gaitwork.culling.internal.shadow.VisibleSpace;
import java.util.ArrayList;
import java.util.List;

/** Finds the casters of each of the sun's maps, whether the query fitted them, the engine did, or they are bare volumes. */
final class SunSearch {
    private final CascadeFitter fitter;
    private final SunShadows shadows;
    private final FrustumSearch ownSearch = new FrustumSearch(1);
    private final List<Selection> found = new ArrayList<>();

    SunSearch(CascadeFitter fitter, VisibleSpace space) {
        this.fitter = fitter;
        shadows = new SunShadows(space);
    }

    /** Has the camera's walk of the index find the casters too. */
    void joinSearch(CullingView view, FrustumSearch search) {
        for (int map = 0; map < view.sun().count(); map++) {
            search.add(volume(view, map), selection(map));
        }
    }

    /** Adds a pass for each map, after either kind of search. */
    void addFound(ObjectSettings settings, CullingView view, Passes passes) {
        for (int map = 0; map < view.sun().count(); map++) {
            settings.keepCasters(selection(map), view.shadowLayers());
            passes.add(selection(map));
        }
    }

    /** For shadow occlusion. Each map takes a walk of its own, so that its test can rule out whole branches of the index. */
    void searchEachMap(SpatialIndex index, CullingView view) {
        for (int map = 0; map < view.sun().count(); map++) {
            select(view, map);
            ownSearch.reset();
            ownSearch.add(volume(view, map), selection(map));
            ownSearch.run(index, shadows);
        }
    }

    void removeUnseen(SpatialIndex index, CullingView view, Passes passes) {
        for (int map = 0; map < view.sun().count(); map++) {
            select(view, map);
            shadows.dropUnseen(index, passes.casters(), passes.start(map), passes.start(map + 1));
        }
    }

    private void select(CullingView view, int map) {
        if (view.sun().fitting() == null) {
            shadows.select(view.sun().map(map), view.shadowFilter());
        } else {
            fitter.select(view, map, shadows);
        }
    }

    private Planes volume(CullingView view, int map) {
        return view.sun().fitting() == null
                ? view.sun().casters(map)
                : fitter.casters(map).prepared();
    }

    private Selection selection(int map) {
        while (found.size() <= map) {
            found.add(new Selection());
        }
        return found.get(map);
    }
}
