/** The timing of melee attacks. */
@NullMarked
package io.github.gaitwork.combat;

import org.jspecify.annotations.NullMarked;
