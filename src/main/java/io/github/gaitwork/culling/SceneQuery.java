package io.github.gaitwork.culling;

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
    private final FrustumSearch frustumSearch = new FrustumSearch(1 + CullingView.MAX_CASCADES);
    private final LightSearch lightSearch = new LightSearch();
    private final CascadeOcclusion cascadeOcclusion = new CascadeOcclusion();
    private final LodChooser lods = new LodChooser();
    private final DrawSorter sorter = new DrawSorter();

    /** By light: a bit for each face. */
    private int[] neededFaces = new int[0];

    void run(SpatialIndex index, ObjectSettings settings, CullingView view, DrawLists out) {
        findInFrusta(index, settings, view);
        findForLights(index, settings, view);
        applyRangesAndLevels(index, settings, view);
        CameraFilters.removeOccluded(index, view.occlusion(), camera);
        CameraFilters.removeRejected(index, view.cameraFilter(), camera);
        writeLists(index, view, out);
        rememberLevels(index, settings);
        order(index, view, out.camera());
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

    private void findInFrusta(SpatialIndex index, ObjectSettings settings, CullingView view) {
        cascades.reset(view.cascadeCount());
        frustumSearch.reset();
        frustumSearch.add(view.camera().prepared(), camera);
        OcclusionBuffer shadowOcclusion = view.shadowOcclusion();
        if (shadowOcclusion != null && view.hasFittedCascades()) {
            cascadeOcclusion.find(index, view, shadowOcclusion, cascades);
        } else {
            for (int i = 0; i < view.cascadeCount(); i++) {
                frustumSearch.add(view.cascade(i).prepared(), cascades.selection(i));
            }
        }
        OcclusionBuffer occlusion = view.occlusion();
        frustumSearch.run(index, occlusion == null ? null : occlusion.hidden());
        settings.keepLayers(camera, view.layers());
        for (int i = 0; i < view.cascadeCount(); i++) {
            keepCasters(settings, view, cascades.selection(i));
        }
    }

    private static void keepCasters(ObjectSettings settings, CullingView view, Selection found) {
        settings.keepCasters(found);
        settings.keepLayers(found, view.shadowLayers());
    }

    private void findForLights(SpatialIndex index, ObjectSettings settings, CullingView view) {
        faces.reset(ShadowLight.CUBE_FACES * view.lightCount());
        if (neededFaces.length < view.lightCount()) {
            neededFaces = new int[2 * view.lightCount()];
        }
        OcclusionBuffer buffer = view.shadowOcclusion();
        for (int i = 0; i < view.lightCount(); i++) {
            ShadowLight light = view.light(i);
            int inFrustum = LightSearch.neededFaces(light, view.camera());
            neededFaces[i] = buffer == null ? inFrustum : LightOcclusion.visibleFaces(light, inFrustum, buffer);
            if (neededFaces[i] != 0) {
                Selection found = lightSearch.findInRange(index, light);
                keepCasters(settings, view, found);
                settings.keepLayers(found, light.layers());
                lightSearch.addToFaces(index, light, neededFaces[i], faces, ShadowLight.CUBE_FACES * i);
            }
        }
    }

    /** Judges each object once, however many passes found it. */
    private void applyRangesAndLevels(SpatialIndex index, ObjectSettings settings, CullingView view) {
        lods.reset();
        if (!settings.needEye()) {
            return;
        }
        candidates.reset(index);
        settings.addWithDistanceRules(camera, candidates);
        cascades.addWithDistanceRules(settings, candidates);
        faces.addWithDistanceRules(settings, candidates);
        settings.keepInRange(candidates.selection(), view.eye(), view.distanceScale());
        lods.choose(index, settings, candidates.selection(), view.eye(), view.distanceScale());
        candidates.restrict(camera);
        cascades.restrictTo(candidates);
        faces.restrictTo(candidates);
    }

    private void writeLists(SpatialIndex index, CullingView view, DrawLists out) {
        shadowOnly.reset(index);
        cascades.addTo(shadowOnly);
        faces.addTo(shadowOnly);
        shadowOnly.remove(camera);

        out.beginResult(view, neededFaces);
        out.camera().set(index, camera);
        out.shadowOnly().set(index, shadowOnly.selection());
        cascades.writeLists(index);
        faces.writeLists(index);
    }

    /** Only a listed object has a level, so one that the camera's filters hid and no shadow needs loses its own. */
    private void rememberLevels(SpatialIndex index, ObjectSettings settings) {
        lods.remember();
        if (settings.needEye()) {
            candidates.remove(camera);
            candidates.remove(shadowOnly.selection());
            lods.forget(index, candidates.selection());
        }
    }

    private void order(SpatialIndex index, CullingView view, IdList list) {
        if (view.order() == DrawOrder.BY_ID) {
            sorter.sortById(list);
        } else if (view.order() == DrawOrder.NEAR_FIRST) {
            sorter.sortNearFirst(index, camera, view, list);
        }
    }
}
