package io.github.gaitwork.manual;

import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the code in docs/combat.md, the fixed ticks of docs/rollback.md, and the recipes that {@link SoulsLike} does not show. */
class CombatManualTest {
    private static final int LIGHT = 0;
    private static final int HEAVY = 1;

    static final class Fighter {
        final long id;
        final MeleeMachine melee;
        float health = 100;
        boolean attackPressed;
        boolean attackHeld;

        Fighter(long id, Weapon weapon) {
            this.id = id;
            melee = new MeleeMachine(weapon);
        }
    }

    private final List<Fighter> fighters = new ArrayList<>();

    /** A hitbox that reaches everybody, as most overlap their own fighter too. */
    private boolean touches(Fighter attacker, Fighter victim) {
        return fighters.contains(attacker) && fighters.contains(victim);
    }

    record Hit(Fighter attacker, Fighter victim, float damage) {}

    final List<Hit> hits = new ArrayList<>();

    void tick() {
        for (Fighter fighter : fighters) { // 1. Pass on the buttons.
            if (fighter.attackPressed) {
                fighter.melee.press();
            }
            if (!fighter.attackHeld) {
                fighter.melee.release();
            }
            fighter.melee.advance(0); // starts a move that was waiting for the gate or a hit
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
        Weapon sword = Weapon.builder("sword").opener(0, slash).inputBuffer(8).build();
        MeleeMachine melee = new MeleeMachine(sword); // one for each fighter

        fighters.addAll(List.of(new Fighter(1, melee.weapon()), new Fighter(2, melee.weapon())));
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

    @Test
    void aMoveWithNoWindupThatTheGateReleasesStillHits() {
        arm(Move.fromFrameData("flash", 1, 1, 5));
        MeleeMachine melee = fighters.get(0).melee;
        melee.setGate((m, move) -> false);
        melee.press();
        melee.setGate((m, move) -> true);
        ticksUntil(melee::ready);
        assertThat(fighters.get(1).health).isEqualTo(99);
    }

    @Test
    void aChargeEndsOnceItsButtonIsUpThoughNobodyReportedTheRelease() {
        arm(Move.builder("smash").windup(5).maxCharge(40).attack(3).build());
        Fighter attacker = fighters.get(0);
        attacker.attackPressed = true;
        attacker.attackHeld = true;
        ticksUntil(() -> attacker.melee.clock() == 15);
        attacker.attackHeld = false;
        assertThat(ticksUntil(() -> fighters.get(1).health < 100)).isOne();
        assertThat(attacker.melee.charge()).isEqualTo(0.25f);
    }

    static final double LONGEST_FRAME = 0.25; // in seconds; after a longer stall, the game slows down

    double ticksOwed;

    void onFrame(float seconds) {
        ticksOwed += Math.max(0, Math.min(seconds, LONGEST_FRAME)) * 60;
        for (; ticksOwed >= 1; ticksOwed--) {
            tick();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 28, 60, 144, 1000})
    void atAnyFrameRateTenMinutesAreTenMinutesAndNoSwingMisses(int framesPerSecond) {
        arm(Move.of("jab", 3, 2, 6));
        Fighter attacker = fighters.get(0);
        int swings = 0;
        for (int frame = 0; frame < 600 * framesPerSecond; frame++) {
            if (attacker.melee.ready() && frame < 599 * framesPerSecond) {
                attacker.melee.press();
                swings++;
            }
            onFrame(1f / framesPerSecond);
        }
        assertThat(attacker.melee.clock()).isBetween(600 * 60L - 1, 600 * 60L);
        assertThat(100 - fighters.get(1).health).isEqualTo(swings).isGreaterThan(1_000);
    }

    @Test
    void aPauseOrAClockThatIsSetBackCausesNoBurstOfTicks() {
        arm(Move.of("jab", 3, 2, 6));
        onFrame(3600);
        onFrame(-3600);
        onFrame(1f / 60);
        assertThat(fighters.get(0).melee.clock()).isEqualTo(15 + 1);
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
                .comboTimeout(20)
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

        melee.advance(4 + 20);
        melee.press(LIGHT);
        melee.advance(13 + 19);
        melee.press(LIGHT);
        assertThat(melee.move()).as("after a pause").isEqualTo(flurry);
    }

    private static void onAnimationEvent(MeleeMachine melee, String event) {
        if (event.equals("hitbox on") && melee.state() == MeleeState.WINDUP) {
            melee.request(MeleeState.ATTACK);
        } else if (event.equals("hitbox off") && melee.state() == MeleeState.ATTACK) {
            melee.request(MeleeState.COOLDOWN);
        } else if (event.equals("finished") && melee.state() == MeleeState.COOLDOWN) {
            melee.request(MeleeState.IDLE);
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
        onAnimationEvent(melee, "hitbox on");
        assertThat(melee.tryHit(1)).as("after an event that was sent twice").isTrue();
        onAnimationEvent(melee, "hitbox off");
        onAnimationEvent(melee, "hitbox off");
        assertThat(melee.state()).isEqualTo(COOLDOWN);
        melee.press();
        onAnimationEvent(melee, "finished");
        assertThat(melee.state()).as("after the last clip's late event").isEqualTo(WINDUP);
        List.of("hitbox on", "hitbox off", "finished", "hitbox on").forEach(event -> onAnimationEvent(melee, event));
        assertThat(melee.ready()).isTrue();
    }

    @Test
    void aButtonThatIsPressedWheneverItIsHeldAndTheFighterIsReadyRepeatsWithNoGap() {
        arm(Move.of("slash", 6, 3, 9));
        Fighter attacker = fighters.remove(0);
        fighters.set(0, attacker);
        for (int tick = 0; tick < 5 * 18 + 7; tick++) {
            attacker.attackPressed = attacker.melee.ready();
            tick();
        }
        assertThat(attacker.melee.moveTime()).isEqualTo(7);
    }
}
