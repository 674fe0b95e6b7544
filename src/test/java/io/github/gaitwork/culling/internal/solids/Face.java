package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A rectangle that a builder made, as a flat box and the direction that it faces along one axis. */
record Face(Aabb box, int axis, int sign) {
    /** Fails unless each four corners run around a rectangle that is square to the axes. */
    static List<Face> all(float[] corners) {
        assertThat(corners.length % 12).isZero();
        List<Face> faces = new ArrayList<>();
        for (int at = 0; at < corners.length; at += 12) {
            Vector3f a = corner(corners, at);
            Vector3f b = corner(corners, at + 3);
            Vector3f c = corner(corners, at + 6);
            Vector3f d = corner(corners, at + 9);
            assertThat(c.sub(d, new Vector3f())).isEqualTo(b.sub(a, new Vector3f()));
            Vector3f normal = b.sub(a, new Vector3f()).cross(d.sub(a, new Vector3f()));
            int axis = normal.maxComponent();
            assertThat(c.get(axis)).isEqualTo(a.get(axis));
            Vector3f min = a.min(c, new Vector3f());
            Vector3f max = a.max(c, new Vector3f());
            Aabb box = new Aabb(min.x, min.y, min.z, max.x, max.y, max.z);
            faces.add(new Face(box, axis, (int) Math.signum(normal.get(axis))));
        }
        return faces;
    }

    private static Vector3f corner(float[] corners, int at) {
        return new Vector3f(corners[at], corners[at + 1], corners[at + 2]);
    }

    /** The six outward faces of the box with these mins and maxes. */
    static List<Face> ofBox(float... bounds) {
        List<Face> faces = new ArrayList<>();
        for (int side = 0; side < 6; side++) {
            float[] flat = bounds.clone();
            flat[(side + 3) % 6] = bounds[side];
            faces.add(new Face(
                    new Aabb(flat[0], flat[1], flat[2], flat[3], flat[4], flat[5]), side % 3, side < 3 ? -1 : 1));
        }
        return faces;
    }
}
