package io.github.gaitwork.culling;

/** Why the camera draws an object or does not, from {@link CullingScene#explain}. The first that holds is given. */
public enum CullReason {
    /** It is in the camera's list. */
    DRAWN,
    /** The id was never put, or has been removed. */
    NOT_IN_SCENE,
    /** A min of its box lies above the max. */
    EMPTY_BOX,
    /** It is off the screen, beyond a depth plane or behind the clip plane, or the camera has a size of 0. */
    OUTSIDE_FRUSTUM,
    /** It shares no layer with the view. */
    OTHER_LAYER,
    /** It is nearer or farther than its distance range. */
    OUT_OF_RANGE,
    /** It is too far away, or too small on the screen, for its last level of detail. */
    PAST_LAST_LEVEL,
    /** Its whole box is behind occluders. */
    OCCLUDED,
    /** The view's camera filter rejects it. */
    FILTERED,
    /** The lists are out of date: the object or the origin has changed since the query, or this scene never filled them. */
    EDITED_SINCE
}
