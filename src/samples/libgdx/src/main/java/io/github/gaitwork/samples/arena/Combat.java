package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntMap;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.arena.Target.Defence;
import java.util.ArrayList;
import java.util.List;

/** The fair tick: every hit is claimed before any is applied, so the order of the fighters never decides a trade. */
final class Combat {
    /** Holds all that was decided at the claim, since an earlier hit of the same tick may end either side's move. */
    private record Hit(Fighter attacker, Target target, float damage, Defence defence) {}

    /** In metres above the feet, and low enough to pass under the low roof. */
    private static final float BLADE_HEIGHT = 0.9f;

    /** A torso leans, sinks in a crouch and is posed a tick late, so the search goes a metre beyond the blade. */
    private static final float SEARCH_RADIUS = Fighter.REACH + 1;

    private final CullingScene scene;
    private final List<Fighter> fighters;
    private final IntMap<Target> targetOfTorso = new IntMap<>();
    private final SearchResults nearby = new SearchResults();
    private final SearchResults walls = new SearchResults();
    private final List<Hit> hits = new ArrayList<>();

    Combat(CullingScene scene, List<Fighter> fighters) {
        this.scene = scene;
        this.fighters = fighters;
    }

    /** {@code torso} is on the layer {@link Layers#TARGETS}. */
    void addTarget(Prop torso, Target target) {
        targetOfTorso.put(torso.id(), target);
    }

    /** Call it after all of this tick's presses. */
    void tick() {
        hits.clear();
        fighters.forEach(this::claimHits);
        hits.forEach(Combat::apply);
        fighters.forEach(fighter -> fighter.melee.advance(1));
    }

    private void claimHits(Fighter attacker) {
        if (!attacker.melee.hitboxActive()) {
            return;
        }
        scene.findInSphere(atBladeHeight(attacker), SEARCH_RADIUS, Layers.TARGETS, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            Target target = targetOfTorso.get(nearby.id(i));
            if (!target.equals(attacker) && attacker.touches(target) && !wallBetween(attacker, target)) {
                claim(attacker, target, nearby.id(i));
            }
        }
    }

    private boolean wallBetween(Fighter attacker, Target target) {
        Vector3 gap = target.feet().cpy().sub(attacker.feet());
        // Bodies pass through each other, and a ray needs a direction.
        if (gap.isZero()) {
            return false;
        }
        scene.findAlongRay(atBladeHeight(attacker), new Vec3(gap.x, gap.y, gap.z), gap.len(), Layers.WALLS, walls);
        return walls.size() > 0;
    }

    private void claim(Fighter attacker, Target target, int id) {
        Defence defence = target.defenceAgainst(attacker);
        boolean confirms = defence != Defence.PARRY && defence != Defence.BLOCK;
        // The blade touches a target on several ticks of a swing, and tryHit says yes to the first alone.
        if (defence != Defence.INVULNERABLE && attacker.melee.tryHit(id, confirms)) {
            hits.add(new Hit(attacker, target, attacker.damage(), defence));
        }
    }

    private static void apply(Hit hit) {
        if (hit.defence() == Defence.PARRY) {
            hit.attacker().stagger();
        }
        hit.target().struck(hit.damage(), hit.attacker().body.facingDegrees, hit.defence());
        hit.attacker().melee.freeze(Fighter.HIT_STOP);
    }

    private static Vec3 atBladeHeight(Fighter fighter) {
        Vector3 feet = fighter.feet();
        return new Vec3(feet.x, feet.y + BLADE_HEIGHT, feet.z);
    }
}
