package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Weapon;

/** What the player and the knight share: a body, a melee machine, health and stamina. Times are in ticks. */
final class Fighter implements Target {
    static final float FULL_HEALTH = 100;
    static final int HIT_STOP = 5;

    private static final float REACH = 2.4f;
    private static final int FLINCH = 18;
    private static final int STAGGER = 90;
    private static final int KNOCKED_OUT = 180;

    final Body body;
    final MeleeMachine melee;
    final Stamina stamina = new Stamina();
    float health = FULL_HEALTH;

    Fighter(Body body, Weapon weapon) {
        this.body = body;
        melee = new MeleeMachine(weapon);
        melee.setGate(stamina);
        melee.addListener(stamina);
    }

    void advance() {
        melee.advance(1);
        if (knockedOut() && melee.ready()) {
            health = FULL_HEALTH;
        }
    }

    boolean knockedOut() {
        return health == 0;
    }

    /** The share of its speed that the fighter keeps. */
    float mobility() {
        return switch (melee.state()) {
            case IDLE -> melee.ready() ? 1 : 0;
            case WINDUP, COOLDOWN -> 0.35f;
            case ATTACK -> 0;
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
    public boolean invulnerable() {
        return knockedOut() || melee.inWindow(Moves.INVULNERABLE);
    }

    @Override
    public boolean armoured() {
        return melee.inWindow(Moves.ARMOUR);
    }

    @Override
    public boolean parries(Fighter attacker) {
        return melee.inWindow(Moves.DEFLECTS) && body.faces(attacker.feet());
    }

    @Override
    public void hurt(float damage, float towardsDegrees, boolean armoured) {
        health = Math.max(0, health - damage);
        if (knockedOut() || !armoured) {
            melee.interrupt(knockedOut() ? KNOCKED_OUT : FLINCH);
            body.velocity.add(3 * MathUtils.sinDeg(towardsDegrees), 0, 3 * MathUtils.cosDeg(towardsDegrees));
        }
        melee.freeze(HIT_STOP);
    }
}
