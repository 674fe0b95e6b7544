package io.github.gaitwork.samples.arena;

import java.util.ArrayList;
import java.util.List;

/** The fair tick: every hit is claimed before any is applied, so the order of the fighters never decides a trade. */
final class Combat {
    /** Holds all that was decided at the claim, since an earlier hit of the same tick may end either side's move. */
    private record Hit(Fighter attacker, Target target, float damage, boolean parried, boolean armoured) {}

    private final List<Fighter> fighters;
    private final List<Target> targets = new ArrayList<>();
    private final List<Hit> hits = new ArrayList<>();

    Combat(List<Fighter> fighters, List<Dummy> dummies) {
        this.fighters = fighters;
        targets.addAll(fighters);
        targets.addAll(dummies);
    }

    /** Call it after all of this tick's presses. */
    void tick() {
        hits.clear();
        fighters.forEach(this::claimHits);
        hits.forEach(Combat::apply);
        fighters.forEach(Fighter::advance);
    }

    private void claimHits(Fighter attacker) {
        for (int id = 0; id < targets.size(); id++) {
            Target target = targets.get(id);
            if (!target.equals(attacker) && attacker.touches(target) && !target.invulnerable()) {
                boolean parried = target.parries(attacker);
                // The blade touches a target on several ticks of a swing, and tryHit says yes to the first alone.
                if (attacker.melee.tryHit(id, !parried)) {
                    hits.add(new Hit(attacker, target, attacker.damage(), parried, target.armoured()));
                }
            }
        }
    }

    private static void apply(Hit hit) {
        if (hit.parried()) {
            hit.attacker().stagger();
        } else {
            hit.target().hurt(hit.damage(), hit.attacker().body.facingDegrees, hit.armoured());
        }
        hit.attacker().melee.freeze(Fighter.HIT_STOP);
    }
}
