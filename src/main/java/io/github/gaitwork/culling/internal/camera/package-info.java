/**
 * A camera's shape, recovered from its matrices. {@code ViewSpace} undoes the view, {@code Projection} and its {@code
 * CornerRay}s read the projection, and {@code CameraVolume} puts the two together. Not part of the API.
 */
@NullMarked
package io.github.gaitwork.culling.internal.camera;

import org.jspecify.annotations.NullMarked;
