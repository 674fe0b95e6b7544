package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Lods;
import java.util.Random;

/** Scenery to cull: over 20,000 props around a clearing, the same on every run. Nothing collides with it. */
final class Forest {
    private static final float SPACING = 3.8f;
    private static final float VERGE = 5;
    private static final Color BARK = Color.valueOf("6b4a35");

    /** Shares of the screen's height. A pine has three tiers, then two, then one, and every round thing loses sides. */
    private static final Lods DETAIL = Lods.byScreenHeight(0.12f, 0.06f, 0);

    private final Random random = new Random(7);
    private final Props props;
    private final Aabb clearing;

    private Forest(Props props, Aabb clearing) {
        this.props = props;
        this.clearing = clearing;
    }

    static void plant(Props props, Aabb clearing, float halfWidth) {
        Forest forest = new Forest(props, clearing);
        int cells = (int) (halfWidth / SPACING);
        for (int column = -cells; column <= cells; column++) {
            for (int row = -cells; row <= cells; row++) {
                forest.plantNear(column * SPACING, row * SPACING);
            }
        }
    }

    private void plantNear(float cellX, float cellZ) {
        float x = cellX + random.nextFloat(-1.2f, 1.2f);
        float z = cellZ + random.nextFloat(-1.2f, 1.2f);
        double beyondClearing = Math.hypot(
                        x - MathUtils.clamp(x, clearing.minX(), clearing.maxX()),
                        z - MathUtils.clamp(z, clearing.minZ(), clearing.maxZ()))
                - VERGE;
        if (beyondClearing < 0) {
            return;
        }
        float size = random.nextFloat(0.7f, 1.3f);
        // Trees thicken away from the yard, so that the view from it is open.
        if (random.nextFloat() < Math.min(0.55, 0.25 + beyondClearing / 90)) {
            add(Shape.POST, BARK, Props.box(x, size, z, 0.4f * size, 2 * size, 0.4f * size));
            if (random.nextInt(4) == 0) {
                add(Shape.BALL, blend("e0a030", "c8552d"), Props.box(x, 3 * size, z, 3 * size, 3 * size, 3 * size));
            } else {
                add(
                        Shape.PINE,
                        blend("2c6e4f", "5c9c4a"),
                        Props.box(x, 3.6f * size, z, 2.7f * size, 5 * size, 2.7f * size));
            }
        } else {
            Color color = random.nextInt(3) == 0 ? blend("8b8f96", "b4b2ab") : blend("4f8f45", "93b84f");
            add(Shape.BALL, color, Props.box(x, 0.2f * size, z, 1.3f * size, 0.9f * size, size));
        }
    }

    private void add(Shape shape, Color color, Matrix4 transform) {
        Prop prop = props.add(shape, color, transform.rotate(Vector3.Y, random.nextFloat(360)));
        props.scene.setLods(prop.id(), DETAIL);
    }

    private Color blend(String from, String to) {
        return Color.valueOf(from).lerp(Color.valueOf(to), random.nextFloat());
    }
}
