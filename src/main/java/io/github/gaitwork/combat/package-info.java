/**
 * The timing of melee attacks. The game keeps hitbox shapes, health and animation. A {@link
 * io.github.gaitwork.combat.MeleeMachine} tells it when a weapon can hurt, who has been hurt already, and what a button
 * does.
 *
 * <p><b>Time</b> is a {@code long} in one unit of the caller's choice, such as ticks or microseconds. Sums stop at
 * {@link Long#MAX_VALUE}, and a phase, charge or window that ends there is endless.
 *
 * <p><b>Errors.</b> A wrong argument throws {@link IllegalArgumentException} and changes nothing.
 *
 * <p><b>Threads.</b> Moves and weapons are immutable and may be shared. A machine or a builder belongs to one thread at
 * a time, and listeners run on the thread that called the machine.
 *
 * <p><b>Allocation.</b> A machine allocates when a listener is added or removed, when it is first given a gate, when
 * one hit window holds more targets than any before it, when a move that it runs or retunes has more named windows than
 * any before it, when listeners issue more commands at one instant than ever before, to report an error, and in {@code
 * toString}. Nothing else that it does makes garbage. The lists that moves and weapons report cannot be changed, and
 * may be made anew on each call, so keep those that are needed on every tick.
 *
 * <p><b>The source files</b>, by subject. To follow a call through them, begin with {@code Scheduler}.
 *
 * <ul>
 *   <li>The machine as a game sees it: {@code MeleeMachine}, {@code MeleeListener}, {@code MoveGate}, {@code
 *       MeleeState}, {@code MeleeCause}, {@code MeleeRejection} and {@code PressFailure}.
 *   <li>Moves: {@code Move}, {@code MoveWindow}, {@code MoveTimeline} and {@code TimelineWindow}.
 *   <li>Weapons: {@code Weapon}, {@code MoveChain}, {@code MoveGraph} and {@code Fingerprint}.
 *   <li>Changes of speed: {@code Timescale} for {@code scaled}, and {@code Retiming} for {@code retune}.
 *   <li>The logic: {@code Scheduler}, {@code MeleeLogic}, {@code PressLogic}, {@code PressResolver}, {@code
 *       StateChanges} and {@code Transitions}.
 *   <li>Calls into the game: {@code Callbacks} and {@code CommandQueue}.
 *   <li>A machine's state: {@code MeleeParts}, which holds {@code Clock}, {@code MoveTimer}, {@code InputBuffer},
 *       {@code WeaponSlot}, {@code NamedWindows}, and {@code HitTargets} with its {@code IdSet}.
 *   <li>Saving and restoring: {@code Snapshots}, {@code SnapshotFormat} and {@code SnapshotChecks}.
 *   <li>Small helpers: {@code Time}, {@code Name} and {@code Checks}.
 * </ul>
 */
@NullMarked
package io.github.gaitwork.combat;

import org.jspecify.annotations.NullMarked;
