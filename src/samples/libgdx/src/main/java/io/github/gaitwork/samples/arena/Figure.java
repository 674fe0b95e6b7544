package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.List;

/** A fighter's looks. The two machines' states and progress are all the animation that it needs. */
final class Figure {
    private static final Color DARK = Color.valueOf("3a4058");

    final Prop torso;

    private final Props props;
    private final Fighter fighter;
    private final int layers;
    private final Color steel = new Color();
    private final List<Prop> trunk;
    private final List<Prop> legs;
    private final List<Prop> swordArm;
    private final Matrix4 body = new Matrix4();
    private final Matrix4 joint = new Matrix4();
    private float stride;

    Figure(Props props, Fighter fighter, Color tunic, Color head, int layers) {
        this.props = props;
        this.fighter = fighter;
        this.layers = layers;
        torso = part(tunic, Props.box(0, 0.92f, 0, 0.6f, 0.64f, 0.38f));
        props.scene.setLayers(torso.id(), layers | Layers.TARGETS);
        trunk = List.of(
                torso,
                part(tunic, Props.box(0.39f, 0.95f, 0, 0.16f, 0.5f, 0.18f)),
                part(head, Props.box(0, 1.44f, 0, 0.4f, 0.38f, 0.4f)),
                part(DARK, Props.box(0, 1.46f, 0.2f, 0.28f, 0.06f, 0.03f)),
                part(DARK, Props.box(0, 1.6f, -0.05f, 0.45f, 0.2f, 0.42f)));
        legs = List.of(
                part(DARK, Props.box(-0.15f, -0.3f, 0, 0.22f, 0.6f, 0.24f)),
                part(DARK, Props.box(0.15f, -0.3f, 0, 0.22f, 0.6f, 0.24f)));
        swordArm = List.of(
                part(tunic, Props.box(0, 0, 0.2f, 0.17f, 0.17f, 0.5f)),
                part(DARK, Props.box(0, 0, 0.5f, 0.4f, 0.1f, 0.08f)),
                part(steel, Props.box(0, 0, 1.2f, 0.15f, 0.06f, 1.32f)));
    }

    void pose(CharacterState state, float height) {
        // The body pitches about its middle, which sinks to the ground in a knock-out.
        body.setToTranslation(fighter.feet())
                .translate(0, fighter.knockedOut() ? 0.2f : height / 2, 0)
                .rotate(Vector3.Y, fighter.body.facingDegrees)
                .rotate(Vector3.X, pitchDegrees(state))
                .translate(0, -height / 2, 0)
                .scale(1, height / Body.STANDING_HEIGHT, 1);
        trunk.forEach(part -> props.pose(part, body));
        poseLegs(fighter.body);
        poseSwordArm(fighter.melee);
    }

    private float pitchDegrees(CharacterState state) {
        MeleeMachine melee = fighter.melee;
        if (fighter.stunned()) {
            return fighter.knockedOut() ? -90 : -Math.min(20, 2 * melee.stunLeft());
        }
        if (melee.state() == MeleeState.ATTACK && melee.move().equals(Moves.ROLL)) {
            return 360 * melee.progress();
        }
        return switch (state) {
            case SWIMMING -> 20;
            case SLIDING -> -20;
            case GROUNDED, CROUCHED, AIRBORNE -> 0;
        };
    }

    private void poseLegs(Body moving) {
        float speed = Vector3.len(moving.velocity.x, 0, moving.velocity.z);
        stride += 2.2f * speed * Arena.TICK;
        float degrees = moving.grounded ? Math.min(45, 12 * speed) * MathUtils.sin(stride) : 30;
        props.pose(legs.get(0), joint.set(body).translate(0, 0.6f, 0).rotate(Vector3.X, degrees));
        props.pose(legs.get(1), joint.set(body).translate(0, 0.6f, 0).rotate(Vector3.X, -degrees));
    }

    private void poseSwordArm(MeleeMachine melee) {
        joint.set(body).translate(-0.38f, 1.08f, 0);
        switch (melee.move().name()) {
            case "smash", "chop" -> swing(melee, Vector3.X, -130, 30);
            case "guard", "block" -> swing(melee, Vector3.X, -70, -70);
            case "backhand" -> swing(melee, Vector3.Y, 90, -100);
            case "spin" -> swing(melee, Vector3.Y, -110, 360);
            case "roll" -> swing(melee, Vector3.Y, -90, -90);
            default -> swing(melee, Vector3.Y, -100, 90);
        }
        swordArm.forEach(part -> props.pose(part, joint));
        steel.set(melee.inWindow(Moves.PARRIES) ? Color.CYAN : Color.WHITE)
                .lerp(Color.ORANGE, melee.ready() ? 0 : melee.charge());
    }

    /** Draws back to {@code from} degrees, cuts through to {@code to}, and comes back to rest. */
    private void swing(MeleeMachine melee, Vector3 axis, float from, float to) {
        float progress = melee.progress();
        float degrees =
                switch (melee.state()) {
                    case IDLE -> 0;
                    case WINDUP -> from * progress;
                    case ATTACK -> MathUtils.lerp(from, to, progress);
                    case COOLDOWN -> MathUtils.lerpAngleDeg(to, 0, progress * progress);
                };
        joint.rotate(axis, degrees);
    }

    private Prop part(Color color, Matrix4 transform) {
        Prop part = props.add(Shape.BOX, color, transform);
        props.scene.setLayers(part.id(), layers);
        return part;
    }
}
