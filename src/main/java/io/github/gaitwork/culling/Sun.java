package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.ViewSpace;
import io.github.gaitwork.culling.internal.index.Planes;
import io.github.gaitwork.culling.internal.shadow.CascadeMap;
import io.github.gaitwork.culling.internal.shadow.SunMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A view's sun, in one of three forms: cascades to fit, an engine's own maps, or bare caster volumes. Immutable. */
final class Sun {
    private static final Planes[] NO_VOLUMES = {};
    private static final SunMap[] NO_MAPS = {};

    static final Sun NONE = new Sun(null, NO_VOLUMES, NO_MAPS);

    private final @Nullable Fitting fitting;
    private final Planes[] volumes;
    private final SunMap[] maps;

    /** What a query needs to fit cascades. The light has unit length. */
    record Fitting(CullingCamera camera, Vec3d light, ShadowCascades settings) {}

    private Sun(@Nullable Fitting fitting, Planes[] volumes, SunMap[] maps) {
        this.fitting = fitting;
        this.volumes = volumes;
        this.maps = maps;
    }

    static Sun fitted(CullingCamera camera, Vec3 sunlight, ShadowCascades settings) {
        Vec3d light = Arguments.direction("sunlight", sunlight);
        Objects.requireNonNull(settings, "settings");
        return camera.isEmpty() ? NONE : new Sun(new Fitting(camera, light, settings), NO_VOLUMES, NO_MAPS);
    }

    static Sun ofMaps(CullingCamera camera, Vec3 sunlight, List<Mat4> viewProjections, int mapSize) {
        Vec3d light = Arguments.direction("sunlight", sunlight);
        ShadowCascades.checkMapSize(mapSize);
        Planes[] volumes = volumeArray("the number of viewProjections", viewProjections.size());
        SunMap[] maps = camera.isEmpty() ? NO_MAPS : new SunMap[volumes.length];
        for (int i = 0; i < volumes.length; i++) {
            Mat4 matrix = Objects.requireNonNull(viewProjections.get(i), "viewProjection");
            if (camera.isEmpty()) {
                volumes[i] = Frustum.NOTHING.prepared();
            } else {
                maps[i] = checkedMap(i, matrix, camera.depthRange(), light, mapSize);
                volumes[i] = maps[i].casters();
            }
        }
        return new Sun(null, volumes, maps);
    }

    static Sun ofVolumes(List<Frustum> cascades) {
        Planes[] volumes = volumeArray("the number of cascades", cascades.size());
        for (int i = 0; i < volumes.length; i++) {
            volumes[i] = Objects.requireNonNull(cascades.get(i), "cascade").prepared();
        }
        return new Sun(null, volumes, NO_MAPS);
    }

    /** How many lists of casters it has. */
    int count() {
        return fitting == null ? volumes.length : fitting.settings().count();
    }

    /** Null unless the query is to fit the maps. */
    @Nullable
    Fitting fitting() {
        return fitting;
    }

    /** For a sun that is not fitted. */
    Planes casters(int index) {
        return volumes[index];
    }

    /** For an engine's own maps, under a camera that sees something. */
    SunMap map(int index) {
        return maps[index];
    }

    /** Refuses a filter that would leave under half of a fitted map's width for its slice. */
    void checkRoomFor(float filterTexels) {
        if (fitting != null
                && 4 * CascadeMap.borderTexels(filterTexels)
                        > fitting.settings().mapSize()) {
            int mapSize = fitting.settings().mapSize();
            throw Arguments.refuse(
                    "the shadow filter",
                    filterTexels,
                    "at most " + (mapSize / 4 - 1) + " texels for a mapSize of " + mapSize);
        }
    }

    @Override
    public String toString() {
        if (fitting != null) {
            return Vec3.rounded(fitting.light()) + " with " + fitting.settings();
        }
        return volumes.length == 0 ? "none" : volumes.length + (maps.length > 0 ? " maps" : " volumes");
    }

    private static SunMap checkedMap(int index, Mat4 matrix, DepthRange depth, Vec3d light, int mapSize) {
        SunMap map = new SunMap(matrix.columns(), depth.near, depth.far, mapSize);
        if (!(matrix.isFinite() && ViewSpace.isAffine(matrix.columns()) && map.hasVolume())) {
            throw Arguments.refuse("viewProjections[" + index + "]", matrix, "finite, orthographic and invertible");
        }
        if (!map.depthGrowsAlong(light)) {
            throw Arguments.refuse(
                    "the depth of viewProjections[" + index + "]",
                    "running against the sunlight",
                    "running with it, in the camera's " + depth + "; sunlight is the way that the light travels");
        }
        return map;
    }

    private static Planes[] volumeArray(String name, int count) {
        return new Planes[Arguments.within(name, count, 0, CullingView.MAX_CASCADES)];
    }
}
