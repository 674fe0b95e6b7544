package io.github.gaitwork.culling;

/** The kinds of surface that culling tells apart. Only the first three can cast a shadow. */
public enum MaterialType {
    /** Lit at run time. */
    PBR,
    /** Lit from a light map. */
    BAKED_LIT,
    /** A water surface, which casts when it is drawn opaque. */
    WATER,
    /** Drawn without lighting. */
    UNLIT,
    /** The sky, culled where its model matrix puts it. */
    SKYBOX,
    /** Scenery that follows the camera: see {@link Culling#cameraLockedModel}. */
    BACKDROP,
    /** Scenery that stays where it was placed. */
    BACKDROP_PLACED,
    /** An editor's ground grid. */
    GRID
}
