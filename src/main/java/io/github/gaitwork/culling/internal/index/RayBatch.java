package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * Tests all the boxes of a block against one ray, several boxes an instruction, as {@link BoxBatch} does for planes. It
 * works in float, so a box that the ray only grazes may go either way.
 */
public final class RayBatch {
    private final float[][] columns = new float[Boxes.BOUNDS][Block.SIZE];

    // By slot: the stretch of the ray that is within the box on every axis so far.
    private final float[] enters = new float[Block.SIZE];
    private final float[] leaves = new float[Block.SIZE];

    /**
     * A bit for each slot whose box the ray meets. A NaN in the origin or a bound makes a miss. Unused slots mean nothing.
     *
     * @param perUnit by axis, the reciprocal of the ray's direction
     */
    public long hits(Block block, double[] origin, double[] perUnit) {
        block.copyTo(columns, 0, BoxBatch.ALL_BOUNDS);
        Arrays.fill(enters, 0);
        Arrays.fill(leaves, Float.MAX_VALUE);
        for (int axis = 0; axis < 3; axis++) {
            float[] mins = columns[Boxes.MIN + axis];
            float[] maxes = columns[Boxes.MAX + axis];
            boolean rises = perUnit[axis] > 0;
            clip(rises ? mins : maxes, rises ? maxes : mins, (float) origin[axis], (float) perUnit[axis]);
        }
        long hits = 0;
        for (int slot = 0; slot < Block.SIZE; slot++) {
            hits |= (enters[slot] < leaves[slot] ? 1L : 0L) << slot;
        }
        return hits;
    }

    private void clip(float[] nearSides, float[] farSides, float origin, float perUnit) {
        for (int slot = 0; slot < Block.SIZE; slot++) {
            enters[slot] = Math.max(enters[slot], (nearSides[slot] - origin) * perUnit);
        }
        for (int slot = 0; slot < Block.SIZE; slot++) {
            leaves[slot] = Math.min(leaves[slot], (farSides[slot] - origin) * perUnit);
        }
    }
}
