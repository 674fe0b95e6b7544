/**
 * State logic for a kinematic character. The game collides and moves, reports what it sensed, and looks up its own
 * movement parameters by the {@link CharacterState} that comes back. {@link Locomotion#transition} decides from one
 * tick alone; {@link LocomotionMachine} adds the memory that forgives a late or early jump.
 *
 * <p><b>Threads.</b> {@link CharacterStateContext} and {@link LocomotionRules} are immutable and can be shared. A
 * machine, a {@link Sensors} or a builder belongs to one thread at a time.
 *
 * <p><b>Allocation.</b> {@code transition} and the methods of a machine and of {@code Sensors} allocate only to throw,
 * for {@code toString}, or to restore a snapshot with other rules or of an older format. Each {@code with} method of a
 * context makes a new one.
 */
@NullMarked
package io.github.gaitwork.locomotion;

import org.jspecify.annotations.NullMarked;
