/** The arithmetic that {@code culling} and its internal packages share. Not part of the API. */
@NullMarked
package io.github.gaitwork.culling.internal;

import org.jspecify.annotations.NullMarked;
