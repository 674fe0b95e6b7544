package io.github.gaitwork.manual;

import io.github.gaitwork.combat.MeleeMachine;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A duel of two knights who stand within reach of each other. The recipes of docs/combat-recipes.md come from it. */
final class SoulsLike {
    enum Defence {
        PARRY,
        BLOCK,
        ARMOUR,
        NONE
    }

    record Hit(Knight attacker, Knight victim, int damage, Defence defence) {}

    final Knight first = new Knight(1);
    final Knight second = new Knight(2);

    /** Those of the last tick. */
    final List<Hit> hits = new ArrayList<>();

    private final ByteBuffer scratch = ByteBuffer.allocate(1024);

    void tick(int firstPad, int secondPad) {
        first.control(firstPad);
        second.control(secondPad);
        fight();
    }

    /** The part of a tick that follows the presses. */
    void fight() {
        hits.clear();
        claim(first, second);
        claim(second, first);
        claimFireballs(first, second);
        claimFireballs(second, first);
        hits.forEach(this::apply);
        first.melee.advance(1);
        second.melee.advance(1);
    }

    /** A fireball can be dodged or blocked. A parry only blocks it, since there is no blade to knock aside. */
    private void claimFireballs(Knight thrower, Knight victim) {
        for (Fireballs.Fireball fireball : thrower.fireballs.takeArrivals()) {
            if (!victim.melee.inWindow("invulnerable")) {
                Defence defence = victim.melee.inWindow("block") ? Defence.BLOCK : defence(victim.melee);
                hits.add(new Hit(thrower, victim, Fireballs.DAMAGE, defence));
                if (defence != Defence.BLOCK) {
                    thrower.fireballs.onHit(fireball);
                }
            }
        }
    }

    void claim(Knight attacker, Knight victim) {
        if (victim.melee.inWindow("invulnerable")) {
            return; // the swing is not spent, so it can still catch the end of the roll
        }
        Defence defence = defence(victim.melee);
        boolean confirms = defence != Defence.PARRY && defence != Defence.BLOCK;
        if (attacker.melee.tryHit(victim.id, confirms)) {
            hits.add(new Hit(attacker, victim, attacker.damage(), defence));
        }
    }

    Defence defence(MeleeMachine melee) {
        if (melee.inWindow("parry")) {
            return Defence.PARRY;
        }
        if (melee.inWindow("block")) {
            return Defence.BLOCK;
        }
        return melee.inWindow("armour") ? Defence.ARMOUR : Defence.NONE;
    }

    void apply(Hit hit) {
        Knight victim = hit.victim();
        switch (hit.defence()) {
            case PARRY -> hit.attacker().melee.interrupt(40);
            case BLOCK -> {
                victim.stamina = Math.max(0, victim.stamina - hit.damage());
                victim.guard.onBlocked(victim.stamina);
            }
            case ARMOUR -> victim.health -= hit.damage();
            case NONE -> {
                victim.health -= hit.damage();
                victim.melee.interrupt(16);
            }
        }
        hit.attacker().melee.freeze(3);
        victim.melee.freeze(3);
    }

    byte[] save() {
        first.save(scratch.clear());
        second.save(scratch);
        return Arrays.copyOf(scratch.array(), scratch.position());
    }

    void restore(byte[] saved) {
        ByteBuffer from = ByteBuffer.wrap(saved);
        first.restore(from);
        second.restore(from);
    }
}
