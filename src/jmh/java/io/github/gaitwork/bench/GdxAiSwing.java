package io.github.gaitwork.bench;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.fsm.StateMachine;
import com.badlogic.gdx.ai.msg.Telegram;

/** The timed cycle as gdx-ai's users write one: an enum of states, and a float timer in the owner. */
final class GdxAiSwing {
    int attacks;

    private final StateMachine<GdxAiSwing, Phase> machine = new DefaultStateMachine<>(this, Phase.IDLE);
    private float timer;

    void press() {
        if (machine.isInState(Phase.IDLE)) {
            machine.changeState(Phase.WINDUP);
        }
    }

    void advance(float seconds) {
        timer -= seconds;
        machine.update();
    }

    boolean hitboxActive() {
        return machine.isInState(Phase.ATTACK);
    }

    private void whenTimerEnds(Phase next) {
        if (timer <= 0) {
            machine.changeState(next);
        }
    }

    private enum Phase implements State<GdxAiSwing> {
        IDLE,
        WINDUP {
            @Override
            public void enter(GdxAiSwing owner) {
                owner.timer = SwingBenchmark.WINDUP * SwingBenchmark.SECONDS;
            }

            @Override
            public void update(GdxAiSwing owner) {
                owner.whenTimerEnds(ATTACK);
            }
        },
        ATTACK {
            @Override
            public void enter(GdxAiSwing owner) {
                owner.timer = SwingBenchmark.ATTACK * SwingBenchmark.SECONDS;
                owner.attacks++;
            }

            @Override
            public void update(GdxAiSwing owner) {
                owner.whenTimerEnds(COOLDOWN);
            }
        },
        COOLDOWN {
            @Override
            public void enter(GdxAiSwing owner) {
                owner.timer = SwingBenchmark.COOLDOWN * SwingBenchmark.SECONDS;
            }

            @Override
            public void update(GdxAiSwing owner) {
                owner.whenTimerEnds(IDLE);
            }
        };

        @Override
        public void enter(GdxAiSwing owner) {}

        @Override
        public void update(GdxAiSwing owner) {}

        @Override
        public void exit(GdxAiSwing owner) {}

        @Override
        public boolean onMessage(GdxAiSwing owner, Telegram telegram) {
            return false;
        }
    }
}
