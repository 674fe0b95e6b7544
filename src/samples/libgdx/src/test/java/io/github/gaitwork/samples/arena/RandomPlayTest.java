package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.IntSet;
import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded players who mash, hold and pause, in the knight's reach and by the door. */
class RandomPlayTest {
    private static final int[] KEYS = {
        Keys.J, Keys.K, Keys.L, Keys.SHIFT_LEFT, Keys.SPACE, Keys.E, Keys.C, Keys.W, Keys.A, Keys.S, Keys.D
    };

    /** The chance that a key changes on a tick, for a player who mashes, one who holds and one who pauses. */
    private static final float[] STYLES = {0.25f, 0.02f, 0};

    /** The input buffer and the parry's window, which both stand still in hit-stop. */
    private static final int FRESH_TICKS = 15 + 8;

    private final Arena arena = new Arena();
    private final Pilot pilot = new Pilot(arena);
    private final Fighter player = arena.player.fighter;
    private final IntSet held = new IntSet();
    private int ticksSinceGuardPress = FRESH_TICKS + 1;
    private int parryTicks;
    private int stunTicks;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void theDesignersRulesHold(long seed) {
        Random random = new Random(seed);
        player.melee.addListener(MeleeState.WINDUP, new MeleeListener() {
            @Override
            public void onEnter(
                    MeleeMachine melee, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                assertThat(melee.stunLeft()).as("a move out of a stun").isZero();
            }
        });
        for (int bout = 0; bout < 30; bout++) {
            player.feet().set(0, 0, Keep.FRONT + 1);
            for (int spell = 0; spell < 6; spell++) {
                float chance = STYLES[random.nextInt(STYLES.length)];
                for (int tick = random.nextInt(120); tick > 0; tick--) {
                    changeKeys(random, chance);
                    tickAndCheck();
                }
            }
            letGoAndRest();
        }
        assertThat(parryTicks).isGreaterThan(50);
        assertThat(stunTicks).isGreaterThan(50);
    }

    private void changeKeys(Random random, float chance) {
        for (int key : KEYS) {
            if (random.nextFloat() >= chance) {
                continue;
            }
            if (held.remove(key)) {
                pilot.up(key);
            } else {
                held.add(key);
                pilot.down(key);
                ticksSinceGuardPress = key == Keys.L ? 0 : ticksSinceGuardPress;
            }
        }
    }

    private void tickAndCheck() {
        boolean stunned = player.stunned();
        float facing = player.body.facingDegrees;
        float rise = player.body.velocity.y;
        ticksSinceGuardPress += player.frozen() ? 0 : 1;
        pilot.idle(1);
        if (player.melee.inWindow(Moves.PARRIES)) {
            parryTicks++;
            assertThat(ticksSinceGuardPress).as("a parry needs a fresh press").isLessThanOrEqualTo(FRESH_TICKS);
        }
        if (stunned && arena.player.locomotion.state() != CharacterState.SWIMMING) {
            stunTicks++;
            assertThat(player.body.facingDegrees).as("no turn in a stun").isEqualTo(facing);
            assertThat(player.body.velocity.y).as("no jump in a stun").isLessThanOrEqualTo(Math.max(0, rise));
        }
        assertThat(player.stamina.left).isBetween(0f, Stamina.FULL);
        assertThat(player.body.fits(1)).as("inside a wall at %s", player.feet()).isTrue();
    }

    /** Nobody is stuck for good. */
    private void letGoAndRest() {
        held.clear();
        Arrays.stream(KEYS).forEach(pilot::up);
        player.feet().set(0, 0, 8);
        pilot.until(() -> player.melee.ready() && player.melee.waitingButton() < 0 && player.body.grounded);
    }
}
