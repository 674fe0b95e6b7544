/**
 * Decides on the CPU what is drawn: for the camera, for each shadow cascade, and for each face of a point or spot
 * light. {@link io.github.gaitwork.culling.CullingScene} does so for a whole scene, with levels of detail, draw order
 * and occlusion. {@link io.github.gaitwork.culling.Culling} judges one object against a camera and its cascades.
 *
 * <p><b>Threads.</b> Any number of threads may {@code query} one {@code CullingScene}, render from one {@code
 * OccluderSet} or read one {@code OcclusionBuffer}, as long as none changes it meanwhile. Both {@code update} and
 * {@code cull} change a scene, and {@code render} changes a buffer. {@code DrawLists}, {@code IdList}, {@code
 * InstanceBatches} and the builder belong to one thread at a time, even for {@code visibility} and {@code lod}, which
 * change their insides. Every other type is immutable and may be shared, though a {@code CullingView} only refers to
 * its camera filter and its occlusion buffer.
 *
 * <p><b>Allocation.</b> A scene, its lists and its batches allocate only to grow past their largest size so far, and
 * keep that memory. So once they are warm, {@code move}, {@code update}, {@code query} and {@code group} make no
 * garbage, whatever the view holds. The tests of a {@code Frustum}, {@code visibleInFrustum} and both {@code
 * classifyVisibility} methods never allocate. Making a value does: a box, a matrix, a frustum, a light or a view. A
 * view with four fitted cascades takes at most 5 KB. Rendering an {@code OcclusionBuffer} allocates a little for the
 * camera, and nothing for each occluder.
 */
@NullMarked
package io.github.gaitwork.culling;

import org.jspecify.annotations.NullMarked;
