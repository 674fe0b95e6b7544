package io.github.gaitwork.rollback;

import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * A whole small game, whose next state depends only on this one and two pads. {@link GoldenRunTest} pins it, so it keeps
 * applying hits from a listener, which favours the first fighter. For a new game, copy the tick loop of docs/combat.md.
 */
final class Duel {
    private static final int REACH = 250;
    private static final int HIT_STOP = 4;

    final List<Fighter> fighters = List.of(new Fighter(350), new Fighter(550));

    private final ByteBuffer scratch = ByteBuffer.allocate(1024);

    Duel() {
        for (int i = 0; i < 2; i++) {
            Fighter attacker = fighters.get(i);
            int target = 1 - i;
            attacker.arms.addListener(new MeleeListener() {
                @Override
                public void onUpdate(MeleeMachine arms, long from, long to) {
                    strike(attacker, target);
                }
            });
        }
    }

    private void strike(Fighter attacker, int target) {
        Fighter victim = fighters.get(target);
        if (Math.abs(attacker.x - victim.x) + Math.abs(attacker.y - victim.y) < REACH && attacker.arms.tryHit(target)) {
            victim.suffer((int) (attacker.arms.move().damage() * (1 + attacker.arms.charge())));
            attacker.arms.freeze(HIT_STOP);
            victim.arms.freeze(HIT_STOP);
        }
    }

    void tick(int firstPad, int secondPad) {
        fighters.get(0).control(firstPad);
        fighters.get(1).control(secondPad);
        for (Fighter fighter : fighters) {
            fighter.move();
            fighter.arms.advance(1);
        }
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
