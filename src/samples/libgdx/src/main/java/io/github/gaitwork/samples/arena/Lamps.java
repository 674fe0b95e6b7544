package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Five torches, which are point lights, and a lantern that sweeps a spot light over the forecourt. */
final class Lamps {
    static final int COUNT = 6;

    private static final int LANTERN = COUNT - 1;
    private static final Vec3 LANTERN_AT = new Vec3(0, 6.2f, Keep.FRONT + 0.7f);
    private static final Color FIRE = Color.valueOf("ff9440");
    private static final Color LIMELIGHT = Color.valueOf("b8d8ff");

    /** A lamp's index here is its number in the draw lists, and its row in the shadow atlas. */
    final List<ShadowLight> lights = new ArrayList<>();

    private final Props props;
    private float seconds;

    Lamps(Props props, Terrain terrain) {
        this.props = props;
        torch(terrain, -3.8f, Keep.FRONT + 2.5f, 13);
        torch(terrain, 3.8f, Keep.FRONT + 2.5f, 13);
        torch(terrain, 0, -33, 14);
        torch(terrain, -7.5f, -38.5f, 9);
        torch(terrain, 7.5f, -38.5f, 9);
        fitting(Shape.BOX, Mason.IRON, Props.box(0, LANTERN_AT.y() + 0.3f, Keep.FRONT + 0.5f, 0.6f, 0.15f, 1));
        fitting(Shape.GLOBE, LIMELIGHT, Props.box(0, LANTERN_AT.y(), LANTERN_AT.z(), 0.5f, 0.5f, 0.5f));
        lights.add(lantern());
    }

    void tick() {
        seconds += Arena.TICK;
        // A light is a value, so one that moves is replaced.
        lights.set(LANTERN, lantern());
    }

    Color color(int lamp) {
        return lamp == LANTERN ? LIMELIGHT : FIRE;
    }

    float brightness(int lamp) {
        float flicker = MathUtils.sin(11 * seconds + lamp) * MathUtils.sin(7 * seconds);
        return lamp == LANTERN ? 1.7f : 2.7f + 0.2f * flicker;
    }

    private ShadowLight lantern() {
        Vec3 direction = new Vec3(0.9f * MathUtils.sin(0.5f * seconds), -1, 1.1f);
        return ShadowLight.spot(LANTERN_AT, direction, 30 * MathUtils.degreesToRadians, 24)
                .withLayers(~Layers.FITTINGS);
    }

    private void torch(Terrain terrain, float x, float z, float range) {
        terrain.add(new Aabb(x - 0.1f, 0, z - 0.1f, x + 0.1f, 1.2f, z + 0.1f), 0);
        fitting(Shape.POST, Mason.IRON, Props.box(x, 1.15f, z, 0.14f, 2.3f, 0.14f));
        fitting(Shape.POST, Mason.IRON, Props.box(x, 2.35f, z, 0.5f, 0.2f, 0.5f));
        fitting(Shape.FLAME, FIRE, Props.box(x, 2.85f, z, 0.42f, 0.8f, 0.42f));
        lights.add(ShadowLight.point(new Vec3(x, 2.8f, z), range).withLayers(~Layers.FITTINGS));
    }

    private void fitting(Shape shape, Color color, Matrix4 transform) {
        props.scene.setLayers(props.add(shape, color, transform).id(), Layers.FITTINGS);
    }
}
