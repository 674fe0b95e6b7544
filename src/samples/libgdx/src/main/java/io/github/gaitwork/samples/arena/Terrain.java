package io.github.gaitwork.samples.arena;

import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.List;

/** The few boxes that bodies and the camera collide with. Each query is about a body-wide square around (x, z). */
final class Terrain {
    /** Whatever lies lower is under water. */
    static final float WATER_LEVEL = -0.25f;

    private static final float HALF_WIDTH = 0.35f;
    private static final Solid BEDROCK = new Solid(new Aabb(0, -3, 0, 0, -3, 0), 0);

    private final List<Solid> solids = new ArrayList<>();

    /** A box whose top falls by {@code gradient} for each metre towards +X. */
    record Solid(Aabb box, float gradient) {
        float top(float x) {
            return box.maxY() - gradient * Math.max(0, x - HALF_WIDTH - box.minX());
        }

        boolean covers(float x, float z) {
            return x + HALF_WIDTH > box.minX()
                    && x - HALF_WIDTH < box.maxX()
                    && z + HALF_WIDTH > box.minZ()
                    && z - HALF_WIDTH < box.maxZ();
        }
    }

    Solid add(Aabb box, float gradient) {
        Solid solid = new Solid(box, gradient);
        solids.add(solid);
        return solid;
    }

    void remove(Solid solid) {
        solids.remove(solid);
    }

    /** Whether anything lies between the two heights. */
    boolean blocks(float x, float z, float from, float to) {
        for (Solid solid : solids) {
            if (solid.covers(x, z) && solid.top(x) > from && solid.box().minY() < to) {
                return true;
            }
        }
        return false;
    }

    /** The solid with the highest top that is not above {@code reach}. */
    Solid floor(float x, float z, float reach) {
        Solid floor = BEDROCK;
        for (Solid solid : solids) {
            if (solid.covers(x, z) && solid.top(x) <= reach && solid.top(x) > floor.top(x)) {
                floor = solid;
            }
        }
        return floor;
    }
}
