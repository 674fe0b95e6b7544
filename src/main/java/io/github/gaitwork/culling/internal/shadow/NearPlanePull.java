package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/**
 * Finds how far a map's near plane must be pulled towards the sun to hold its casters. A <em>height</em> here is a
 * distance towards the sun from the map's centre.
 */
public final class NearPlanePull {
    /** With this much pull, a texel of a map of 2,048 is one step of a 24-bit depth. */
    private static final int MAX_DEPTH_SCALE = 8192;

    /** The share by which a height grows, for the rounding of the map's rows. */
    private static final double ROUNDING = 1e-5;

    private final double[] center = new double[3];
    private final double[] forward = new double[3];

    /** By world axis: how far along it the map's square reaches from its centre. */
    private final double[] spread = new double[3];

    private double halfWidth;
    private double slack;
    private int depthScale;

    /** The greatest height that the near plane holds so far. */
    private double held;

    /**
     * The least power of two, in widths of the map, that holds what lies over the map of each bounded caster. The casters
     * are the selection's entries in [from, to).
     */
    public int depthScale(SpatialIndex index, Selection casters, int from, int to, CascadeMap map, LightSpace light) {
        begin(map, light);
        int cluster = -1;
        double clusterHeight = 0;
        for (int entry = from; entry < to; entry++) {
            Block block = casters.block(index, entry);
            // Most clusters lie wholly under the plane, and reading their members would add a third to a query.
            if (block.clusterNumber() != cluster) {
                cluster = block.clusterNumber();
                clusterHeight = heightOverMap(index.clusterBounds(), cluster);
            }
            for (long rest = casters.slots(entry); rest != 0 && clusterHeight > held; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (height(block, slot) > held && block.isRegular(slot) && isOverMap(block, slot, light)) {
                    hold(heightOverMap(block, slot));
                }
            }
        }
        return depthScale;
    }

    private void begin(CascadeMap map, LightSpace light) {
        halfWidth = map.halfWidth();
        slack = map.texelSize() + map.rounding();
        for (int axis = 0; axis < 3; axis++) {
            center[axis] = map.center().get(axis);
            forward[axis] = light.forward().get(axis);
            spread[axis] = reach()
                    * (Math.abs(light.right().get(axis)) + Math.abs(light.up().get(axis)));
        }
        setDepthScale(1);
    }

    private void hold(double height) {
        while (height > held) {
            setDepthScale(2 * depthScale);
        }
    }

    private void setDepthScale(int scale) {
        depthScale = scale;
        held = scale == MAX_DEPTH_SCALE
                ? Double.POSITIVE_INFINITY
                : ((2 * scale - 1) * halfWidth - slack) * (1 - ROUNDING);
    }

    /** Half the map's side, with room for snapping and for rows that rounding has tilted. */
    private double reach() {
        return 1.001 * halfWidth + slack;
    }

    /** Of the box's corner that is nearest the sun. */
    private double height(Boxes boxes, int box) {
        return forward[0] * beforeCenter(boxes, box, 0)
                + forward[1] * beforeCenter(boxes, box, 1)
                + forward[2] * beforeCenter(boxes, box, 2);
    }

    /**
     * At least the height of any part of the box that lies over the map. Such a part is under each of the box's lit
     * sides, so a wide floor counts only as high as it gets within the map's square.
     */
    private double heightOverMap(Boxes boxes, int box) {
        double height = height(boxes, box);
        for (int axis = 0; axis < 3; axis++) {
            if (forward[axis] != 0) {
                double side = beforeCenter(boxes, box, axis) + Math.copySign(spread[axis], forward[axis]);
                height = Math.min(height, side / forward[axis]);
            }
        }
        return height;
    }

    /** Along one axis, from the box's lit side to the map's centre. */
    private double beforeCenter(Boxes boxes, int box, int axis) {
        return center[axis] - boxes.get(box, (forward[axis] > 0 ? Boxes.MIN : Boxes.MAX) + axis);
    }

    private boolean isOverMap(Boxes boxes, int box, LightSpace light) {
        return overlapsAlong(light.right(), boxes, box) && overlapsAlong(light.up(), boxes, box);
    }

    private boolean overlapsAlong(Vec3d direction, Boxes boxes, int box) {
        double least = 0;
        double most = 0;
        for (int axis = 0; axis < 3; axis++) {
            double atMin = direction.get(axis) * (boxes.get(box, Boxes.MIN + axis) - center[axis]);
            double atMax = direction.get(axis) * (boxes.get(box, Boxes.MAX + axis) - center[axis]);
            least += Math.min(atMin, atMax);
            most += Math.max(atMin, atMax);
        }
        return least <= reach() && most >= -reach();
    }
}
