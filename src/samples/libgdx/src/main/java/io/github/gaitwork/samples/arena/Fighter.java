package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Weapon;

/** What the player and the knight share: a body, a melee machine, health and stamina. Times are in ticks. */
final class Fighter implements Target {
    static final float FULL_HEALTH = 100;
    static final int HIT_STOP = 5;
    static final float REACH = 2.4f;

    private static final int FLINCH = 18;
    private static final int STAGGER = 90;
    private static final int KNOCKED_OUT = 180;

    final Body body;
    final MeleeMachine melee;
    final Stamina stamina = new Stamina();
    final Guard guard;
    float health = FULL_HEALTH;

    Fighter(Body body, Weapon weapon) {
        this.body = body;
        melee = new MeleeMachine(weapon);
        guard = new Guard(melee, stamina);
        melee.setGate(stamina);
        melee.addListener(stamina);
    }

    /** Puts the fighter back where it began, with no swing, stun or hit-stop left over. */
    void returnHome() {
        body.returnHome();
        melee.reset();
    }

    void respawn() {
        returnHome();
        health = FULL_HEALTH;
        stamina.left = Stamina.FULL;
    }

    /** Whether a knock-out has run its time. */
    boolean recovered() {
        return knockedOut() && !stunned();
    }

    boolean knockedOut() {
        return health == 0;
    }

    boolean stunned() {
        return melee.stunLeft() > 0;
    }

    /** Whether hit-stop holds the fighter still. */
    boolean frozen() {
        return melee.freezeLeft() > 0;
    }

    /** The share of its speed that the fighter keeps. */
    float mobility() {
        if (stunned() || frozen()) {
            return 0;
        }
        return switch (melee.state()) {
            case IDLE -> 1;
            case WINDUP, COOLDOWN -> 0.35f;
            case ATTACK -> guard.raised() ? 0.35f : 0;
        };
    }

    /** The hitbox: a half circle ahead, or a whole one for the spin, once the blade has come round. */
    boolean touches(Target target) {
        return melee.hitboxActive()
                && melee.progress() > 0.3f
                && target.feet().dst(body.feet) < REACH
                && (body.faces(target.feet()) || melee.move().equals(Moves.SPIN));
    }

    float damage() {
        return melee.move().damage() * (1 + 2 * melee.charge());
    }

    /** The price of being parried. */
    void stagger() {
        melee.interrupt(STAGGER);
    }

    @Override
    public Vector3 feet() {
        return body.feet;
    }

    @Override
    public Defence defenceAgainst(Fighter attacker) {
        if (knockedOut() || melee.inWindow(Moves.INVULNERABLE)) {
            return Defence.INVULNERABLE;
        }
        if (guard.raised() && body.faces(attacker.feet())) {
            return melee.inWindow(Moves.PARRIES) ? Defence.PARRY : Defence.BLOCK;
        }
        return melee.inWindow(Moves.ARMOUR) ? Defence.ARMOUR : Defence.NONE;
    }

    @Override
    public void struck(float damage, float towardsDegrees, Defence defence) {
        if (defence == Defence.BLOCK) {
            guard.block(damage);
        } else if (defence != Defence.PARRY) {
            hurt(damage, towardsDegrees, defence == Defence.ARMOUR);
        }
        melee.freeze(HIT_STOP);
    }

    private void hurt(float damage, float towardsDegrees, boolean armoured) {
        health = Math.max(0, health - damage);
        if (knockedOut() || !armoured) {
            melee.interrupt(knockedOut() ? KNOCKED_OUT : FLINCH);
            body.velocity.add(3 * MathUtils.sinDeg(towardsDegrees), 0, 3 * MathUtils.cosDeg(towardsDegrees));
        }
    }
}
