package io.github.gaitwork.culling;

/** The depths that a projection gives its near plane and its far plane, in that order. */
public enum DepthRange {
    /** Vulkan, Direct3D and WebGPU. */
    ZERO_TO_ONE(0, 1),
    /** OpenGL, and so libGDX, jMonkeyEngine and JOML by default. */
    MINUS_ONE_TO_ONE(-1, 1),
    /** The usual reversed depth, which a renderer tests with "greater". */
    ONE_TO_ZERO(1, 0),
    /** Reversed depth in OpenGL, without {@code glClipControl}. */
    ONE_TO_MINUS_ONE(1, -1);

    final int near;
    final int far;

    DepthRange(int near, int far) {
        this.near = near;
        this.far = far;
    }

    /** The same interval, the other way round. */
    DepthRange opposite() {
        return switch (this) {
            case ZERO_TO_ONE -> ONE_TO_ZERO;
            case MINUS_ONE_TO_ONE -> ONE_TO_MINUS_ONE;
            case ONE_TO_ZERO -> ZERO_TO_ONE;
            case ONE_TO_MINUS_ONE -> MINUS_ONE_TO_ONE;
        };
    }
}
