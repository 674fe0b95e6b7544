package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeMachine;

/** The enemy, who guards the keep's door. He presses buttons as the player does, and obeys the same rules. */
final class Knight {
    private static final float GUARDED_RADIUS = 7;
    private static final float STRIKING_DISTANCE = 2;
    private static final float SPEED = 3.2f;
    private static final int TICKS_BETWEEN_ATTACKS = 25;

    final Fighter fighter;

    private final Vector3 post = new Vector3(0, 0, -22);

    Knight(Terrain terrain) {
        fighter = new Fighter(new Body(terrain, post, 0), Moves.GREATSWORD);
    }

    void tick(Fighter foe) {
        if (fighter.recovered()) {
            fighter.respawn();
        }
        if (fighter.frozen()) {
            return;
        }
        Vector3 at = foe.feet();
        if (!foe.knockedOut() && at.dst(post) < GUARDED_RADIUS && at.z > Keep.FRONT) {
            approach(at, STRIKING_DISTANCE);
            attack(at);
        } else {
            approach(post, 0.5f);
        }
        fighter.body.fall();
        fighter.body.move(Body.STANDING_HEIGHT);
        // He can be driven into the pool, and can neither swim nor jump out of it.
        if (fighter.body.waterDepth() > 0.5f) {
            fighter.returnHome();
        }
    }

    /** He cannot turn once the blade is moving, so a late roll gets behind him. */
    private void approach(Vector3 goal, float distance) {
        Body body = fighter.body;
        float gap = goal.dst(body.feet) - distance;
        if (fighter.mobility() > 0 && goal.dst(body.feet) > 0.5f) {
            body.turnTowards(goal.x - body.feet.x, goal.z - body.feet.z, 0.12f * fighter.mobility());
        }
        // He backs off from a foe who crowds him.
        float pace = gap > 0 ? 1 : gap < -0.7f ? -1 : 0;
        body.steerAhead(pace * SPEED * fighter.mobility(), 0.2f);
    }

    private void attack(Vector3 at) {
        MeleeMachine melee = fighter.melee;
        boolean inReach = at.dst(fighter.feet()) <= STRIKING_DISTANCE && fighter.body.faces(at);
        if (inReach && melee.ready() && melee.elapsed() >= TICKS_BETWEEN_ATTACKS) {
            // At rest, move() is the last one that ran.
            melee.press(melee.move().equals(Moves.SWEEP) ? Moves.HEAVY : Moves.LIGHT);
        }
    }
}
