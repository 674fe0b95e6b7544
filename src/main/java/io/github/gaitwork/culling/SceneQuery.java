package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Clusters;
import io.github.gaitwork.culling.internal.index.FrustumSearch;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SelectionUnion;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/**
 * The steps of a query, and their working memory. It belongs to one {@link DrawLists}, which is why any number of
 * threads may query one scene. Nothing that the lists show changes until the game's filter has had its say, so a
 * filter that throws leaves the last result whole.
 */
final class SceneQuery {
    private final Selection camera = new Selection();
    private final Passes cascades = new Passes();
    private final Passes faces = new Passes();
    private final SelectionUnion candidates = new SelectionUnion();
    private final SelectionUnion shadowOnly = new SelectionUnion();
    private final LightSearch lightSearch = new LightSearch();
    private final LodChooser lods = new LodChooser();
    private final DrawSorter sorter = new DrawSorter();

    /** By light: a bit for each face. */
    private int[] neededFaces = new int[0];

    void run(SpatialIndex index, ObjectSettings settings, CullingView view, DrawLists out) {
        Clusters clusters = index.clusters();
        findForCamera(index, settings, view);
        findForCascades(index, settings, view);
        findForLights(index, settings, view);
        applyRangesAndLevels(clusters, settings, view);
        CameraFilters.removeOccluded(clusters, view.occlusion(), camera);
        CameraFilters.removeRejected(clusters, view.cameraFilter(), camera);
        writeLists(clusters, view, out);
        rememberLevels(clusters, settings);
        order(clusters, view, out.camera());
    }

    IdList cascade(int index) {
        return cascades.list(index);
    }

    IdList face(int light, int face) {
        return faces.list(ShadowLight.CUBE_FACES * light + face);
    }

    int level(int id) {
        return lods.level(id);
    }

    private void findForCamera(SpatialIndex index, ObjectSettings settings, CullingView view) {
        FrustumSearch.find(index, view.camera().prepared(), camera);
        settings.keepLayers(camera, view.layers());
    }

    private void findForCascades(SpatialIndex index, ObjectSettings settings, CullingView view) {
        cascades.reset(view.cascadeCount());
        for (int i = 0; i < view.cascadeCount(); i++) {
            Selection found = cascades.selection(i);
            FrustumSearch.find(index, view.cascade(i).prepared(), found);
            settings.keepCasters(found);
            settings.keepLayers(found, view.shadowLayers());
        }
    }

    private void findForLights(SpatialIndex index, ObjectSettings settings, CullingView view) {
        faces.reset(ShadowLight.CUBE_FACES * view.lightCount());
        if (neededFaces.length < view.lightCount()) {
            neededFaces = new int[2 * view.lightCount()];
        }
        for (int i = 0; i < view.lightCount(); i++) {
            ShadowLight light = view.light(i);
            neededFaces[i] = LightSearch.neededFaces(light, view.camera());
            if (neededFaces[i] != 0) {
                Selection found = lightSearch.findInRange(index, light);
                settings.keepCasters(found);
                settings.keepLayers(found, view.shadowLayers());
                settings.keepLayers(found, light.layers());
                lightSearch.addToFaces(index.clusters(), light, neededFaces[i], faces, ShadowLight.CUBE_FACES * i);
            }
        }
    }

    /** Judges each object once, however many passes found it. */
    private void applyRangesAndLevels(Clusters clusters, ObjectSettings settings, CullingView view) {
        candidates.reset(clusters);
        lods.reset();
        if (!settings.needEye()) {
            return;
        }
        candidates.add(camera);
        cascades.addTo(candidates);
        faces.addTo(candidates);
        settings.keepInRange(candidates.selection(), view.eye(), view.distanceScale());
        lods.choose(clusters, settings, candidates.selection(), view.eye(), view.distanceScale());
        candidates.restrict(camera);
        cascades.restrictTo(candidates);
        faces.restrictTo(candidates);
    }

    private void writeLists(Clusters clusters, CullingView view, DrawLists out) {
        shadowOnly.reset(clusters);
        cascades.addTo(shadowOnly);
        faces.addTo(shadowOnly);
        shadowOnly.remove(camera);

        out.beginResult(view, neededFaces);
        out.camera().set(clusters, camera);
        out.shadowOnly().set(clusters, shadowOnly.selection());
        cascades.writeLists(clusters);
        faces.writeLists(clusters);
    }

    private void rememberLevels(Clusters clusters, ObjectSettings settings) {
        lods.remember();
        if (settings.needEye()) {
            candidates.remove(camera);
            candidates.remove(shadowOnly.selection());
            lods.forget(clusters, settings, candidates.selection());
        }
    }

    private void order(Clusters clusters, CullingView view, IdList list) {
        if (view.order() == DrawOrder.BY_ID) {
            sorter.sortById(list);
        } else if (view.order() == DrawOrder.NEAR_FIRST) {
            sorter.sortNearFirst(clusters, camera, view.eye(), list);
        }
    }
}
