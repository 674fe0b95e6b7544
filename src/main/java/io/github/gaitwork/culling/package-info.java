/**
 * Decides on the CPU what is drawn, for the camera and for each shadow cascade. {@link
 * io.github.gaitwork.culling.Culling} judges one object, and {@link io.github.gaitwork.culling.CullingScene} gives the
 * same answers for a whole scene.
 *
 * <p><b>Threads.</b> {@code CullingScene}, {@code DrawLists}, {@code IdList}, {@code InstanceBatches} and the builder
 * belong to one thread at a time, even for {@code cull} and {@code visibility}, which change their insides. Every other
 * type is immutable and may be shared.
 *
 * <p><b>Allocation.</b> A scene, its lists and its batches allocate only to grow past their largest size so far, and
 * keep that memory. The tests of a {@code Frustum} and {@code classifyVisibilityWorld} never allocate. Making a value
 * does: a matrix, a frustum, a view, fitted cascades, or the transformed box inside {@code classifyVisibility} and
 * {@code visibleInFrustum}.
 */
@NullMarked
package io.github.gaitwork.culling;

import org.jspecify.annotations.NullMarked;
