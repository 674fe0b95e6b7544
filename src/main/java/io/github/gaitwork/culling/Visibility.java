package io.github.gaitwork.culling;

/** Which passes must draw an object. */
public enum Visibility {
    /** On screen. If it casts a shadow, its cascades draw it as well. */
    CAMERA,
    /** Off screen, but its shadow may fall on screen. */
    SHADOW_ONLY,
    /** Drawn by no pass. */
    CULLED
}
