package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;

/** A training dummy that counts its damage, and flashes and rocks when hit. */
final class Dummy implements Target {
    private static final Color STRAW = Color.valueOf("e9b949");

    final Prop torso;
    float damage;

    private final Vector3 feet;
    private final Props props;
    private final List<Prop> parts;
    private final Color color = new Color(STRAW);
    private final Matrix4 pose = new Matrix4();
    private final Vector3 axis = new Vector3(Vector3.X);
    private float swayDegrees;
    private int ticksSinceHit;

    Dummy(Props props, float x, float z) {
        this.props = props;
        feet = new Vector3(x, 0, z);
        torso = props.add(Shape.POST, color, Props.box(0, 1.05f, 0, 0.7f, 0.8f, 0.6f));
        props.scene.setLayers(torso.id(), Layers.TARGETS);
        parts = List.of(
                props.add(Shape.POST, Mason.WOOD, Props.box(0, 0.4f, 0, 0.18f, 0.8f, 0.18f)),
                torso,
                props.add(Shape.BOX, Mason.WOOD, Props.box(0, 1.25f, 0, 1.4f, 0.12f, 0.12f)),
                props.add(Shape.BALL, color, Props.box(0, 1.72f, 0, 0.55f, 0.55f, 0.55f)));
        place();
    }

    @Override
    public Vector3 feet() {
        return feet;
    }

    @Override
    public void struck(float amount, float towardsDegrees, Defence defence) {
        damage += amount;
        axis.set(Vector3.X).rotate(Vector3.Y, towardsDegrees);
        swayDegrees = 15 + 0.6f * amount;
        ticksSinceHit = 0;
    }

    /** A dummy at rest reports no move, so the scene files it among the still objects again. */
    void tick() {
        if (swayDegrees > 0.1f) {
            swayDegrees *= 0.95f;
            ticksSinceHit++;
            color.set(Color.SCARLET).lerp(STRAW, Math.min(1, ticksSinceHit / 20f));
            place();
        }
    }

    private void place() {
        pose.setToTranslation(feet).rotate(axis, swayDegrees * MathUtils.sin(0.3f * ticksSinceHit));
        parts.forEach(part -> props.pose(part, pose));
    }
}
