package io.github.gaitwork.culling;

/** A rotation, with the real part last: no rotation is (0, 0, 0, 1). It need not have unit length. */
public record Quat(float x, float y, float z, float w) {}
