package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.FrustumSearch;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SelectionUnion;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.shadow.VisibleSpace;

/**
 * The steps of a query, and their working memory. It belongs to one {@link DrawLists}, which is why any number of
 * threads may query one scene. No list changes until the game's filter has had its say, so a filter that throws leaves
 * the last lists whole.
 */
final class SceneQuery {
    private final Selection camera = new Selection();
    private final Passes cascades = new Passes();
    private final Passes faces = new Passes();
    private final SelectionUnion candidates = new SelectionUnion();
    private final SelectionUnion shadowOnly = new SelectionUnion();
    private final FrustumSearch frustumSearch = new FrustumSearch(1 + CullingView.MAX_CASCADES);
    private final OcclusionBuffer occlusion = new OcclusionBuffer();
    private final VisibleSpace visibleSpace = new VisibleSpace();
    private final CascadeFitter fitter = new CascadeFitter();
    private final SunSearch sunSearch = new SunSearch(fitter, visibleSpace);
    private final LightSearch lightSearch = new LightSearch(visibleSpace);
    private final LodChooser lods = new LodChooser();
    private final CameraFilter filter = new CameraFilter();
    private final CameraRules rules = new CameraRules(lods, filter);
    private final DrawSorter sorter = new DrawSorter();

    void run(SceneParts scene, CullingView view, DrawLists out) {
        SpatialIndex index = scene.index();
        fitter.fitSlices(view, scene.origin());
        renderOccluders(scene, view);
        findInFrusta(scene, view);
        lightSearch.find(scene, view, faces);
        applyRangesAndLevels(index, scene.settings(), view);
        removeUnseenShadows(index, view);
        removeOccluded(index, view);
        removeFiltered(index, view);
        writeLists(scene, view, out);
        rememberLevels(index, scene.settings());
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

    OcclusionBuffer occlusion() {
        return occlusion;
    }

    CameraRules rules() {
        return rules;
    }

    private void renderOccluders(SceneParts scene, CullingView view) {
        filter.forgetAnswers();
        CullingCamera from = view.camera();
        occlusion.clear(from);
        if (from != null && (view.hasOcclusion() || view.hasShadowOcclusion())) {
            rules.render(scene, view, from, occlusion);
        }
        if (from != null && view.hasShadowOcclusion()) {
            visibleSpace.look(from.volume(), occlusion.rendered(), from.width(), from.height());
        }
    }

    private void findInFrusta(SceneParts scene, CullingView view) {
        cascades.clear();
        if (view.seesNothing()) {
            camera.clear();
            for (int i = 0; i < view.sun().count(); i++) {
                cascades.addEmpty();
            }
            return;
        }
        frustumSearch.reset();
        frustumSearch.add(view.frustum().prepared(), camera);
        if (view.hasShadowOcclusion()) {
            sunSearch.searchEachMap(scene.index(), view);
        } else {
            sunSearch.joinSearch(view, frustumSearch);
        }
        frustumSearch.run(scene.index(), hidesObjects(view) ? occlusion.hidden() : null);
        scene.settings().keepLayers(camera, view.layers());
        sunSearch.addFound(scene.settings(), view, cascades);
    }

    /** Judges each object once, however many passes found it. */
    private void applyRangesAndLevels(SpatialIndex index, ObjectSettings settings, CullingView view) {
        lods.reset();
        if (!settings.needEye()) {
            return;
        }
        candidates.reset(index);
        settings.addWithDistanceRules(camera, candidates);
        settings.addWithDistanceRules(cascades.casters(), candidates);
        settings.addWithDistanceRules(faces.casters(), candidates);
        settings.keepInRange(candidates.selection(), view);
        lods.choose(index, settings, candidates.selection(), view);
        candidates.restrict(camera);
        candidates.restrict(cascades.casters());
        candidates.restrict(faces.casters());
    }

    /** It is the dearest test of an object, so it comes after those that shadows share with the camera. */
    private void removeUnseenShadows(SpatialIndex index, CullingView view) {
        if (view.hasShadowOcclusion()) {
            sunSearch.removeUnseen(index, view, cascades);
            lightSearch.removeUnseen(index, view, faces);
        }
    }

    private void removeOccluded(SpatialIndex index, CullingView view) {
        if (hidesObjects(view)) {
            camera.dropMatching(index, occlusion.hidden());
        }
    }

    /** If the filter throws, the lists keep the last view, which the new buffer does not belong to. */
    private void removeFiltered(SpatialIndex index, CullingView view) {
        boolean answered = false;
        try {
            filter.removeRejected(index, view, camera);
            answered = true;
        } finally {
            if (!answered) {
                occlusion.clear(view.camera());
            }
        }
    }

    /** A buffer that was rendered only for the shadows does not. */
    private boolean hidesObjects(CullingView view) {
        return view.hasOcclusion() && occlusion.rendered() != null;
    }

    private void writeLists(SceneParts scene, CullingView view, DrawLists out) {
        SpatialIndex index = scene.index();
        shadowOnly.reset(index);
        shadowOnly.add(cascades.casters());
        shadowOnly.add(faces.casters());
        shadowOnly.remove(camera);

        out.beginResult(scene.origin(), view, fitter.finish(index, view, cascades), lightSearch.neededFaces());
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
