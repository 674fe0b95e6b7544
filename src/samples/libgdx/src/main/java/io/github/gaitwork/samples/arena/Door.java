package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.List;

/** The keep's door. Its occluder swings with it, so the hall is listed on the very frame that a gap opens. */
final class Door {
    static final float WIDTH = 3.2f;
    static final float HEIGHT = 4.4f;

    private static final float OPEN_DEGREES = 95;
    private static final float DEGREES_A_TICK = 2.5f;
    private static final float REACH = 6;

    /** The leaf overlaps the doorway from inside, so that no chink is left to see through. */
    private static final float LEAF = WIDTH + 0.4f;

    private static final Vector3 HINGE = new Vector3(-LEAF / 2, 0, Keep.FRONT - 1.1f);
    private static final Aabb SHUT = new Aabb(-LEAF / 2, 0, HINGE.z - 0.1f, LEAF / 2, HEIGHT, HINGE.z + 0.1f);

    final Prop leaf;

    private final Props props;
    private final Terrain terrain;
    private final Terrain.Solid bar;
    private final List<Prop> parts = new ArrayList<>();
    private final Matrix4 pose = new Matrix4();
    private boolean open;
    private float degrees;

    Door(Props props, Terrain terrain) {
        this.props = props;
        this.terrain = terrain;
        bar = terrain.add(SHUT, 0);
        leaf = props.add(Shape.BOX, Mason.WOOD, Props.box(LEAF / 2, HEIGHT / 2, 0, LEAF, HEIGHT + 0.4f, 0.2f));
        props.occlude(leaf);
        parts.add(leaf);
        for (int band = 0; band < 3; band++) {
            parts.add(props.add(Shape.BOX, Mason.IRON, Props.box(LEAF / 2, 0.8f + 1.4f * band, 0, WIDTH, 0.2f, 0.28f)));
        }
        place();
    }

    /** Works from nearby, but never shuts on someone who stands in the way. */
    void toggle(Vector3 from, List<Fighter> fighters) {
        boolean clear = fighters.stream().map(Fighter::feet).noneMatch(feet -> bar.covers(feet.x, feet.z));
        if (from.dst(0, 0, HINGE.z) < REACH && clear) {
            open = !open;
            if (open) {
                terrain.remove(bar);
            } else {
                terrain.add(SHUT, 0);
            }
        }
    }

    void tick() {
        float next = MathUtils.clamp(degrees + (open ? DEGREES_A_TICK : -DEGREES_A_TICK), 0, OPEN_DEGREES);
        if (next != degrees) {
            degrees = next;
            place();
        }
    }

    private void place() {
        pose.setToTranslation(HINGE).rotate(Vector3.Y, degrees);
        parts.forEach(part -> props.pose(part, pose));
    }
}
