package io.github.gaitwork.manual;

import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Runs the code in docs/combat.md. */
class CombatManualTest {
    private static final int LIGHT = 0;
    private static final int HEAVY = 1;
    private static final int DODGE = 2;

    private static final class Enemy {
        final long id;
        final MeleeMachine melee = new MeleeMachine(Weapon.of(Move.of("bite", 20, 2, 20)));
        float health = 100;

        Enemy(long id) {
            this.id = id;
        }
    }

    private final List<Enemy> enemies = List.of(new Enemy(1), new Enemy(2));
    private boolean attackButtonDown;

    private List<Enemy> enemiesInReach() {
        return enemies;
    }

    @Test
    void aSwingHurtsEachEnemyOnceHoweverLongTheStep() {
        Move slash =
                Move.builder("slash").windup(6).attack(3).cooldown(9).damage(10).build(); // ticks at 60 Hz
        MeleeMachine melee = new MeleeMachine(Weapon.of(slash));
        melee.addListener(MeleeState.ATTACK, new MeleeListener() {
            @Override
            public void onUpdate(MeleeMachine m, long from, long to) {
                for (Enemy enemy : enemiesInReach()) { // your own hitbox test
                    if (m.tryHit(enemy.id)) {
                        enemy.health -= m.move().damage();
                        enemy.melee.interrupt(12); // stagger
                        enemy.melee.freeze(4); // hit-stop, for both
                        m.freeze(4);
                    }
                }
            }
        });

        melee.press(); // when the button goes down
        melee.advance(1); // on every tick

        melee.advance(6);
        assertThat(melee.freezeLeft()).isEqualTo(4);
        melee.advance(100);
        assertThat(enemies).extracting(enemy -> enemy.health).containsExactly(90f, 90f);
        assertThat(enemies).extracting(enemy -> enemy.melee.stunLeft()).containsExactly(12L, 12L);
    }

    @Test
    void aComboRunsOnBufferedPresses() {
        Move jab = Move.fromFrameData("jab", 4, 3, 7); // 3 + 3 + 7 ticks
        Move flurry =
                Move.builder("flurry").windup(5).attack(2, 5, 2).cooldown(12).build();
        Move smash = Move.builder("smash")
                .windup(15)
                .maxCharge(40)
                .attack(4)
                .cooldown(20)
                .build();
        Weapon fists = Weapon.builder("fists")
                .opener(LIGHT, jab)
                .opener(HEAVY, smash)
                .chain(jab, LIGHT, flurry, 6, 13) // throughout the jab's cooldown
                .chainOnHit(flurry, HEAVY, smash, 12, 20) // only if the flurry connected
                .inputBuffer(8)
                .build();
        Weapon hasted = fists.scaled("hasted fists", 1.5f);

        MeleeMachine melee = new MeleeMachine(fists);
        melee.press(LIGHT);
        melee.press(LIGHT);
        melee.advance(6 + 5);
        assertThat(melee.move()).isEqualTo(flurry);
        assertThat(melee.tryHit(1)).isTrue();
        melee.press(HEAVY);
        melee.advance(7 + 15 + 10);
        melee.release(HEAVY);
        assertThat(melee.move()).isEqualTo(smash);
        assertThat(melee.charge()).isEqualTo(0.25f);
        assertThat(new MeleeMachine(hasted).move().totalDuration()).isEqualTo(9);
    }

    private static boolean invulnerable(MeleeMachine melee) {
        return melee.move().name().equals("roll") && melee.state() == MeleeState.ATTACK;
    }

    @Test
    void aDodgeRollIsBufferedAndHurtsNobody() {
        Move slash = Move.of("slash", 6, 3, 9);

        Move roll = Move.builder("roll")
                .windup(2)
                .attack(12)
                .cooldown(8)
                .maxTargets(0)
                .uncancellable()
                .build();
        Weapon sword = Weapon.builder("sword")
                .opener(LIGHT, slash)
                .opener(DODGE, roll)
                .chain(slash, DODGE, roll, 9, 18) // roll out of the cooldown
                .inputBuffer(8)
                .build();

        MeleeMachine melee = new MeleeMachine(sword);
        melee.press(LIGHT);
        melee.advance(7);
        melee.press(DODGE);
        List<Long> safe = new ArrayList<>();
        for (; !melee.ready(); melee.advance(1)) {
            if (invulnerable(melee)) {
                safe.add(melee.clock());
                assertThat(melee.tryHit(1)).isFalse();
            }
        }
        assertThat(safe).isEqualTo(LongStream.range(11, 23).boxed().toList());
    }

    private static void onAnimationEvent(MeleeMachine melee, String event) {
        switch (event) {
            case "hitbox on" -> melee.request(MeleeState.ATTACK, Map.of("reach", 1.8f));
            case "hitbox off" -> melee.request(MeleeState.COOLDOWN);
            case "finished" -> melee.request(MeleeState.IDLE);
            default -> {}
        }
    }

    @Test
    void animationEventsDriveAMoveAndItsCombo() {
        long endless = Long.MAX_VALUE;
        Move swing = Move.of("swing", endless, endless, endless);
        Weapon club = Weapon.builder("club")
                .opener(LIGHT, swing)
                .chainOnHit(swing, LIGHT, swing, endless, endless) // from the end of the windup on
                .build();

        MeleeMachine melee = new MeleeMachine(club);
        melee.press();
        melee.advance(1_000_000);
        assertThat(melee.state()).isEqualTo(WINDUP);
        onAnimationEvent(melee, "hitbox on");
        assertThat(melee.tryHit(1)).isTrue();
        onAnimationEvent(melee, "hitbox off");
        assertThat(melee.state()).isEqualTo(COOLDOWN);
        melee.press();
        assertThat(melee.state()).isEqualTo(WINDUP);
        onAnimationEvent(melee, "finished");
        onAnimationEvent(melee, "hitbox on");
        assertThat(melee.ready()).isTrue();
    }

    @Test
    void aHeldButtonRepeatsWithNoGap() {
        MeleeMachine melee = new MeleeMachine(Weapon.of(Move.of("slash", 6, 3, 9)));

        melee.addListener(MeleeState.IDLE, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                if (attackButtonDown && cause == MeleeCause.TIMER) {
                    m.press();
                }
            }
        });

        attackButtonDown = true;
        melee.press();
        melee.advance(5 * 18 + 7);
        assertThat(melee.moveTime()).isEqualTo(7);
        attackButtonDown = false;
        melee.advance(11);
        assertThat(melee.ready()).isTrue();
    }
}
