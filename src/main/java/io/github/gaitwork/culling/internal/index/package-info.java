/**
 * Where a scene's boxes are stored, and the tests of volumes against them. It is not part of the API.
 *
 * <p>{@code SpatialIndex} is the front. Each object has a proxy, which holds its box, and a slot in a cluster of up to
 * 64. A cluster is either a leaf of the {@code ClusterTree} or part of a {@code FlatList}. A search answers with a mask
 * of 64 bits for each cluster that it reaches.
 */
@NullMarked
package io.github.gaitwork.culling.internal.index;

import org.jspecify.annotations.NullMarked;
