package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@link CullingScene#query}. Reuse it from frame to frame: each query overwrites it, and edits to the
 * scene in between do not change it. Give each camera its own, since it remembers the levels of detail for hysteresis,
 * and the grids of the cascades so that their shadows hold still.
 *
 * <p>It belongs to one thread at a time, even for {@link #visibility} and {@link #lod}, which fill a table on first use.
 */
public final class DrawLists {
    private static final byte UNMARKED = 0;
    private static final byte ON_SCREEN = 1;
    private static final byte IN_SHADOW_ONLY = 2;
    private static final Visibility[] BY_MARK = {Visibility.CULLED, Visibility.CAMERA, Visibility.SHADOW_ONLY};

    private final SceneQuery query = new SceneQuery();
    private final IdList camera = new IdList();
    private final IdList shadowOnly = new IdList();
    private List<Cascade> cascades = Collections.emptyList();
    private int cascadeCount;
    private int lightCount;

    /** By light. */
    private int[] faceCounts = new int[0];

    /** By light: a bit for each face. */
    private int[] neededFaces = new int[0];

    /** By id. Filled by the first {@link #visibility} after a query, so a game that never asks pays nothing. */
    private byte[] marks = new byte[0];

    private boolean marked;

    // What the last query was, for explaining its result.
    private @Nullable SceneOrigin lastScene;
    private long lastShifts;
    private @Nullable CullingView lastView;

    /** Starts with empty lists, and no cascade or light. */
    public DrawLists() {}

    /** The objects on screen, in the view's {@link DrawOrder}. */
    public IdList camera() {
        return camera;
    }

    /** The casters that are in the list of some cascade or light, but not in the camera's. */
    public IdList shadowOnly() {
        return shadowOnly;
    }

    /**
     * The cascades that the query fitted for {@link CullingView#withSun}, nearest first, or none. It is immutable, and a
     * later query leaves it as it is.
     */
    public List<Cascade> cascades() {
        return cascades;
    }

    /** How many lists the sun has: one for each cascade, or for each map or volume that the view gave. */
    public int cascadeCount() {
        return cascadeCount;
    }

    /**
     * Every caster in one of the view's cascades, on screen or not, less those that
     * {@linkplain CullingView#withShadowOcclusion shadow occlusion} leaves out.
     */
    public IdList cascade(int index) {
        return query.cascade(Arguments.index("index", index, cascadeCount));
    }

    /**
     * False if the face cannot light anything in the camera's frustum, or with
     * {@linkplain CullingView#withShadowOcclusion shadow occlusion} anything visible there, so that its map need not be
     * drawn. A needed face with an empty list must still be cleared.
     *
     * @param light its index in {@link CullingView#withLights}
     */
    public boolean faceNeeded(int light, int face) {
        checkFace(light, face);
        return (neededFaces[light] >>> face & 1) != 0;
    }

    /** Whether any of the light's faces {@linkplain #faceNeeded is needed}. If none is, leave it out of the shading too. */
    public boolean lightNeeded(int light) {
        return neededFaces[Arguments.index("light", light, lightCount)] != 0;
    }

    /**
     * Every caster that a needed face sees, less those that {@linkplain CullingView#withShadowOcclusion shadow occlusion}
     * leaves out. It is empty for a face that is not needed.
     */
    public IdList light(int light, int face) {
        checkFace(light, face);
        return query.face(light, face);
    }

    /** The level of detail for every pass to draw: 0 for an object without levels, and -1 for one in no list. */
    public int lod(int id) {
        int level = query.level(Arguments.id(id));
        if (level != Lods.NONE) {
            return level;
        }
        return visibility(id) == Visibility.CULLED ? -1 : 0;
    }

    /** {@code CULLED} for any valid id that is in no list, whether or not the scene held it. */
    public Visibility visibility(int id) {
        Arguments.id(id);
        if (!marked) {
            mark(camera, ON_SCREEN);
            mark(shadowOnly, IN_SHADOW_ONLY);
            marked = true;
        }
        return BY_MARK[id < marks.length ? marks[id] : UNMARKED];
    }

    /**
     * The buffer that the last query rendered its occluders into, for {@code hides} and for a debug picture. It hides
     * nothing if the query rendered none, or if its camera filter threw.
     */
    public OcclusionBuffer occlusion() {
        return query.occlusion();
    }

    /** The frame's counts. */
    @Override
    public String toString() {
        int[] cascadeDraws = new int[cascadeCount];
        for (int i = 0; i < cascadeCount; i++) {
            cascadeDraws[i] = cascade(i).size();
        }
        int faces = 0;
        int faceDraws = 0;
        for (int light = 0; light < lightCount; light++) {
            faces += Integer.bitCount(neededFaces[light]);
            for (int face = 0; face < faceCounts[light]; face++) {
                faceDraws += light(light, face).size();
            }
        }
        return "DrawLists[camera=" + camera.size() + ", shadowOnly=" + shadowOnly.size() + ", cascades="
                + Arrays.toString(cascadeDraws) + ", lights=" + lightCount + ", neededFaces=" + faces + ", faceDraws="
                + faceDraws + "]";
    }

    /** Null unless this scene was the last to fill the lists. */
    @Nullable
    CullingView lastView(SceneOrigin scene) {
        return scene.equals(lastScene) ? lastView : null;
    }

    /** Whether the origin of the scene that last filled the lists has been shifted since. */
    boolean isShiftedSince(SceneOrigin scene) {
        return scene.shifts() != lastShifts;
    }

    SceneQuery query() {
        return query;
    }

    /** Call it before the lists are overwritten. */
    void beginResult(SceneOrigin scene, CullingView view, List<Cascade> cascades, int[] neededFaces) {
        if (marked) {
            mark(camera, UNMARKED);
            mark(shadowOnly, UNMARKED);
            marked = false;
        }
        lastScene = scene;
        lastShifts = scene.shifts();
        lastView = view;
        this.cascades = cascades;
        cascadeCount = view.sun().count();
        lightCount = view.lightCount();
        if (faceCounts.length < lightCount) {
            faceCounts = new int[2 * lightCount];
            this.neededFaces = new int[faceCounts.length];
        }
        for (int light = 0; light < lightCount; light++) {
            faceCounts[light] = view.light(light).faces();
            this.neededFaces[light] = neededFaces[light];
        }
    }

    private void checkFace(int light, int face) {
        Arguments.index("light", light, lightCount);
        Arguments.within("face", face, 0, faceCounts[light] - 1);
    }

    private void mark(IdList list, byte mark) {
        for (int i = 0; i < list.size(); i++) {
            int id = list.get(i);
            if (id >= marks.length) {
                marks = Arrays.copyOf(marks, SpatialIndex.capacityFor(id));
            }
            marks[id] = mark;
        }
    }
}
