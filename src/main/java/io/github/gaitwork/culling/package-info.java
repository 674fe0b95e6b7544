/**
 * Decides on the CPU what is drawn: for the camera, for each shadow cascade, and for each face of a point or spot
 * light. {@link io.github.gaitwork.culling.CullingScene} does so for a whole scene, with levels of detail, draw order
 * and occlusion. {@link io.github.gaitwork.culling.Culling} judges one object against a camera and its cascades.
 *
 * <p><b>Threads.</b> Any number of threads may query or search one {@code CullingScene}, render from one {@code
 * OccluderSet} or read one {@code OcclusionBuffer}, as long as none changes it meanwhile. Both {@code update} and
 * {@code cull} change a scene, and {@code render} changes a buffer. {@code DrawLists}, {@code IdList}, {@code
 * SearchResults}, {@code InstanceBatches} and the builder belong to one thread at a time, even for {@code visibility}
 * and {@code lod}, which change their insides. Every other type is immutable and may be shared, though a {@code
 * CullingView} only refers to its camera filter.
 *
 * <p><b>Allocation.</b> A scene, its lists, its search results and its batches allocate only to grow past their
 * largest size so far, and keep that memory. So once they are warm, {@code move}, {@code moveAll}, {@code update},
 * the searches, {@code group}, an {@code OcclusionBuffer}'s {@code render} and a {@code query} with no cascades to fit
 * make no garbage. The tests of a {@code Frustum}, {@code visibleInFrustum} and both {@code classifyVisibility} methods
 * never allocate. Making a value does: a box, a matrix, a frustum, a camera, a light, a view or a cascade. A frame with
 * its camera, its view and four cascades takes under 5 KB.
 *
 * <p><b>The source files</b>, by subject. To follow a frame through them, begin with {@code SceneQuery}.
 *
 * <ul>
 *   <li>Geometry: {@code Vec3}, {@code Quat}, {@code Mat4}, {@code Aabb}, {@code Plane}, {@code Frustum}, {@code
 *       DepthRange} and {@code Containment}.
 *   <li>One object: {@code Culling}, {@code Visibility} and {@code MaterialType}.
 *   <li>The scene: {@code CullingScene}, {@code SceneParts}, {@code SceneOrigin}, {@code ObjectSettings}, {@code
 *       BoxTransform} and {@code SearchResults}.
 *   <li>A query: {@code CullingCamera}, {@code CullingView}, {@code SceneQuery}, {@code CameraRules}, {@code
 *       CameraFilter} and {@code Passes}.
 *   <li>Its result: {@code DrawLists}, {@code IdList}, {@code CullReason} and {@code InstanceBatches}.
 *   <li>Levels of detail and order: {@code Lods}, {@code LodChooser}, {@code DrawOrder}, {@code DrawSorter} and {@code
 *       RadixSort}.
 *   <li>The sun: {@code ShadowCascades}, {@code Cascade}, {@code Sun}, {@code CascadeFitter} and {@code SunSearch}.
 *   <li>Point and spot lights: {@code ShadowLight} and {@code LightSearch}.
 *   <li>Occlusion: {@code Occluder}, {@code OccluderSet} and {@code OcclusionBuffer}.
 *   <li>Argument checks: {@code Arguments}.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.culling;

import org.jspecify.annotations.NullMarked;
