package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/**
 * Tells whether a face of a point or spot light reaches visible space, and which boxes shade nothing visible in it. A
 * box's shadow lies behind its lit sides, within the planes through the lamp and its outline, and within the range.
 * Positions here are measured from the lamp.
 *
 * <p>Each box is tested alone. The planes of a box around several would face other ways than theirs, and the answer for
 * a shadow that only just misses would then depend on its neighbours.
 */
public final class LampShadows {
    /** The share of its coordinates that a box grows by, which is several roundings of a float. */
    private static final double ROUNDING = 1e-6;

    /** Across a face, from -1 to 1: where the planes around the middle one touch the end of the range. */
    private static final double OFF_CENTER = 2.0 / 3;

    private final VisibleSpace space;
    private final double[] lamp = new double[3];
    private final double[] min = new double[3];
    private final double[] max = new double[3];
    private final double[] normal = new double[3];
    private double range;

    /** In world units. */
    private double rounding;

    /** How far from a point its shadow may be looked up, as a share of its distance from the lamp. */
    private double reach;

    public LampShadows(VisibleSpace space) {
        this.space = space;
    }

    /** Turns to a lamp at a point in the world. */
    public void selectLamp(double x, double y, double z, double range) {
        lamp[0] = x;
        lamp[1] = y;
        lamp[2] = z;
        this.range = range;
        rounding = ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(z) + range);
    }

    /** Turns to one of the lamp's faces, which serves the points whose lookups can land in it. */
    public void selectFace(LightFace face, float filterTexels) {
        reach = face.lookupReach(filterTexels);
        double narrowing = 1 / face.lookupSlope(filterTexels);
        space.beginRegion();
        for (int side = 0; side < 4 && narrowing > 0; side++) {
            Vec3d across = side < 2 ? face.right() : face.up();
            setNormal(face.forward(), across, side % 2 == 0 ? narrowing : -narrowing);
            addPlane(normal[0], normal[1], normal[2], rounding * (1 + narrowing));
        }
        addEndOfRange(face.forward().x(), face.forward().y(), face.forward().z());
        space.endRegion();
    }

    /** Whether the selected face may light something visible. Nine planes stand for the round end of its range. */
    public boolean lightsVisibleSpace(LightFace face) {
        double step = OFF_CENTER * face.slope();
        space.beginVolume();
        for (int column = -1; column <= 1; column++) {
            setNormal(face.forward(), face.right(), column * step);
            for (int row = -1; row <= 1; row++) {
                double up = row * step;
                addEndOfRange(
                        normal[0] + up * face.up().x(),
                        normal[1] + up * face.up().y(),
                        normal[2] + up * face.up().z());
            }
        }
        return space.meetsVolume();
    }

    /** Tests the selection's entries in [from, to). The selected face must light something visible. */
    public void dropUnseen(SpatialIndex index, Selection casters, int from, int to) {
        for (int entry = from; entry < to; entry++) {
            Block block = casters.block(index, entry);
            for (long rest = casters.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (!shadesVisibleSpace(block, slot)) {
                    casters.drop(entry, slot);
                }
            }
        }
    }

    private boolean shadesVisibleSpace(Boxes boxes, int box) {
        setGrownBox(boxes, box);
        if (side(0) == 0 && side(1) == 0 && side(2) == 0) {
            return true;
        }
        space.beginVolume();
        if (shows(nearest(0), nearest(1), nearest(2))
                || shows((min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2)) {
            return true;
        }
        for (int axis = 0; axis < 3; axis++) {
            addLitSide(axis);
            addOutline(axis, (axis + 1) % 3);
        }
        addEndOfRange(min[0] + max[0], min[1] + max[1], min[2] + max[2]);
        return space.meetsVolume();
    }

    /**
     * Takes the part of a box that is within the range, which makes an open bound finite. Texels grow with distance, so a
     * lookup that strays onto the box, from any point behind it, has strayed by the box's own texels when it gets there.
     */
    private void setGrownBox(Boxes boxes, int box) {
        double farthestSquared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = boxes.get(box, Boxes.MIN + axis) - lamp[axis];
            double high = boxes.get(box, Boxes.MAX + axis) - lamp[axis];
            min[axis] = low > -range ? low : -range;
            max[axis] = high < range ? high : range;
            double farthest = -min[axis] > max[axis] ? min[axis] : max[axis];
            farthestSquared += farthest * farthest;
        }
        double distance = reach < 1 ? Math.min(Math.sqrt(farthestSquared) / (1 - reach), range) : range;
        double growth = reach * distance + rounding;
        for (int axis = 0; axis < 3; axis++) {
            min[axis] -= growth;
            max[axis] += growth;
        }
    }

    /** One coordinate of the box's point that is nearest to the lamp, which is on its lit side. */
    private double nearest(int axis) {
        return Math.max(min[axis], Math.min(0, max[axis]));
    }

    /** For a point of the box, which is in the box's own shadow as long as it is in range. */
    private boolean shows(double x, double y, double z) {
        return x * x + y * y + z * z <= range * range && space.shows(lamp[0] + x, lamp[1] + y, lamp[2] + z);
    }

    /** 1 or -1 if the box lies wholly up or down an axis from the lamp, and otherwise 0. */
    private int side(int axis) {
        return min[axis] > 0 ? 1 : max[axis] < 0 ? -1 : 0;
    }

    private void addLitSide(int axis) {
        int side = side(axis);
        if (side != 0) {
            addPlane(axis, side, (axis + 1) % 3, 0, side > 0 ? -min[axis] : max[axis]);
        }
    }

    /** Seen along the third axis the box is a rectangle, and two lines from the lamp touch it, unless it is around it. */
    private void addOutline(int a, int b) {
        int sideA = side(a);
        int sideB = side(b);
        if (sideA == 0 && sideB == 0) {
            return;
        }
        double leftA = (sideB == 0 ? sideA : sideB) > 0 ? min[a] : max[a];
        double leftB = (sideA == 0 ? sideB : -sideA) > 0 ? min[b] : max[b];
        double rightA = (sideB == 0 ? sideA : -sideB) > 0 ? min[a] : max[a];
        double rightB = (sideA == 0 ? sideB : sideA) > 0 ? min[b] : max[b];
        addPlane(a, leftB, b, -leftA, 0);
        addPlane(a, -rightB, b, rightA, 0);
    }

    /** The plane that touches the sphere of the range in one direction, which may have any length. */
    private void addEndOfRange(double x, double y, double z) {
        addPlane(-x, -y, -z, (range + rounding) * Math.sqrt(x * x + y * y + z * z));
    }

    private void setNormal(Vec3d forward, Vec3d across, double share) {
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] = forward.get(axis) + share * across.get(axis);
        }
    }

    /** A plane whose normal lies in the plane of two axes. */
    private void addPlane(int a, double alongA, int b, double alongB, double offset) {
        normal[a] = alongA;
        normal[b] = alongB;
        normal[3 - a - b] = 0;
        addPlane(normal[0], normal[1], normal[2], offset);
    }

    private void addPlane(double x, double y, double z, double offset) {
        space.addPlane(x, y, z, offset - (x * lamp[0] + y * lamp[1] + z * lamp[2]));
    }
}
