package io.github.gaitwork.manual;

import io.github.gaitwork.combat.MeleeState;
import java.util.ArrayList;
import java.util.List;

/** A {@link SoulsLike} for a test to play, with a log of its hits. */
abstract class Duelling {
    final SoulsLike game = new SoulsLike(2);
    final Knight hero = game.knights.get(0);
    final Knight foe = game.knights.get(1);

    /** Each reads like "8 slash 10 NONE": the tick, the move, its damage and the victim's defence. */
    final List<String> hits = new ArrayList<>();

    void play(int ticks, int heroPad, int foePad) {
        for (int i = 0; i < ticks; i++) {
            long tick = hero.melee.clock();
            game.tick(heroPad, foePad);
            game.hits.forEach(hit -> hits.add(
                    tick + " " + hit.attacker().melee.move().name() + " " + hit.damage() + " " + hit.defence()));
        }
    }

    /** The hero's pad takes each of these values in a menu, which then closes. */
    void pause(int... pads) {
        for (int pad : pads) {
            hero.pad.set(pad);
        }
        hero.onMenuClosed();
    }

    /** Lands a blow of 10 on the hero at once, and returns how it was met. */
    SoulsLike.Defence strikeHero() {
        SoulsLike.Defence defence = game.defence(hero.melee);
        game.apply(new SoulsLike.Hit(foe, hero, 10, defence));
        return defence;
    }

    /** The name of the running move, or "nothing". */
    static String doing(Knight knight) {
        return knight.melee.state() == MeleeState.IDLE
                ? "nothing"
                : knight.melee.move().name();
    }
}
