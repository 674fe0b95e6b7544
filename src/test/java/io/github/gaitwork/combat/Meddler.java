package io.github.gaitwork.combat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;

/**
 * A listener that issues commands, tries hits and perhaps throws. What it does at an event depends only on its seed and
 * the events so far, so two machines that should agree are meddled with alike.
 */
final class Meddler implements MeleeListener {
    static final class Tantrum extends RuntimeException {
        Tantrum() {
            super(null, null, false, false);
        }
    }

    boolean inUpdates = true;
    boolean inDrops;
    boolean retunes = true;
    boolean throwing;
    BiConsumer<MeleeMachine, Long> hitter = MeleeMachine::tryHit;
    BiConsumer<MeleeMachine, Integer> presser = MeleeMachine::press;

    private final Random random;
    private final List<Weapon> weapons;

    /** Left for this call. Without a limit, a huge advance need never end. */
    private int budget;

    Meddler(long seed, List<Weapon> weapons) {
        this.random = new Random(seed);
        this.weapons = weapons;
    }

    void refill() {
        budget = 12;
    }

    @Override
    public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        meddle(m);
    }

    @Override
    public void onUpdate(MeleeMachine m, long from, long to) {
        if (inUpdates) {
            hitter.accept(m, (long) random.nextInt(3));
            if (m.hitboxActive() && random.nextBoolean()) {
                m.freeze(random.nextInt(8));
            }
            meddle(m);
        }
    }

    @Override
    public void onExit(MeleeMachine m, MeleeState next, MeleeCause cause) {
        meddle(m);
    }

    @Override
    public void onRejected(MeleeMachine m, MeleeState requested, MeleeRejection why) {
        meddle(m);
    }

    @Override
    public void onWindow(MeleeMachine m, String name, boolean open) {
        meddle(m);
    }

    @Override
    public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
        if (inDrops) {
            meddle(m);
        }
    }

    private void meddle(MeleeMachine m) {
        while (budget > 0 && random.nextInt(3) == 0) {
            budget--;
            Scenario.Action action = Scenario.action(random, false);
            if (action.verb() == Scenario.Verb.HIT) {
                hitter.accept(m, action.amount());
            } else if (action.verb() == Scenario.Verb.PRESS) {
                presser.accept(m, (int) action.amount());
            } else if (mayIssue(action.verb())) {
                action.applyTo(m, weapons);
            }
        }
        if (random.nextInt(8) == 0 && throwing) {
            throw new Tantrum();
        }
    }

    private boolean mayIssue(Scenario.Verb verb) {
        return verb != Scenario.Verb.ADVANCE && verb != Scenario.Verb.GATE && (retunes || verb != Scenario.Verb.RETUNE);
    }
}
