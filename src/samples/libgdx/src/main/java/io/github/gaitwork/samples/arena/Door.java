package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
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
    private static final int PLANKS = 6;

    /** Bodies and blades meet upright boxes, and one for each plank fits the leaf at any angle. */
    final List<Prop> planks = new ArrayList<>();

    private final Props props;
    private final Terrain terrain;
    private final List<Prop> bands = new ArrayList<>();
    private final List<Terrain.Solid> solids = new ArrayList<>();
    private final Matrix4 pose = new Matrix4();
    private boolean open;
    private float degrees;

    Door(Props props, Terrain terrain) {
        this.props = props;
        this.terrain = terrain;
        for (int i = 0; i < PLANKS; i++) {
            // Thick and thin planks take turns, and overlap so that no crack opens between them.
            float width = LEAF / PLANKS;
            Matrix4 box = Props.box(
                    width * (i + 0.5f), HEIGHT / 2, 0, width + 0.02f, HEIGHT + 0.4f, i % 2 == 0 ? 0.2f : 0.14f);
            Prop plank = props.add(Shape.BOX, Mason.WOOD, box);
            props.scene.setLayers(plank.id(), Layers.WALLS);
            props.occlude(plank);
            planks.add(plank);
        }
        for (int band = 0; band < 3; band++) {
            bands.add(props.add(Shape.BOX, Mason.IRON, Props.box(LEAF / 2, 0.8f + 1.4f * band, 0, WIDTH, 0.2f, 0.28f)));
        }
        place(0);
    }

    /** Works only from nearby. */
    void toggle(Vector3 from) {
        if (from.dst(0, 0, HINGE.z) < REACH) {
            open = !open;
        }
    }

    /** The door waits for anyone who stands in its way, so it never traps a body inside itself. */
    void tick(List<Fighter> fighters) {
        float next = MathUtils.clamp(degrees + (open ? DEGREES_A_TICK : -DEGREES_A_TICK), 0, OPEN_DEGREES);
        if (next != degrees) {
            place(next);
            if (fighters.stream().map(Fighter::feet).anyMatch(this::touches)) {
                place(degrees);
            } else {
                degrees = next;
            }
        }
    }

    private boolean touches(Vector3 feet) {
        return solids.stream().anyMatch(solid -> solid.covers(feet.x, feet.z) && feet.y < solid.top(feet.x));
    }

    private void place(float atDegrees) {
        pose.setToTranslation(HINGE).rotate(Vector3.Y, atDegrees);
        bands.forEach(band -> props.pose(band, pose));
        solids.forEach(terrain::remove);
        solids.clear();
        for (Prop plank : planks) {
            props.pose(plank, pose);
            solids.add(terrain.add(props.scene.bounds(plank.id()), 0));
        }
    }
}
