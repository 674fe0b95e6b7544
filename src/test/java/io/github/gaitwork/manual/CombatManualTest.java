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
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the code in docs/combat.md, and the recipes that {@link SoulsLike} does not show. */
class CombatManualTest {
    private static final int LIGHT = 0;
    private static final int HEAVY = 1;

    static final class Fighter {
        final long id;
        final MeleeMachine melee;
        float health = 100;
        boolean attackPressed;

        Fighter(long id, Weapon weapon) {
            this.id = id;
            melee = new MeleeMachine(weapon);
        }
    }

    private final List<Fighter> fighters = new ArrayList<>();
    private boolean attackButtonDown;

    /** A hitbox that reaches everybody, as most overlap their own fighter too. */
    private boolean touches(Fighter attacker, Fighter victim) {
        return fighters.contains(attacker) && fighters.contains(victim);
    }

    record Hit(Fighter attacker, Fighter victim, float damage) {}

    final List<Hit> hits = new ArrayList<>();

    void tick() {
        for (Fighter fighter : fighters) { // 1. Pass on the presses.
            if (fighter.attackPressed) {
                fighter.melee.press();
            }
        }
        for (Fighter fighter : fighters) { // 2. Claim every hit.
            claimHits(fighter);
        }
        applyHits(); // 3. Only now apply them.
        for (Fighter fighter : fighters) { // 4. Let time pass.
            fighter.melee.advance(1);
        }
    }

    void claimHits(Fighter attacker) {
        for (Fighter victim : fighters) {
            if (victim != attacker
                    && attacker.melee.hitboxActive()
                    && touches(attacker, victim) // your own hitbox test
                    && attacker.melee.tryHit(victim.id)) { // true once a swing for each victim
                hits.add(new Hit(attacker, victim, attacker.melee.move().damage()));
            }
        }
    }

    void applyHits() {
        for (Hit hit : hits) {
            hit.victim().health -= hit.damage();
            hit.victim().melee.interrupt(13); // ends the victim's move, and stuns for 13 ticks
            hit.victim().melee.freeze(4); // hit-stop, for both
            hit.attacker().melee.freeze(4);
        }
        hits.clear();
    }

    private void arm(Move move) {
        fighters.addAll(List.of(new Fighter(1, Weapon.of(move)), new Fighter(2, Weapon.of(move))));
    }

    /** Plays until the condition holds after a tick, and returns how many ticks that took. */
    private int ticksUntil(BooleanSupplier condition) {
        int ticks = 0;
        do {
            tick();
            fighters.forEach(fighter -> fighter.attackPressed = false);
        } while (++ticks < 100 && !condition.getAsBoolean());
        return ticks;
    }

    @Test
    void twoFightersWhoPressOnOneTickHitEachOther() {
        Move slash =
                Move.builder("slash").windup(6).attack(3).cooldown(9).damage(10).build(); // ticks at 60 Hz
        MeleeMachine melee = new MeleeMachine(Weapon.of(slash)); // one for each fighter

        arm(melee.move());
        fighters.forEach(fighter -> fighter.attackPressed = true);
        ticksUntil(() -> fighters.get(0).melee.ready());
        assertThat(fighters).extracting(fighter -> fighter.health).containsExactly(90f, 90f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void frameDataGivesItsHitFrameAndAdvantageToEitherPlayer(int player) {
        arm(Move.fromFrameData("jab", 4, 3, 7));
        Fighter attacker = fighters.get(player);
        Fighter victim = fighters.get(1 - player);
        attacker.attackPressed = true;
        assertThat(ticksUntil(() -> victim.health < 100)).isEqualTo(4);
        assertThat(victim.melee.timeUntilReady() - attacker.melee.timeUntilReady())
                .isEqualTo(3);
        ticksUntil(attacker.melee::ready);
        assertThat(ticksUntil(victim.melee::ready)).isEqualTo(3);
        assertThat(victim.health).isEqualTo(99);
    }

    @Test
    void aMoveWithOneStartUpFrameAndOneActiveFrameHits() {
        arm(Move.fromFrameData("flash", 1, 1, 5));
        fighters.get(0).attackPressed = true;
        assertThat(ticksUntil(() -> fighters.get(1).health < 100)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"false, 100", "true, 99"})
    void aRefusedMoveWithNoWindupShowsItsFirstFrameOnlyIfTheGateIsAskedBeforeTheHits(boolean ask, float health) {
        arm(Move.fromFrameData("flash", 1, 1, 5));
        MeleeMachine melee = fighters.get(0).melee;
        melee.setGate((m, move) -> false);
        melee.press();
        melee.setGate((m, move) -> true);
        if (ask) {
            melee.advance(0);
        }
        ticksUntil(melee::ready);
        assertThat(List.of(melee.clock() >= 6, fighters.get(1).health)).containsExactly(true, health);
    }

    @Test
    void aLongStepSkipsNoHitAndFavoursNobody() {
        arm(Move.of("slash", 6, 3, 9));
        for (Fighter fighter : fighters) {
            fighter.melee.addListener(MeleeState.ATTACK, new MeleeListener() {
                @Override
                public void onUpdate(MeleeMachine m, long from, long to) {
                    claimHits(fighter);
                }
            });
            fighter.melee.press();
        }
        long dt = 50;

        for (Fighter fighter : fighters) {
            fighter.melee.advance(dt);
        }
        applyHits();

        assertThat(fighters).extracting(fighter -> fighter.health).containsExactly(99f, 99f);
    }

    @Test
    void thePictureShowsWhatTheMoveDoes() {
        Move flurry = Move.builder("flurry")
                .windup(6)
                .attack(2, 4, 3) // a hit window of 2, a gap of 4, and a hit window of 3
                .cooldown(9)
                .window("armour", 3, 15)
                .cancelWindow(19, 24)
                .build();
        Weapon daggers = Weapon.builder("daggers")
                .opener(LIGHT, flurry)
                .chain(flurry, LIGHT, flurry, 17, 24)
                .inputBuffer(4)
                .build();

        MeleeMachine melee = new MeleeMachine(daggers);
        StringBuilder[] rows = {new StringBuilder(), new StringBuilder(), new StringBuilder()};
        for (melee.press(); !melee.ready(); melee.advance(1)) {
            rows[0].append(melee.hitIndex() < 0 ? "." : melee.hitIndex());
            rows[1].append(melee.inWindow("armour") ? '#' : '.');
            rows[2].append(melee.canCancel() ? '#' : '.');
        }
        assertThat(rows)
                .extracting(Object::toString)
                .containsExactly("......00....111.........", "...############.........", "######.............#####");
        melee.press();
        melee.advance(13);
        melee.press();
        melee.advance(4);
        assertThat(melee.moveTime()).isZero();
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
                .chain(jab, LIGHT, flurry) // throughout the jab's cooldown
                .chainOnHit(flurry, HEAVY, smash) // only if the flurry connected
                .inputBuffer(8)
                .build();

        MeleeMachine melee = new MeleeMachine(fists);
        melee.press(LIGHT);
        melee.press(LIGHT);
        melee.advance(6 + 5);
        assertThat(melee.move()).isEqualTo(flurry);
        assertThat(melee.tryHit(1)).isTrue();
        melee.advance(1);
        melee.press(HEAVY);
        melee.advance(8 + 15 + 10);
        melee.release(HEAVY);
        assertThat(melee.move()).isEqualTo(smash);
        assertThat(melee.charge()).isEqualTo(0.25f);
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

    private void resumeRepeating(MeleeMachine melee) {
        if (attackButtonDown && melee.ready() && melee.waitingButton() < 0) {
            melee.press();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHeldButtonRepeatsWithNoGapAndGoesOnAfterAStun(boolean stunned) {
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
        if (stunned) {
            melee.interrupt(10);
            melee.advance(10);
        }
        resumeRepeating(melee);
        melee.advance(5 * 18 + 7);
        assertThat(melee.moveTime()).isEqualTo(7);
        attackButtonDown = false;
        melee.advance(11);
        assertThat(melee.ready()).isTrue();
    }
}
