package io.github.gaitwork.manual;

import io.github.gaitwork.combat.MeleeMachine;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A whole small game, in which knights run, jump, swim, climb and fight. The manual's recipes come from it. */
final class SoulsLike {
    enum Defence {
        PARRY,
        BLOCK,
        ARMOUR,
        NONE
    }

    record Hit(Knight attacker, Knight victim, int damage, Defence defence) {}

    final List<Knight> knights;

    /** Those of the last tick. */
    final List<Hit> hits = new ArrayList<>();

    private final ByteBuffer scratch = ByteBuffer.allocate(4096);

    /** The knights start on one spot of open floor. */
    SoulsLike(int players) {
        knights = IntStream.rangeClosed(1, players)
                .mapToObj(id -> new Knight(id, 800, Body.FLOOR))
                .toList();
    }

    void tick(int... keys) {
        for (int i = 0; i < knights.size(); i++) {
            knights.get(i).control(keys[i]);
        }
        fight();
    }

    /** The part of a tick that follows the presses. */
    void fight() {
        hits.clear();
        knights.forEach(this::claimHits);
        for (int i = 0; i < knights.size(); i++) {
            claimFireballs(knights.get(i), knights.get((i + 1) % knights.size()));
        }
        hits.forEach(this::apply);
        hits.forEach(SoulsLike::throwBack);
        knights.forEach(knight -> knight.melee.advance(1));
    }

    private static void throwBack(Hit hit) {
        if (hit.defence() == Defence.NONE && hit.damage() >= 25) {
            hit.victim().platformer.knockBack();
        }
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

    void claimHits(Knight attacker) {
        knights.stream()
                .filter(victim -> victim != attacker && attacker.body.reaches(victim.body))
                .filter(victim -> !victim.melee.inWindow("invulnerable"))
                .sorted(Comparator.comparingInt((Knight victim) -> attacker.body.distanceTo(victim.body))
                        .thenComparingLong(victim -> victim.id))
                .forEach(victim -> claim(attacker, victim));
    }

    void claim(Knight attacker, Knight victim) {
        MeleeMachine melee = attacker.melee;
        Defence defence = defence(victim.melee);
        if (melee.tryHit(victim.id, defence != Defence.PARRY && defence != Defence.BLOCK)) {
            int damage = (int) (melee.move().damage() * (1 + melee.hitIndex())); // a flurry's hits grow
            hits.add(new Hit(attacker, victim, damage, defence));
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
            case BLOCK -> victim.block(hit.damage());
            case ARMOUR -> victim.health -= hit.damage();
            case NONE -> {
                victim.health -= hit.damage();
                victim.flinch();
            }
        }
        hit.attacker().melee.freeze(3);
        victim.melee.freeze(3);
    }

    byte[] save() {
        scratch.clear();
        knights.forEach(knight -> knight.save(scratch));
        return Arrays.copyOf(scratch.array(), scratch.position());
    }

    void restore(byte[] saved) {
        ByteBuffer from = ByteBuffer.wrap(saved);
        knights.forEach(knight -> knight.restore(from));
    }
}
