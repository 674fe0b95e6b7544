/** State logic for a kinematic character. */
@NullMarked
package io.github.gaitwork.locomotion;

import org.jspecify.annotations.NullMarked;
