package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Input.Keys;
import io.github.gaitwork.combat.MeleeState;

/** A scripted fight with the knight, who opens with a chop: it lands 42 ticks into the move, for 30 damage. */
interface Duel {
    void script(Pilot pilot, Fighter player, Fighter knight);

    /** Walks into the forecourt, and plays the script from this many ticks into the knight's first attack. */
    static void play(int moveTime, Duel duel) {
        Arena arena = new Arena();
        Pilot pilot = new Pilot(arena);
        Fighter player = arena.player.fighter;
        Fighter knight = arena.knight.fighter;
        player.feet().set(0, 0, -14.5f);
        pilot.holdUntil(Keys.W, () -> player.feet().z < -16);
        pilot.until(() -> knight.melee.state() == MeleeState.WINDUP && knight.melee.moveTime() >= moveTime);
        duel.script(pilot, player, knight);
    }
}
