/**
 * Where a scene's boxes are stored, and the tests of volumes against them. It is not part of the API.
 *
 * <p>{@code SpatialIndex} is the front. Each object has a slot in a {@code Block} of 64, and blocks make up a {@code
 * Cluster}, which is a leaf of a {@code ClusterTree} or else a flat list. A search answers with a {@code Selection}: a
 * mask of 64 bits for each block that it reaches.
 *
 * <ul>
 *   <li><b>Boxes:</b> {@code Boxes}, {@code BoxArray} and {@code BoxPredicate}.
 *   <li><b>Storing objects:</b> {@code ObjectStore}, {@code Block} and {@code Cluster}.
 *   <li><b>Moving them:</b> {@code Proxies} and {@code InstanceMover}.
 *   <li><b>The trees:</b> {@code ClusterTree}, {@code TreeNodes} and {@code MortonKey}.
 *   <li><b>Searching by planes:</b> {@code FrustumSearch}, {@code Planes}, {@code CullPlane} and {@code BoxBatch}.
 *   <li><b>Searching by a shape:</b> {@code ShapeSearch}, {@code BoxSearch}, {@code SphereSearch}, {@code RaySearch}
 *       and {@code RayBatch}.
 *   <li><b>Results:</b> {@code Selection} and {@code SelectionUnion}.
 *   <li><b>Checking the invariants:</b> {@code IndexValidator}.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.culling.internal.index;

import org.jspecify.annotations.NullMarked;
