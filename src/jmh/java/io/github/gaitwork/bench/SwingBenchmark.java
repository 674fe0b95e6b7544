package io.github.gaitwork.bench;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One swing, from the press back to rest. Each library takes the same ticks and is asked after each whether the hitbox
 * is live. Ticks divide the phases and are exact as floats, so the peers' timers neither drift nor skip a phase.
 */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class SwingBenchmark extends Timed {
    // In 1/64 s: close to 100, 50 and 150 ms.
    static final int WINDUP = 6;
    static final int ATTACK = 3;
    static final int COOLDOWN = 9;
    static final float SECONDS = 1f / 64;

    /** 18 is about 60 Hz. 6 is the fewest that land on every phase, where transitions weigh most. */
    @Param({"18", "6"})
    public int ticks;

    private long step;
    private float stepSeconds;
    private MeleeMachine machine;
    private MeleeMachine heard;
    private GdxAiSwing gdxAi;
    private Stateless4jSwing stateless4j;
    private int attacksHeard;

    @Setup
    public void arm() {
        step = (long) (WINDUP + ATTACK + COOLDOWN) / ticks;
        stepSeconds = (float) step * SECONDS;
        Weapon sword = Weapon.of(Move.of("slash", WINDUP, ATTACK, COOLDOWN));
        machine = new MeleeMachine(sword);
        heard = new MeleeMachine(sword);
        heard.addListener(MeleeState.ATTACK, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                attacksHeard++;
            }
        });
        gdxAi = new GdxAiSwing();
        stateless4j = new Stateless4jSwing();
        checkAllDoTheSameWork();
    }

    @Benchmark
    public int gaitwork() {
        return swing(machine);
    }

    /** Counts attacks in a callback, as both peers always do. */
    @Benchmark
    public int gaitworkWithListener() {
        return swing(heard);
    }

    @Benchmark
    public int gdxAi() {
        int live = 0;
        gdxAi.press();
        for (int i = 0; i < ticks; i++) {
            gdxAi.advance(stepSeconds);
            live += gdxAi.hitboxActive() ? 1 : 0;
        }
        return live;
    }

    @Benchmark
    public int stateless4j() {
        int live = 0;
        stateless4j.press();
        for (int i = 0; i < ticks; i++) {
            stateless4j.advance(stepSeconds);
            live += stateless4j.hitboxActive() ? 1 : 0;
        }
        return live;
    }

    private int swing(MeleeMachine fighter) {
        int live = 0;
        fighter.press();
        for (int i = 0; i < ticks; i++) {
            fighter.advance(step);
            live += fighter.hitboxActive() ? 1 : 0;
        }
        return live;
    }

    /** A second swing goes the same way only if the first came back to rest. */
    private void checkAllDoTheSameWork() {
        for (IntSupplier swing :
                List.<IntSupplier>of(this::gaitwork, this::gaitworkWithListener, this::gdxAi, this::stateless4j)) {
            for (int i = 0; i < 2; i++) {
                if (swing.getAsInt() != ATTACK / step) {
                    throw new IllegalStateException("the hitbox was not live for " + ATTACK / step + " ticks");
                }
            }
        }
        if (attacksHeard != 2 || gdxAi.attacks != 2 || stateless4j.attacks != 2) {
            throw new IllegalStateException("two swings did not make two callbacks");
        }
    }
}
