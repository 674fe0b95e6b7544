package io.github.gaitwork.culling;

/** Where a box lies against a {@link Frustum}. */
public enum Containment {
    /** Empty, or wholly behind one plane. */
    OUTSIDE,
    /** Across at least one plane. A large box beside a corner of the frustum may be this while touching nothing. */
    PARTIAL,
    /** On or in front of every plane. */
    INSIDE
}
