/**
 * Draws occluder triangles into tiles and tests boxes against them, after Hasselgren, Andersson and Akenine-Möller,
 * "Masked Software Occlusion Culling" (2016). The manual's page on occlusion explains the method. Not part of the API.
 */
@NullMarked
package io.github.gaitwork.culling.internal.raster;

import org.jspecify.annotations.NullMarked;
