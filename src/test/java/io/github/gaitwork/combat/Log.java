package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes down what a machine tells it. */
final class Log implements MeleeListener {
    /** Such as "100 ATTACK slash TIMER": the clock, and the state, move and cause of each enter. */
    final List<String> entries = new ArrayList<>();

    /** Such as "ATTACK 0-50". */
    final List<String> slices = new ArrayList<>();

    /** Exits, enters and rejections, in order. */
    final List<String> events = new ArrayList<>();

    /** Such as "2 open parry". They are among the events too, without the clock. */
    final List<String> windows = new ArrayList<>();

    /** Such as "1 BUSY": the button and the reason of each dropped press. */
    final List<String> dropped = new ArrayList<>();

    static Log of(MeleeMachine machine) {
        Log log = new Log();
        machine.addListener(log);
        return log;
    }

    @Override
    public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        entries.add(m.clock() + " " + m.state() + " " + m.move().name() + " " + cause);
        events.add("enter " + m.state() + " from " + previous + " " + cause
                + (information.isEmpty() ? "" : " " + information));
    }

    @Override
    public void onUpdate(MeleeMachine m, long from, long to) {
        slices.add(m.state() + " " + from + "-" + to);
    }

    @Override
    public void onExit(MeleeMachine m, MeleeState next, MeleeCause cause) {
        events.add("exit " + m.state() + " to " + next + " " + cause);
    }

    @Override
    public void onRejected(MeleeMachine m, MeleeState requested, MeleeRejection why) {
        events.add("reject " + requested + " in " + m.state() + " " + why);
    }

    @Override
    public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
        dropped.add(button + " " + why);
    }

    @Override
    public void onWindow(MeleeMachine m, String name, boolean open) {
        String event = (open ? "open " : "close ") + name;
        windows.add(m.clock() + " " + event);
        events.add(event);
    }
}
