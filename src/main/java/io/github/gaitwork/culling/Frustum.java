package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable convex volume of up to 32 inward-facing planes. A shape is outside when one plane has all of it behind,
 * so touching counts as visible, and a large shape beside a corner may be kept although it touches nothing.
 */
public final class Frustum {
    private static final int MAX_PLANES = 32;

    private final List<Plane> planes;
    final HalfSpace[] sides;

    private Frustum(List<Plane> planes) {
        this.planes = Collections.unmodifiableList(planes);
        sides = new HalfSpace[planes.size()];
        for (int i = 0; i < sides.length; i++) {
            sides[i] = new HalfSpace(planes.get(i));
        }
    }

    /**
     * The volume that a matrix puts on screen. Reversed depth, an infinite far plane and an oblique near plane need no
     * flag. Refuses a matrix with NaN or infinity, and one that encloses nothing.
     */
    public static Frustum fromMatrix(Mat4 viewProjection, DepthRange depth) {
        Plane3d w = Arguments.finite("viewProjection", viewProjection).row(3);
        boolean enclosesNothing = w.normal().length() == 0 && w.offset() <= 0;
        List<Plane> planes = new ArrayList<>();
        for (Plane3d row : viewProjection.clipPlanes(depth)) {
            enclosesNothing |= row.normal().length() == 0 && row.offset() < 0;
            planes.add(row.toPlane());
        }
        if (enclosesNothing) {
            throw Arguments.refuse("viewProjection", viewProjection, "a projection: this one encloses nothing");
        }
        return of(planes);
    }

    /**
     * The volume in front of all of up to 32 planes, which may be open. A plane with a zero normal is dropped if it
     * excludes nothing, and refused if it excludes everything.
     */
    public static Frustum of(List<Plane> planes) {
        Arguments.within("the number of planes", planes.size(), 0, MAX_PLANES);
        List<Plane> kept = new ArrayList<>();
        for (Plane plane : planes) {
            if (plane.normalX() != 0 || plane.normalY() != 0 || plane.normalZ() != 0) {
                kept.add(plane);
            } else if (plane.offset() < 0) {
                throw Arguments.refuse("a plane", plane, "one with something inside it");
            }
        }
        return new Frustum(kept);
    }

    /** Unmodifiable. From a matrix they have unit normals: left, right, bottom, top, then up to two for depth. */
    public List<Plane> planes() {
        return planes;
    }

    /** False for an empty box, and for one that lies wholly behind a plane. */
    public boolean intersects(Aabb box) {
        return intersects(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    /** As {@link #intersects(Aabb)}, for bounds kept in the game's own arrays. */
    public boolean intersects(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        // A mispredicted branch costs more than a plane, so three share one: at first a camera's left, right and far.
        for (int front = 0, back = sides.length - 1; front <= back; front += 2, back--) {
            float verdict = HalfSpace.behind(sides[front].reach(minX, minY, minZ, maxX, maxY, maxZ))
                    + HalfSpace.behind(sides[Math.min(front + 1, back)].reach(minX, minY, minZ, maxX, maxY, maxZ))
                    + HalfSpace.behind(sides[back].reach(minX, minY, minZ, maxX, maxY, maxZ));
            if (!(verdict >= 0) && (verdict < 0 || excludesUnbounded(minX, minY, minZ, maxX, maxY, maxZ))) {
                return false;
            }
        }
        return !(minX > maxX || minY > maxY || minZ > maxZ);
    }

    /** Tells apart the boxes that {@link #intersects(Aabb)} keeps, so that a tree can skip testing their children. */
    public Containment containment(Aabb box) {
        if (!intersects(box)) {
            return Containment.OUTSIDE;
        }
        for (HalfSpace side : sides) {
            if (!side.holds(box)) {
                return Containment.PARTIAL;
            }
        }
        return Containment.INSIDE;
    }

    /** A negative radius makes an empty sphere. A NaN radius or coordinate keeps the sphere. */
    public boolean intersectsSphere(Vec3 center, float radius) {
        Objects.requireNonNull(center, "center");
        for (HalfSpace side : sides) {
            double length = Math.sqrt(side.x * side.x + side.y * side.y + side.z * side.z);
            if (side.distance(center.x(), center.y(), center.z()) < -radius * length) {
                return false;
            }
        }
        return !(radius < 0);
    }

    /** The same answer as for a box of no size at that point. */
    public boolean contains(Vec3 point) {
        return intersects(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Frustum that && planes.equals(that.planes);
    }

    @Override
    public int hashCode() {
        return planes.hashCode();
    }

    @Override
    public String toString() {
        return "Frustum" + planes;
    }

    private boolean excludesUnbounded(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        for (HalfSpace side : sides) {
            if (side.reachUnbounded(minX, minY, minZ, maxX, maxY, maxZ) < 0) {
                return true;
            }
        }
        return false;
    }

    /** A bit for each of {@link #sides}. */
    int allSides() {
        return (int) ((1L << sides.length) - 1);
    }
}
