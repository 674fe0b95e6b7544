/**
 * Draws occluder triangles into tiles and tests boxes against them, after Hasselgren, Andersson and Akenine-Möller,
 * "Masked Software Occlusion Culling" (2016). The manual's page on occlusion explains the method. Not part of the API.
 *
 * <p>{@code Rasteriser} is the front. The other files, in the order in which a triangle meets them:
 *
 * <ul>
 *   <li>Preparing a mesh: {@code Adjacency}, {@code TriangleMerger}, {@code Polygons}, {@code MeshBuilder}, {@code
 *       Quads} and {@code Mesh}.
 *   <li>Placing it in the world: {@code PlacedOccluder}, {@code OccluderTree} and {@code Node}.
 *   <li>Choosing what to draw: {@code OccluderWalk}, {@code NodeQueue}, {@code Owners} and {@code NearPlane}.
 *   <li>Knowing where the ground is: {@code HeightMap}, {@code Side}, {@code TerrainTile}, {@code TerrainTree}, {@code
 *       SharedEdge} and {@code Seams}.
 *   <li>Choosing the height maps that are safe: {@code TerrainGuard}, {@code ViewFrustum} and {@code ConvexPolygon}.
 *   <li>Taking a polygon to the screen: {@code ScreenTransform}, {@code PolygonSetup}, {@code Clipper} and {@code
 *       ScreenPolygon}. {@code InverseTransform} is the way back.
 *   <li>Drawing it: {@code PolygonFiller}, {@code Tiles} and {@code DeferredLayers}.
 *   <li>Testing a box against the result: {@code BoxQuery}.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.culling.internal.raster;

import org.jspecify.annotations.NullMarked;
