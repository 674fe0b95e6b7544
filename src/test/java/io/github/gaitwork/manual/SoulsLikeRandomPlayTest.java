package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.JUMP;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.PADS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.manual.SoulsLike.Defence;
import io.github.gaitwork.manual.SoulsLike.Hit;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Three random players run, swim, climb, swap and fight, each under both referees. They also pause and take stray blows,
 * and a second copy of the game is rolled back, on any tick.
 */
class SoulsLikeRandomPlayTest {
    private static final int PLAYERS = 3;

    /** Above the shaft, the platform, the ladder, the mushroom, the pool, the far wall and the slope. */
    private static final int[] PLACES = {200, 450, 650, 950, 1250, 1400, 1650, 1950, 2150};

    @Test
    void theDesignersRulesHold() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 135; seed++) {
            new Match(new Random(seed * 7919L), seen).play(PLACES[seed % PLACES.length]);
        }
        assertThat(seen)
                .contains("slash", "flurry", "plunge", "smash", "roll", "cast", "guard", "block", "chop")
                .contains("flurry CHAINED", "flurry STARTED", "pending swap", "hasted axe", "hasted longsword")
                .contains("PARRY", "ARMOUR", "NONE", "blockstun", "guard break", "knock-back")
                .contains("ground jump", "wall jump", "ladder jump", "hop", "pogo", "cut", "drop")
                .contains("air jump", "air jump after a move", "air jumps: 2", "air dash", "ground dash")
                .contains("SWIMMING", "SLIDING", "CROUCHED");
    }

    /** One knight with its two hands and its two referees. */
    private record Seat(
            Knight knight, RandomPlayer arms, RandomPlayer legs, DuelReferee duel, MovementReferee movement) {
        Seat(Knight knight, Random random, Set<String> seen) {
            this(
                    knight,
                    new RandomPlayer(random, Pad.JUMP),
                    new RandomPlayer(random, Pad.BUTTONS - Pad.JUMP),
                    new DuelReferee(knight, seen),
                    new MovementReferee(knight, seen));
            knight.melee.addListener(duel);
        }

        /** A player who always fought would hardly jump, and one who always ran would hardly meet anybody. */
        int keys(int mood) {
            return (mood % 3 == 0 ? 0 : arms.next()) | (mood % 3 == 1 ? 0 : legs.next() << Pad.JUMP);
        }
    }

    private static final class Match {
        private final Random random;
        private final SoulsLike game = new SoulsLike(PLAYERS);
        private final List<Seat> seats;

        /** The same game, but for wrong guesses that are rolled back. */
        private SoulsLike rolled = new SoulsLike(PLAYERS);

        Match(Random random, Set<String> seen) {
            this.random = random;
            seats = game.knights.stream()
                    .map(knight -> new Seat(knight, random, seen))
                    .toList();
        }

        void play(int x) {
            for (Knight knight : game.knights) {
                knight.body.x = x;
                knight.body.y = 1050;
                knight.fireballs.flightTicks = 1 + random.nextInt(50);
            }
            rolled.restore(game.save());
            for (int spell = 0; spell < 5; spell++) {
                int mood = random.nextInt(3);
                for (int tick = 0; tick < 200; tick++) {
                    disturb(seats.get(random.nextInt(PLAYERS)));
                    tick(seats.stream().mapToInt(seat -> seat.keys(mood)).toArray());
                }
            }
            assertThatNobodyIsStuck();
        }

        private void disturb(Seat seat) {
            Knight knight = seat.knight();
            if (random.nextInt(60) == 0) {
                int keys = seat.keys(2);
                knight.pad.set(random.nextInt(PADS));
                knight.pad.set(keys);
                knight.onMenuClosed();
                seat.duel().onMenuClosed(keys);
                seat.movement().onMenuClosed(keys);
                rolled.restore(game.save());
            }
            if (random.nextInt(80) == 0 && !knight.melee.inWindow("invulnerable") && !knight.melee.inWindow("parry")) {
                Defence defence = game.defence(knight.melee);
                game.apply(new Hit(knight, knight, 10, defence));
                seat.duel().onStruck(defence);
                rolled.restore(game.save());
            }
            if (random.nextInt(10) == 0) {
                byte[] saved = rolled.save();
                for (int guess = random.nextInt(8); guess > 0; guess--) {
                    rolled.tick(random.ints(PLAYERS, 0, PADS).toArray());
                }
                // A new game knows nothing but the bytes.
                rolled = random.nextBoolean() ? rolled : new SoulsLike(PLAYERS);
                rolled.restore(saved);
            }
        }

        private void tick(int... keys) {
            for (int i = 0; i < PLAYERS; i++) {
                Seat seat = seats.get(i);
                seat.duel().beforeTick(keys[i]);
                seat.movement().beforeTick(keys[i]);
                seat.knight().control(keys[i]);
                seat.duel().afterControl();
                seat.movement().afterControl();
            }
            game.fight();
            for (Hit hit : game.hits) {
                Seat victim = seats.get(game.knights.indexOf(hit.victim()));
                victim.duel().onStruck(hit.defence());
                if (hit.defence() == Defence.NONE && hit.damage() >= 25) {
                    victim.movement().onKnockedBack();
                }
            }
            rolled.tick(keys);
            assertArrayEquals(game.save(), rolled.save(), "a rollback changes nothing");
        }

        private void assertThatNobodyIsStuck() {
            for (int tick = 0; tick < 250; tick++) {
                tick(0, 0, 0);
            }
            tick(JUMP | L, JUMP | L, JUMP | L);
            for (Knight knight : game.knights) {
                assertThat(knight.legs.happened(LocomotionEvent.JUMPED)).isTrue();
                assertThat(Duelling.doing(knight)).isIn("plunge", "chop");
            }
        }
    }
}
