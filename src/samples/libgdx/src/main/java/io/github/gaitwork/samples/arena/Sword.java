package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.List;

/** The moves, in ticks, and their hitbox. The melee machine does all the timing. */
final class Sword implements MeleeListener {
    static final int LIGHT = 0;
    static final int HEAVY = 1;

    static final Move SLASH =
            Move.builder("slash").windup(7).attack(6).cooldown(18).damage(10).build();
    static final Move BACKHAND =
            Move.builder("backhand").windup(5).attack(6).cooldown(18).damage(15).build();
    static final Move SPIN =
            Move.builder("spin").windup(9).attack(14).cooldown(22).damage(25).build();
    static final Move SMASH = Move.builder("smash")
            .windup(14)
            .attack(5)
            .cooldown(26)
            .damage(20)
            .maxCharge(45)
            .build();

    private static final float REACH = 2.4f;
    private static final int HIT_STOP = 5;

    final MeleeMachine melee = new MeleeMachine(Weapon.builder("sword")
            .opener(LIGHT, SLASH)
            .chain(SLASH, LIGHT, BACKHAND, 15, SLASH.totalDuration())
            .chain(BACKHAND, LIGHT, SPIN, 13, BACKHAND.totalDuration())
            .opener(HEAVY, SMASH)
            .inputBuffer(15)
            .build());

    private final Player player;
    private final List<Dummy> dummies;

    Sword(Player player, List<Dummy> dummies) {
        this.player = player;
        this.dummies = dummies;
        melee.addListener(this);
    }

    void tick() {
        if (player.locomotion.state() == CharacterState.SWIMMING) {
            melee.interrupt(0);
        }
        melee.advance(1);
    }

    /** The share of its speed that the player keeps. */
    float mobility() {
        return switch (melee.state()) {
            case IDLE -> 1;
            case WINDUP, COOLDOWN -> 0.35f;
            case ATTACK -> 0;
        };
    }

    @Override
    public void onUpdate(MeleeMachine machine, long from, long to) {
        boolean bladeIsOut = machine.hitboxActive() && machine.progress() > 0.3f;
        for (int id = 0; bladeIsOut && id < dummies.size(); id++) {
            // The blade touches a dummy on several ticks of a swing, and tryHit says yes to the first alone.
            if (touches(dummies.get(id)) && machine.tryHit(id)) {
                dummies.get(id).hurt(machine.move().damage() * (1 + 2 * machine.charge()), player.facingDegrees);
                machine.freeze(HIT_STOP);
            }
        }
    }

    private boolean touches(Dummy dummy) {
        float ahead = (dummy.feet.x - player.body.feet.x) * MathUtils.sinDeg(player.facingDegrees)
                + (dummy.feet.z - player.body.feet.z) * MathUtils.cosDeg(player.facingDegrees);
        return dummy.feet.dst(player.body.feet) < REACH
                && (ahead > 0 || melee.move().equals(SPIN));
    }
}
