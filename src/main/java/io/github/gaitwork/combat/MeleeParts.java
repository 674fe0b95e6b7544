package io.github.gaitwork.combat;

/**
 * What one machine is made of. Each part keeps its fields private and knows no other part.
 *
 * <p>The classes that work on several parts, {@link MeleeLogic} for one, are static and take this. A crowd's tick is
 * bound by memory, and objects that only wire parts together would make a machine nearly twice as large.
 */
final class MeleeParts {
    final Clock clock = new Clock();
    final MoveTimer timer;
    final InputBuffer buffer = new InputBuffer();
    final HitTargets targets = new HitTargets();
    final WeaponSlot weapons;
    final NamedWindows windows = new NamedWindows();

    private Callbacks callbacks = Callbacks.NOBODY;
    private boolean inCall;

    MeleeParts(Weapon weapon) {
        timer = new MoveTimer(weapon.firstOpener());
        weapons = new WeaponSlot(weapon);
    }

    boolean ready() {
        return timer.state() == MeleeState.IDLE && !clock.blocksPresses();
    }

    /** Whether the last move's combo can still go on. */
    boolean comboWaits() {
        return timer.comboWaitsAfter(0, weapons.inHand());
    }

    Callbacks callbacks() {
        return callbacks;
    }

    /** The callbacks for a caller that will change them, which the shared {@link Callbacks#NOBODY} must never be. */
    @SuppressWarnings("ReferenceEquality") // NOBODY is one particular object.
    Callbacks ownCallbacks(MeleeMachine machine) {
        if (callbacks == Callbacks.NOBODY) {
            callbacks = new Callbacks(machine);
        }
        return callbacks;
    }

    /** Stays true after a call only if an error, such as a stack overflow, broke it off outside the game's code. */
    boolean inCall() {
        return inCall;
    }

    void setInCall(boolean running) {
        inCall = running;
    }
}
