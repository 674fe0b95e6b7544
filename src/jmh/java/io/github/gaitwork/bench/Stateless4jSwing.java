package io.github.gaitwork.bench;

import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;
import io.github.gaitwork.combat.MeleeState;

/** The timed cycle on stateless4j. It has no update of its own, so the timer fires a trigger only when it runs out. */
final class Stateless4jSwing {
    private enum Trigger {
        PRESS,
        TIMER
    }

    int attacks;

    private final StateMachine<MeleeState, Trigger> machine;
    private float timer;

    Stateless4jSwing() {
        StateMachineConfig<MeleeState, Trigger> config = new StateMachineConfig<>();
        config.configure(IDLE).permit(Trigger.PRESS, WINDUP);
        config.configure(WINDUP).onEntry(() -> start(SwingBenchmark.WINDUP)).permit(Trigger.TIMER, ATTACK);
        config.configure(ATTACK)
                .onEntry(() -> {
                    start(SwingBenchmark.ATTACK);
                    attacks++;
                })
                .permit(Trigger.TIMER, COOLDOWN);
        config.configure(COOLDOWN).onEntry(() -> start(SwingBenchmark.COOLDOWN)).permit(Trigger.TIMER, IDLE);
        machine = new StateMachine<>(IDLE, config);
    }

    void press() {
        if (machine.getState() == IDLE) {
            machine.fire(Trigger.PRESS);
        }
    }

    void advance(float seconds) {
        timer -= seconds;
        if (timer <= 0 && machine.getState() != IDLE) {
            machine.fire(Trigger.TIMER);
        }
    }

    boolean hitboxActive() {
        return machine.getState() == ATTACK;
    }

    private void start(int length) {
        timer = length * SwingBenchmark.SECONDS;
    }
}
