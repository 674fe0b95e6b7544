package io.github.gaitwork.rollback;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** A whole small game, whose next state depends only on this one and two pads. */
final class Duel {
    private static final int REACH = 250;
    private static final int HIT_STOP = 4;

    final List<Fighter> fighters = List.of(new Fighter(350), new Fighter(550));

    private final ByteBuffer scratch = ByteBuffer.allocate(1024);

    void tick(int firstPad, int secondPad) {
        fighters.get(0).control(firstPad);
        fighters.get(1).control(secondPad);
        fighters.forEach(Fighter::move);
        int[] damage = {claim(0), claim(1)};
        for (int attacker = 0; attacker < 2; attacker++) {
            if (damage[attacker] > 0) {
                fighters.get(attacker).land();
                fighters.get(1 - attacker).suffer(damage[attacker]);
                fighters.forEach(fighter -> fighter.arms.freeze(HIT_STOP));
            }
        }
        fighters.forEach(Fighter::finishTick);
    }

    /** The damage that the attacker does on this tick. */
    private int claim(int index) {
        Fighter attacker = fighters.get(index);
        Fighter victim = fighters.get(1 - index);
        boolean hits = Math.abs(attacker.x - victim.x) + Math.abs(attacker.y - victim.y) < REACH
                && attacker.arms.tryHit(1 - index, !victim.arms.inWindow("armour"));
        return hits ? (int) (attacker.arms.move().damage() * (1 + attacker.arms.charge())) : 0;
    }

    int totalDamage() {
        return fighters.get(0).damageTaken + fighters.get(1).damageTaken;
    }

    byte[] save() {
        scratch.clear();
        fighters.forEach(fighter -> fighter.save(scratch));
        return Arrays.copyOf(scratch.array(), scratch.position());
    }

    void restore(byte[] saved) {
        ByteBuffer from = ByteBuffer.wrap(saved);
        fighters.forEach(fighter -> fighter.restore(from));
    }
}
