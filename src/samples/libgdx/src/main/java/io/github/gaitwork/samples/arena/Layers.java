package io.github.gaitwork.samples.arena;

/** The bits by which a search, a lamp or a view picks its props out of the one scene. */
final class Layers {
    /** Layer 0, which every prop starts on. */
    static final int SCENERY = 1;

    /** A lamp's own parts. They cast the sun's shadows, but would smother the light that they hold. */
    static final int FITTINGS = 1 << 1;

    /** What stops a blade. A ray sees only boxes, so these props must nearly fill theirs. */
    static final int WALLS = 1 << 2;

    /** The torso of each thing that a blade can hit. */
    static final int TARGETS = 1 << 3;

    /** The player and the ground, which stay in sight while culling is frozen. */
    static final int LANDMARKS = 1 << 4;

    private Layers() {}
}
