/**
 * Turns what a game draws into a few polygons that lie within it. {@code InnerBoxes} does so for a closed mesh,
 * {@code CoarseGround} for a height map, and {@code VoxelFaces} for a chunk of blocks. The caller checks the arguments.
 * Not part of the API.
 */
@NullMarked
package io.github.gaitwork.culling.internal.solids;

import org.jspecify.annotations.NullMarked;
