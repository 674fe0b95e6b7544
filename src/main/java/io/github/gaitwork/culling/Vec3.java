package io.github.gaitwork.culling;

/** A point or a direction. */
public record Vec3(float x, float y, float z) {}
