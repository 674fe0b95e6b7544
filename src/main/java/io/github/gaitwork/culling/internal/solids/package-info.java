/**
 * Turns what a game draws into a few polygons that lie within it. The caller checks the arguments. Not part of the API.
 *
 * <ul>
 *   <li>A closed mesh: {@code InnerBoxes} is the front, and uses {@code EdgeBalance}, {@code Grid}, {@code
 *       SurfaceCells}, {@code WindingNumbers} and {@code BoxCover} in that order.
 *   <li>A height map: {@code CoarseGround} and {@code CornerHeights}.
 *   <li>A chunk of blocks: {@code VoxelFaces}.
 *   <li>The results: {@code Rectangles} and {@code Triangles}.
 *   <li>A small helper: {@code Bits}.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.culling.internal.solids;

import org.jspecify.annotations.NullMarked;
