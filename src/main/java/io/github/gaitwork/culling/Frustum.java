package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Planes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable convex volume of up to 32 inward-facing planes. A shape is outside when one plane has all of it behind,
 * so touching counts as visible, and a large shape beside a corner may be kept although it touches nothing.
 */
public final class Frustum {
    /** Two planes that face away from each other, as far apart as floats go. */
    static final Frustum NOTHING = new Frustum(new float[] {1, 0, 0, -Float.MAX_VALUE, -1, 0, 0, -Float.MAX_VALUE});

    private static final int MAX_PLANES = 32;

    /** The normal's x, y and z, then the offset, for each plane. */
    private final float[] packed;

    private final Planes prepared;

    /** Built on demand, since few games ask. Two threads may both build it, to the same effect. */
    private @Nullable List<Plane> planes;

    private Frustum(float[] packed) {
        this.packed = packed;
        prepared = new Planes(packed);
    }

    /**
     * The volume that a matrix puts on screen. Only the interval of {@code depth} matters, and an infinite far plane and
     * an oblique near plane need no flag. Refuses a matrix with NaN or infinity, and one that encloses nothing.
     */
    public static Frustum fromMatrix(Mat4 viewProjection, DepthRange depth) {
        Frustum frustum = onScreen(Arguments.finite("viewProjection", viewProjection), depth);
        if (frustum.equals(NOTHING)) {
            throw Arguments.refuse("viewProjection", viewProjection, "a projection: this one encloses nothing");
        }
        return frustum;
    }

    /** As {@link #fromMatrix}, for a finite matrix that may enclose nothing. */
    static Frustum onScreen(Mat4 m, DepthRange depth) {
        boolean enclosesNothing = m.get(3, 0) == 0 && m.get(3, 1) == 0 && m.get(3, 2) == 0 && m.get(3, 3) <= 0;
        float[] packed = new float[6 * Planes.STRIDE];
        int end = 0;
        // After Gribb and Hartmann, each side is where one clip coordinate meets a multiple of w.
        for (int side = 0; side < 6; side++) {
            int row = side / 2;
            double sign = side % 2 == 0 ? 1 : -1;
            double ofW = side == 4 ? -Math.min(depth.near, depth.far) : 1;
            double x = ofW * m.get(3, 0) + sign * m.get(row, 0);
            double y = ofW * m.get(3, 1) + sign * m.get(row, 1);
            double z = ofW * m.get(3, 2) + sign * m.get(row, 2);
            double offset = ofW * m.get(3, 3) + sign * m.get(row, 3);
            if (x != 0 || y != 0 || z != 0) {
                Planes.pack(x, y, z, offset, packed, end);
                end += Planes.STRIDE;
            } else {
                enclosesNothing |= offset < 0;
            }
        }
        if (enclosesNothing) {
            return NOTHING;
        }
        return new Frustum(end == packed.length ? packed : Arrays.copyOf(packed, end));
    }

    /**
     * The volume in front of all of up to 32 planes, which may be open. A plane with a zero normal is dropped if it
     * excludes nothing, and refused if it excludes everything.
     */
    public static Frustum of(List<Plane> planes) {
        Arguments.within("the number of planes", planes.size(), 0, MAX_PLANES);
        float[] packed = new float[Planes.STRIDE * planes.size()];
        int end = 0;
        for (Plane plane : planes) {
            if (plane.normalX() != 0 || plane.normalY() != 0 || plane.normalZ() != 0) {
                packed[end++] = plane.normalX();
                packed[end++] = plane.normalY();
                packed[end++] = plane.normalZ();
                packed[end++] = plane.offset();
            } else if (plane.offset() < 0) {
                throw Arguments.refuse("a plane", plane, "one with something inside it");
            }
        }
        return new Frustum(end == packed.length ? packed : Arrays.copyOf(packed, end));
    }

    /** Unmodifiable. From a matrix they have unit normals: left, right, bottom, top, then up to two for depth. */
    public List<Plane> planes() {
        List<Plane> built = planes;
        if (built == null) {
            List<Plane> unpacked = new ArrayList<>();
            for (int at = 0; at < packed.length; at += Planes.STRIDE) {
                unpacked.add(new Plane(packed[at], packed[at + 1], packed[at + 2], packed[at + 3]));
            }
            built = Collections.unmodifiableList(unpacked);
            planes = built;
        }
        return built;
    }

    /** False for an empty box, and for one that lies wholly behind a plane. */
    public boolean intersects(Aabb box) {
        return intersects(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    /** As {@link #intersects(Aabb)}, for bounds kept in the game's own arrays. */
    public boolean intersects(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return prepared.intersects(minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** Tells apart the boxes that {@link #intersects(Aabb)} keeps, so that a tree can skip testing their children. */
    public Containment containment(Aabb box) {
        if (!intersects(box)) {
            return Containment.OUTSIDE;
        }
        boolean inside = prepared.contains(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        return inside ? Containment.INSIDE : Containment.PARTIAL;
    }

    /** A negative radius makes an empty sphere. A NaN radius or coordinate keeps the sphere. */
    public boolean intersectsSphere(Vec3 center, float radius) {
        return prepared.intersectsSphere(center.x(), center.y(), center.z(), radius) && !(radius < 0);
    }

    /** The same answer as for a box of no size at that point. */
    public boolean contains(Vec3 point) {
        return intersects(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Frustum that && Arrays.equals(packed, that.packed);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(packed);
    }

    @Override
    public String toString() {
        return "Frustum" + planes();
    }

    /** Keeps the array, whose planes must be finite and have normals. */
    static Frustum ofPacked(float[] planes) {
        return new Frustum(planes);
    }

    /** This volume, cut by a plane that has a normal. */
    Frustum with(Plane plane) {
        float[] more = Arrays.copyOf(packed, packed.length + Planes.STRIDE);
        Planes.pack(plane.normalX(), plane.normalY(), plane.normalZ(), plane.offset(), more, packed.length);
        return new Frustum(more);
    }

    /** Not a copy. */
    float[] packed() {
        return packed;
    }

    Planes prepared() {
        return prepared;
    }
}
