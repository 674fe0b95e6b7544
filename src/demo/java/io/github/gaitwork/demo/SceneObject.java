package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;

/**
 * One mesh instance of a scene.
 *
 * @param bounds in world space, with Y up
 * @param mesh from 0 up; objects that share it can share an instanced draw
 */
public record SceneObject(Aabb bounds, boolean castsShadow, int mesh) {}
