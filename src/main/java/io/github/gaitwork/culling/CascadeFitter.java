package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.shadow.CascadeMap;
import io.github.gaitwork.culling.internal.shadow.CasterSweep;
import io.github.gaitwork.culling.internal.shadow.LightSpace;
import io.github.gaitwork.culling.internal.shadow.NearPlanePull;
import io.github.gaitwork.culling.internal.shadow.SunShadows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fits a view's cascades in two steps. The slices and their caster volumes come before the search, and the matrices after
 * it, since a map's near plane must hold the casters that were found.
 */
final class CascadeFitter {
    private final List<Slice> slices = new ArrayList<>();
    private final NearPlanePull pull = new NearPlanePull();

    /** Null before the first fit. */
    private @Nullable LightSpace lastAxes;

    /** The scene's origin at the last fit. */
    private Vec3d origin = Vec3d.ZERO;

    /** One cascade, between the two steps. */
    private static final class Slice {
        private final CascadeMap map = new CascadeMap();
        private float near;
        private float far;
        private Frustum casters = Frustum.NOTHING;
    }

    /** Does nothing for a view with no cascades to fit. Refuses a map that no float matrix can hold. */
    void fitSlices(CullingView view, SceneOrigin sceneOrigin) {
        Sun.Fitting sun = view.sun().fitting();
        if (sun == null) {
            return;
        }
        followOrigin(sceneOrigin.position());
        LightSpace axes = lastAxes == null ? LightSpace.of(sun.light()) : lastAxes.turnedTo(sun.light());
        lastAxes = axes;
        ShadowCascades settings = sun.settings();
        CameraVolume camera = sun.camera().volume();
        CasterSweep sweep = new CasterSweep(camera, sun.light());
        float start = Floats.round(camera.projection().near());
        double early = 0;
        for (int i = 0; i < settings.count(); i++) {
            Slice slice = slice(i);
            slice.near = Floats.round(start - early);
            slice.far = Floats.round(settings.sliceEnd(camera.projection(), i));
            if (!slice.map.fit(camera, slice.near, slice.far, axes, settings.mapSize(), view.shadowFilter())) {
                throw Arguments.refuse(
                        "the width of the map from depth " + slice.near + " to " + slice.far,
                        "too large or too small",
                        "within a float's range; check the scale of view and projection, and the shadow distance");
            }
            slice.casters =
                    Frustum.ofPacked(sweep.around(slice.near, slice.far, slice.map.margin(view.shadowFilter())));
            early = settings.overlap() * ((double) slice.far - start);
            start = slice.far;
        }
    }

    Frustum casters(int cascade) {
        return slices.get(cascade).casters;
    }

    /** Turns the test of shadows to one slice of a view that has cascades to fit. */
    void select(CullingView view, int cascade, SunShadows shadows) {
        Slice slice = slices.get(cascade);
        Sun.Fitting sun = Objects.requireNonNull(view.sun().fitting());
        shadows.select(sun.camera().volume(), slice.near, slice.far, slice.map, sun.light(), view.shadowFilter());
    }

    /** The passes hold each cascade's final casters. */
    List<Cascade> finish(SpatialIndex index, CullingView view, Passes passes) {
        Sun.Fitting sun = view.sun().fitting();
        if (sun == null) {
            return Collections.emptyList();
        }
        ShadowCascades settings = sun.settings();
        LightSpace axes = Objects.requireNonNull(lastAxes);
        DepthRange depth = sun.camera().depthRange();
        Cascade[] cascades = new Cascade[settings.count()];
        for (int i = 0; i < cascades.length; i++) {
            Slice slice = slices.get(i);
            int depthScale = settings.depthClamp()
                    ? 1
                    : pull.depthScale(index, passes.casters(), passes.start(i), passes.start(i + 1), slice.map, axes);
            cascades[i] = new Cascade(
                    slice.near,
                    slice.far,
                    Floats.round(slice.map.texelSize()),
                    Floats.round(1.0 / settings.mapSize() / depthScale),
                    new Mat4(slice.map.matrix(axes, depth.near, depth.far, depthScale)),
                    slice.casters);
        }
        return Collections.unmodifiableList(Arrays.asList(cascades));
    }

    private void followOrigin(Vec3d now) {
        if (!now.equals(origin)) {
            Vec3d shift = now.minus(origin);
            for (Slice slice : slices) {
                slice.map.shiftOrigin(shift);
            }
            origin = now;
        }
    }

    private Slice slice(int cascade) {
        if (cascade == slices.size()) {
            slices.add(new Slice());
        }
        return slices.get(cascade);
    }
}
