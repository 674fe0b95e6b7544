package io.github.gaitwork.culling;

/** The order of {@link DrawLists#camera}. {@link InstanceBatches#group} keeps it within each batch. */
public enum DrawOrder {
    /** Costs nothing. The order depends only on the calls made to the scene, but may change from frame to frame. */
    ANY,
    /** By ascending id, so that sprites at one depth do not flicker. */
    BY_ID,
    /**
     * By the distance of the box's centre from the view's eye, then by id. Read it backwards for transparent things. A
     * box with no finite centre, such as a sky's, comes last. Distances within a billionth of each other may tie. Under an
     * orthographic camera it goes by depth instead, and {@link CullingView#withSortAxis} gives an axis for any camera.
     */
    NEAR_FIRST
}
