package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.BoxPredicate;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.RayBatch;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;

/**
 * Tells which boxes shade nothing visible in one of the sun's maps. A box's shadow lies behind its lit sides, of which
 * there are up to three, and within the six planes of its outline.
 *
 * <p>Those planes face the same ways for every box, so a box around others has a shadow around theirs, and is kept if
 * one of them is. That lets one test drop a node of the index or a run of neighbours, and changes no answer.
 */
public final class SunShadows implements BoxPredicate {
    private static final int MAX_PLANES = 9;

    /** A longer run of neighbours is seldom dropped whole. */
    private static final int MAX_RUN = 16;

    /** With this many casters in a block, it pays to find at once all that shade a point which is known to be visible. */
    private static final int CROWD = 32;

    /** The share of its coordinates that a box grows by, which is several roundings of a float. */
    private static final double ROUNDING = 1e-6;

    private final VisibleSpace space;

    /** The unit normals of a shadow's planes, which point inwards. */
    private final double[] normals = new double[3 * MAX_PLANES];

    private int normalsEnd;

    /** By axis: the distance towards the sun for each unit along that axis. It is infinite if the light runs across it. */
    private final double[] perUnit = new double[3];

    /** A visible point of the map's region, or NaN. */
    private final double[] visiblePoint = new double[3];

    private final RayBatch sunRay = new RayBatch();

    private final float[] run = new float[6];

    /** In world units. */
    private double margin;

    public SunShadows(VisibleSpace space) {
        this.space = space;
    }

    /** Turns to a fitted map, which serves the slice between two view depths. */
    public void select(CameraVolume camera, double from, double to, CascadeMap map, Vec3d light, float filterTexels) {
        double x = camera.depthRow(0);
        double y = camera.depthRow(1);
        double z = camera.depthRow(2);
        double rounding = map.rounding() * camera.space().depthPerUnit();
        space.beginRegion();
        space.addPlane(x, y, z, camera.depthRow(3) - from + rounding);
        space.addPlane(-x, -y, -z, to - camera.depthRow(3) + rounding);
        space.endRegion();
        setLight(light, map.margin(filterTexels));
    }

    /** Turns to an engine's map, which serves every point over it, at any depth. */
    public void select(SunMap map, float filterTexels) {
        double reach = map.margin(filterTexels);
        space.beginRegion();
        for (int side = 0; side < 4; side++) {
            double x = map.get(side, 0);
            double y = map.get(side, 1);
            double z = map.get(side, 2);
            double offset = map.get(side, 3);
            space.addPlane(x, y, z, offset + reach * Math.sqrt(x * x + y * y + z * z) + ROUNDING * Math.abs(offset));
        }
        space.endRegion();
        setLight(map.light(), reach);
    }

    /**
     * Tests the selection's entries in [from, to). After each drop it tries twice as many neighbours as one box, since a
     * block's neighbours lie close together.
     */
    public void dropUnseen(SpatialIndex index, Selection casters, int from, int to) {
        int length = 1;
        for (int entry = from; entry < to; entry++) {
            Block block = casters.block(index, entry);
            long rest = casters.slots(entry);
            if (Long.bitCount(rest) >= CROWD) {
                space.beginVolume();
                space.copyFoundPoint(visiblePoint);
                rest &= ~sunRay.hits(block, visiblePoint, perUnit);
            }
            while (rest != 0) {
                long slots = length == 1 ? Long.lowestOneBit(rest) : gatherRun(block, rest, length);
                boolean unseen = length == 1
                        ? block.matches(Long.numberOfTrailingZeros(rest), this)
                        : test(run[0], run[1], run[2], run[3], run[4], run[5]);
                if (unseen) {
                    casters.setSlots(entry, casters.slots(entry) & ~slots);
                }
                if (unseen || length == 1) {
                    rest &= ~slots;
                }
                length = unseen ? Math.min(2 * length, MAX_RUN) : 1;
            }
        }
    }

    /** True if the box shades nothing visible. A NaN bound is open. */
    @Override
    public boolean test(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        space.beginVolume();
        // A box in the open shows its centre, and one behind others often shows its corner towards the sun.
        if (space.shows(((double) minX + maxX) / 2, ((double) minY + maxY) / 2, ((double) minZ + maxZ) / 2)
                || space.shows(
                        perUnit[0] > 0 ? maxX : minX, perUnit[1] > 0 ? maxY : minY, perUnit[2] > 0 ? maxZ : minZ)) {
            return false;
        }
        for (int at = 0; at < normalsEnd; at += 3) {
            double x = normals[at];
            double y = normals[at + 1];
            double z = normals[at + 2];
            space.addPlane(x, y, z, margin - (least(x, minX, maxX) + least(y, minY, maxY) + least(z, minZ, maxZ)));
        }
        return !space.meetsVolume();
    }

    private void setLight(Vec3d light, double margin) {
        this.margin = margin;
        normalsEnd = 0;
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            int last = (axis + 2) % 3;
            perUnit[axis] = -1 / light.get(axis);
            addNormal(axis, light.get(axis), next, 0);
            addNormal(next, light.get(last), last, -light.get(next));
            addNormal(next, -light.get(last), last, light.get(next));
        }
    }

    /** Adds a normal that lies in the plane of two axes, unless it is zero. */
    private void addNormal(int axis, double along, int otherAxis, double alongOther) {
        double length = Math.sqrt(along * along + alongOther * alongOther);
        if (length > 0) {
            Arrays.fill(normals, normalsEnd, normalsEnd + 3, 0);
            normals[normalsEnd + axis] = along / length;
            normals[normalsEnd + otherAxis] = alongOther / length;
            normalsEnd += 3;
        }
    }

    /** Puts the box around the first of some slots in {@link #run}, and returns the slots that it took. */
    private long gatherRun(Block block, long slots, int length) {
        Arrays.fill(run, Boxes.MIN, Boxes.MAX, Float.POSITIVE_INFINITY);
        Arrays.fill(run, Boxes.MAX, run.length, Float.NEGATIVE_INFINITY);
        long rest = slots;
        for (int i = 0; i < length && rest != 0; i++, rest &= rest - 1) {
            int slot = Long.numberOfTrailingZeros(rest);
            for (int min = Boxes.MIN, max = Boxes.MAX; min < Boxes.MAX; min++, max++) {
                run[min] = Math.min(run[min], block.get(slot, min));
                run[max] = Math.max(run[max], block.get(slot, max));
            }
        }
        return slots & ~rest;
    }

    /** One axis's share of a normal's least dot product with a box. A zero must cancel an unbounded side. */
    private static double least(double normal, float min, float max) {
        double product = normal == 0 ? 0 : normal * (normal > 0 ? min : max);
        return product - ROUNDING * Math.abs(product);
    }
}
