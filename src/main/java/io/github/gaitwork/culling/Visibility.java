package io.github.gaitwork.culling;

/** Which passes must draw an object. */
public enum Visibility {
    /** On screen. If it casts a shadow, its cascades draw it as well. */
    CAMERA,
    /** Not drawn by the camera, because it is off screen or hidden, but its shadow may be seen. */
    SHADOW_ONLY,
    /** Drawn by no pass. */
    CULLED
}
