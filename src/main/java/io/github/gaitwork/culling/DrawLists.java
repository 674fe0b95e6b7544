package io.github.gaitwork.culling;

import java.util.Arrays;

/**
 * The result of {@link CullingScene#cull}. Reuse it from frame to frame: each cull overwrites it, and edits to the scene
 * in between do not change it.
 */
public final class DrawLists {
    private static final Visibility[] BY_MARK = {Visibility.CULLED, Visibility.CAMERA, Visibility.SHADOW_ONLY};

    private final IdList camera = new IdList();
    private final IdList shadowOnly = new IdList();
    private final IdList[] cascades = new IdList[CullingView.MAX_CASCADES];
    private int cascadeCount;

    /** By id. Filled by the first {@link #visibility} after a cull, so a game that never asks pays nothing. */
    private byte[] marks = new byte[0];

    private boolean marked;

    /** Starts with empty lists and no cascade. */
    public DrawLists() {
        for (int i = 0; i < cascades.length; i++) {
            cascades[i] = new IdList();
        }
    }

    /** The objects on screen. */
    public IdList camera() {
        return camera;
    }

    /** The casters that are off screen but in some cascade. */
    public IdList shadowOnly() {
        return shadowOnly;
    }

    /** Every caster in one of the view's cascades, on screen or not. */
    public IdList cascade(int index) {
        return cascades[Arguments.index(index, cascadeCount)];
    }

    /** {@code CULLED} for any valid id that is in no list, whether or not the scene held it. */
    public Visibility visibility(int id) {
        Arguments.id(id);
        if (!marked) {
            mark(camera, 1);
            mark(shadowOnly, 2);
            marked = true;
        }
        return BY_MARK[id < marks.length ? marks[id] : 0];
    }

    void reset(int cascadeCount) {
        if (marked) {
            mark(camera, 0);
            mark(shadowOnly, 0);
            marked = false;
        }
        this.cascadeCount = cascadeCount;
        camera.clear();
        shadowOnly.clear();
        for (int i = 0; i < cascadeCount; i++) {
            cascades[i].clear();
        }
    }

    private void mark(IdList list, int mark) {
        for (int i = 0; i < list.size(); i++) {
            int id = list.get(i);
            if (id >= marks.length) {
                marks = Arrays.copyOf(marks, Arguments.capacityFor(id));
            }
            marks[id] = (byte) mark;
        }
    }
}
