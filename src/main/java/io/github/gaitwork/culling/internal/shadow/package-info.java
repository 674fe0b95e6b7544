/**
 * Fits the sun's maps, and tells whether a shadow meets the space that a camera sees. Not part of the API.
 *
 * <ul>
 *   <li>The sun's maps: {@code LightSpace}, {@code CascadeMap}, {@code CasterSweep} and {@code NearPlanePull}, or
 *       {@code SunMap} for one that the engine has fitted.
 *   <li>A lamp's maps: {@code LightFace}.
 *   <li>Shadow occlusion: {@code VisibleSpace} is the test, with its {@code LowerBounds} and {@code DepthPyramid}.
 *       {@code SunShadows} and {@code LampShadows} give it the planes of each shadow.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.culling.internal.shadow;

import org.jspecify.annotations.NullMarked;
