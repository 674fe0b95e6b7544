package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.raster.Instance;
import io.github.gaitwork.culling.internal.raster.Mesh;

/**
 * Triangles that hide what is behind them, in their own space. An occluder must lie within something opaque that the
 * game draws. It is immutable, so any number of instances, sets and threads can share it.
 */
public final class Occluder {
    private static final int MAX_TRIANGLES = 4_194_304;

    /** Bits 0, 1 and 2 of a corner's number say whether it takes the max in x, y and z. */
    private static final int[] BOX_FACES = {
        0, 4, 6, 6, 2, 0, 1, 3, 7, 7, 5, 1, 0, 1, 5, 5, 4, 0, 2, 6, 7, 7, 3, 2, 0, 2, 3, 3, 1, 0, 4, 5, 7, 7, 6, 4
    };

    private final Mesh mesh;
    private final boolean twoSided;

    private Occluder(Mesh mesh, boolean twoSided) {
        this.mesh = mesh;
        this.twoSided = twoSided;
    }

    /**
     * A solid box. Its faces point outwards, so an eye inside it sees out.
     *
     * @param solid finite and not empty; it may be flat
     */
    public static Occluder box(Aabb solid) {
        float[] corners = new float[24];
        for (int corner = 0; corner < 8; corner++) {
            corners[3 * corner] = (corner & 1) == 0 ? solid.minX() : solid.maxX();
            corners[3 * corner + 1] = (corner & 2) == 0 ? solid.minY() : solid.maxY();
            corners[3 * corner + 2] = (corner & 4) == 0 ? solid.minZ() : solid.maxZ();
        }
        if (solid.isEmpty() || firstNonFinite(corners) >= 0) {
            throw Arguments.refuse("solid", solid, "finite and not empty");
        }
        return new Occluder(Mesh.of(corners, BOX_FACES), false);
    }

    /**
     * Any triangles: the mesh may be open, and its vertices unwelded. A triangle abc hides things only from its front,
     * which is where (b - a) &times; (c - a) points. Both arrays are copied.
     *
     * @param positions x, y and z of each vertex, all finite
     * @param indices three vertex numbers for each triangle, for up to 4,194,304 triangles
     */
    public static Occluder mesh(float[] positions, int[] indices) {
        if (positions.length % 3 != 0) {
            throw Arguments.refuse("positions.length", positions.length, "a multiple of 3");
        }
        if (indices.length % 3 != 0 || indices.length > 3 * MAX_TRIANGLES) {
            throw Arguments.refuse("indices.length", indices.length, "a multiple of 3, up to " + 3 * MAX_TRIANGLES);
        }
        int bad = firstNonFinite(positions);
        if (bad >= 0) {
            throw Arguments.refuse("positions[" + bad + "]", positions[bad], "finite");
        }
        int vertices = positions.length / 3;
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= vertices) {
                throw Arguments.refuse("indices[" + i + "]", indices[i], "in [0, " + vertices + ")");
            }
        }
        return new Occluder(Mesh.of(positions, indices), false);
    }

    /** The same triangles, hiding things from both sides. Use it only where the game draws both sides. */
    public Occluder twoSided() {
        return new Occluder(mesh, true);
    }

    /** The box around the triangles, in their own space. It is empty if there are none. */
    public Aabb bounds() {
        return new Aabb(mesh.bound(0), mesh.bound(1), mesh.bound(2), mesh.bound(3), mesh.bound(4), mesh.bound(5));
    }

    Instance newInstance() {
        return new Instance(mesh, twoSided);
    }

    private static int firstNonFinite(float[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                return i;
            }
        }
        return -1;
    }
}
