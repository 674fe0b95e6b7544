/**
 * Where a scene's boxes are stored, and the tests of volumes against them. It is not part of the API.
 *
 * <p>{@code SpatialIndex} is the front. Each object has a slot in a {@code Block} of 64, and blocks make up a {@code
 * Cluster}, which is a leaf of a {@code ClusterTree} or else a flat list. A search answers with a {@code Selection}: a
 * mask of 64 bits for each block that it reaches.
 */
@NullMarked
package io.github.gaitwork.culling.internal.index;

import org.jspecify.annotations.NullMarked;
