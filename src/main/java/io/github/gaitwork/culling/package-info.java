/** Decides what is drawn, for the camera and for each shadow cascade. */
@NullMarked
package io.github.gaitwork.culling;

import org.jspecify.annotations.NullMarked;
