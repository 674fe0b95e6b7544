package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMP_CUT;
import static io.github.gaitwork.locomotion.LocomotionEvent.LANDED;
import static io.github.gaitwork.manual.Platformer.DASH;
import static io.github.gaitwork.manual.Platformer.DOWN;
import static io.github.gaitwork.manual.Platformer.JUMP;
import static io.github.gaitwork.manual.Platformer.TILE;
import static io.github.gaitwork.manual.Platformer.UP;
import static io.github.gaitwork.manual.Platformer.tile;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gaitwork.locomotion.CharacterState;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A random player, who also pauses, is hit and is rolled back on any tick, is held to a designer's rules. */
class PlatformerRandomPlayTest {
    private static final int BUTTONS = 6;

    @Test
    void theDesignersRulesHold() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            new Run(seed, seen).play();
        }
        assertThat(seen)
                .contains("ground", "wall", "ladder", "air", "pogo", "hop", "air dash", "ground dash", "drop", "cut");
    }

    /** One life. What the hero touches is judged from the level and the position, never from the game's own probes. */
    private static final class Run {
        private static final int LONG_AGO = -1000;
        private static final int FORGIVEN = 6;

        private final int seed;
        private final Set<String> seen;
        private final Random random;
        private final Platformer hero;

        /** The same game, but for wrong guesses that are rolled back. */
        private Platformer rolled;

        private int now;
        private int held;
        private int pressedAt = LONG_AGO;
        private int groundAt = LONG_AGO;
        private int wallAt = LONG_AGO;
        private int ladderAt = LONG_AGO;
        private int hitAt = LONG_AGO;
        private int wallX;
        private int usedWallX;
        private int ticksStanding;
        private boolean airJumped;
        private boolean airDashed;

        Run(int seed, Set<String> seen) {
            this.seed = seed;
            this.seen = seen;
            random = new Random(seed * 7919L);
            hero = new Platformer(TILE + random.nextInt(16 * TILE), 950);
            rolled = new Platformer(hero.x, hero.y);
        }

        void play() {
            RandomPlayer player = new RandomPlayer(random, BUTTONS);
            while (now < 1000) {
                disturb(player);
                tick(player.next());
            }
            while (now < 1200) {
                tick(0);
            }
            tick(JUMP);
            require(hero.machine.happened(JUMPED), "left alone, the hero comes to rest and can jump");
        }

        private void disturb(RandomPlayer player) {
            if (random.nextInt(60) == 0) {
                hero.input(random.nextInt(1 << BUTTONS));
                held = player.next();
                hero.input(held);
                hero.onMenuClosed();
                pressedAt = LONG_AGO;
                rolled.restore(hero.save());
            }
            if (random.nextInt(120) == 0) {
                hero.knockBack();
                hitAt = now;
                forgetPressAndContacts();
                rolled.restore(hero.save());
            }
            if (random.nextInt(10) == 0) {
                byte[] saved = rolled.save();
                for (int guess = random.nextInt(8); guess > 0; guess--) {
                    rolled.tick(random.nextInt(1 << BUTTONS));
                }
                rolled = random.nextBoolean() ? rolled : new Platformer(TILE, 950);
                rolled.restore(saved);
            }
        }

        private void tick(int pad) {
            int pressed = pad & ~held;
            held = pad;
            boolean stunned = now - hitAt < 12;
            boolean onPlatform = hero.y % TILE == 0 && tile(hero.x, hero.y - 1) == '-' && hero.velocityY <= 0;
            boolean drops = onPlatform && !stunned && (pad & DOWN) != 0 && (pressed & JUMP) != 0;
            boolean standing = !drops && (onPlatform || tile(hero.x, hero.y - 1) == '#');
            boolean swimming = hero.machine.state() == CharacterState.SWIMMING;
            boolean pogo = !stunned && (pad & DOWN) != 0 && hero.velocityY < 0 && tile(hero.x, hero.y) == 'o';
            boolean wasDashing = hero.dashTicksLeft > 0;
            noteContacts(standing, swimming || pogo);
            pressedAt = (pressed & JUMP) != 0 ? now : pressedAt;
            if (drops) {
                seen.add("drop");
                forgetPressAndContacts();
            }

            hero.tick(pad);
            rolled.tick(pad);

            assertArrayEquals(hero.save(), rolled.save(), "a rollback changes nothing");
            require(standing || !hero.machine.happened(LANDED), "a landing needs ground");
            require(!stunned || !(hero.jumped() || hero.dashTicksLeft > 0), "no jump or dash in a stun");
            if (hero.machine.happened(JUMP_CUT)) {
                seen.add("cut");
                require((pad & JUMP) == 0 || stunned, "a held jump is not cut");
                require(ladderAt < now || hero.machine.wall() == 0, "no cut on a ladder");
            }
            boolean free = ticksStanding > 4 && !stunned && !swimming && hero.waterDepth() < 0.4f;
            require(!(free && pressedAt == now) || hero.machine.happened(JUMPED), "a press on the ground jumps");
            if (hero.jumped()) {
                checkJump(pogo, swimming);
            } else if (!wasDashing && hero.dashTicksLeft > 0) {
                checkDash((pressed & DASH) != 0);
            }
            now++;
        }

        private void noteContacts(boolean standing, boolean refills) {
            ticksStanding = standing ? ticksStanding + 1 : 0;
            groundAt = standing ? now : groundAt;
            ladderAt = tile(hero.x, hero.y) == 'H' && (held & UP) != 0 ? now : ladderAt;
            if (tile(hero.x - 1, hero.y) == '#' || tile(hero.x + 1, hero.y) == '#') {
                wallAt = now;
                wallX = hero.x;
            }
            if (standing || refills || ladderAt == now || hero.waterDepth() >= 0.6f) {
                airJumped = false;
                airDashed = false;
                usedWallX = 0;
            }
        }

        private void checkJump(boolean pogo, boolean swimming) {
            require(pogo || now - pressedAt <= FORGIVEN, "a jump needs a fresh press of its own");
            if (pogo || swimming) {
                seen.add(pogo ? "pogo" : "hop");
            } else if (hero.machine.happened(AIR_JUMPED)) {
                seen.add("air");
                require(!airJumped, "one air jump between refills");
                airJumped = true;
            } else if (hero.machine.wallJump() == 0) {
                seen.add("ground");
                require(now - groundAt <= FORGIVEN, "a ground jump needs ground");
            } else if (now - ladderAt <= FORGIVEN) {
                seen.add("ladder");
            } else {
                seen.add("wall");
                require(now - wallAt <= FORGIVEN && wallX != usedWallX, "a wall jump needs a new wall");
                usedWallX = wallX;
            }
            forgetPressAndContacts();
        }

        private void checkDash(boolean dashPressed) {
            require(dashPressed, "a dash needs a fresh press");
            boolean inAir = hero.machine.state() == CharacterState.AIRBORNE;
            seen.add(inAir ? "air dash" : "ground dash");
            if (inAir) {
                require(!airDashed, "one air dash between refills");
                airDashed = true;
                forgetPressAndContacts();
            }
        }

        private void forgetPressAndContacts() {
            pressedAt = LONG_AGO;
            groundAt = LONG_AGO;
            wallAt = LONG_AGO;
            ladderAt = LONG_AGO;
        }

        private void require(boolean holds, String rule) {
            assertTrue(
                    holds,
                    () -> "%s: seed %d, tick %d, at %d, %d%n%s"
                            .formatted(rule, seed, now, hero.x, hero.y, hero.machine));
        }
    }
}
