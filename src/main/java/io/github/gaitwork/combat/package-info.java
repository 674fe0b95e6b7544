/**
 * The timing of melee attacks. The game keeps hitbox shapes, health and animation. A {@link
 * io.github.gaitwork.combat.MeleeMachine} tells it when a weapon can hurt, who has been hurt already, and what a button
 * does.
 *
 * <p><b>Time</b> is a {@code long} in one unit of the caller's choice, such as ticks or microseconds. Sums stop at
 * {@link Long#MAX_VALUE}.
 *
 * <p><b>Threads.</b> Moves and weapons are immutable and may be shared. A machine or a builder belongs to one thread at
 * a time, and listeners run on the thread that called the machine.
 *
 * <p><b>Allocation.</b> A machine allocates when a listener is added or removed, when it is first given a gate, when
 * one hit window holds more targets than any before it, when a move that it runs or retunes has more named windows than
 * any before it, when listeners issue more commands at one instant than ever before, to report an error, and in {@code
 * toString}. Nothing else that it does makes garbage. The lists that moves and weapons report may be made anew on each
 * call.
 */
@NullMarked
package io.github.gaitwork.combat;

import org.jspecify.annotations.NullMarked;
