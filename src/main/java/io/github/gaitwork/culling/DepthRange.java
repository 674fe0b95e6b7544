package io.github.gaitwork.culling;

/** The depths that a projection maps its two ends to, in either order. A wrong guess misplaces the near plane. */
public enum DepthRange {
    /** Vulkan, Direct3D and WebGPU. */
    ZERO_TO_ONE(0),
    /** OpenGL, and so libGDX, jMonkeyEngine and JOML by default. */
    MINUS_ONE_TO_ONE(-1);

    final int low;

    DepthRange(int low) {
        this.low = low;
    }
}
