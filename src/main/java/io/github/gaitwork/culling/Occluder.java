package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.raster.HeightMap;
import io.github.gaitwork.culling.internal.raster.Mesh;
import io.github.gaitwork.culling.internal.raster.PlacedOccluder;
import io.github.gaitwork.culling.internal.raster.Quads;
import io.github.gaitwork.culling.internal.solids.CoarseGround;
import io.github.gaitwork.culling.internal.solids.InnerBoxes;
import io.github.gaitwork.culling.internal.solids.Triangles;
import io.github.gaitwork.culling.internal.solids.VoxelFaces;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Triangles that hide what is behind them, in their own space. An occluder must lie within something opaque that the
 * game draws. It is immutable, so any number of instances, sets and threads can share it.
 */
public final class Occluder {
    /** Tells {@link #voxels} which blocks of a chunk and its border are opaque. */
    @FunctionalInterface
    public interface Blocks {
        /**
         * Whether the unit cube from (x, y, z), counted from the chunk's lowest corner, is wholly opaque. Each
         * coordinate is from -1 to the chunk's size. Beyond the chunk, answer true wherever the game draws no face
         * against that block, as it may not towards a chunk that is yet to load.
         */
        boolean isOpaque(int x, int y, int z);
    }

    /** So many build in a heap of 512 MB, whatever their shape, beside the arrays that they come in. */
    private static final int MAX_TRIANGLES = 2_097_152;

    private static final int MAX_SAMPLES = 4097;
    private static final int MAX_BLOCKS = 64;

    /** Bits 0, 1 and 2 of a corner's number say whether it takes the max in x, y and z. */
    private static final int[] BOX_FACES = {
        0, 4, 6, 6, 2, 0, 1, 3, 7, 7, 5, 1, 0, 1, 5, 5, 4, 0, 2, 6, 7, 7, 3, 2, 0, 2, 3, 3, 1, 0, 4, 5, 7, 7, 6, 4
    };

    private final Mesh mesh;
    private final boolean twoSided;

    /** Whether it lies within something larger, and is not itself what the game draws. */
    private final boolean standsIn;

    /** The ground that the mesh lies under, if it is a height map. */
    private final @Nullable HeightMap heightMap;

    private Occluder(Mesh mesh, boolean twoSided, boolean standsIn) {
        this(mesh, twoSided, standsIn, null);
    }

    private Occluder(Mesh mesh, boolean twoSided, boolean standsIn, @Nullable HeightMap heightMap) {
        this.mesh = mesh;
        this.twoSided = twoSided;
        this.standsIn = standsIn;
        this.heightMap = heightMap;
    }

    /**
     * A solid box within an object. It hides nothing while the near plane touches that object's box, since the player may
     * then see through the object. Its faces point outwards, so an eye inside it sees out.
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
        for (float coordinate : corners) {
            if (solid.isEmpty() || !Float.isFinite(coordinate)) {
                throw Arguments.refuse("solid", solid, "finite and not empty");
            }
        }
        return new Occluder(Mesh.of(corners, BOX_FACES), false, true);
    }

    /**
     * Any triangles: the mesh may be open, and its vertices unwelded. A triangle abc hides things only from its front,
     * which is where (b - a) &times; (c - a) points. Neither array is kept.
     *
     * @param positions x, y and z of each vertex. Those that a triangle uses must be finite. The others are not read,
     *     so many occluders can share one large array.
     * @param indices three vertex numbers for each triangle, for up to 2,097,152 triangles
     */
    public static Occluder mesh(float[] positions, int[] indices) {
        return mesh("positions", positions, 3, indices);
    }

    /**
     * As {@link #mesh(float[], int[])}, for vertices whose positions are interleaved with normals or other attributes.
     *
     * @param vertices x, y and z of each vertex, and then the rest of it, which is not read
     * @param stride the floats in one vertex, which are at least 3. An engine's size in bytes is four times as much.
     */
    public static Occluder mesh(float[] vertices, int stride, int[] indices) {
        return mesh("vertices", vertices, stride, indices);
    }

    private static Occluder mesh(String name, float[] vertices, int stride, int[] indices) {
        if (stride < 3) {
            throw Arguments.refuse("stride", stride, "at least 3");
        }
        if (vertices.length % stride != 0) {
            throw Arguments.refuse(
                    name + ".length", vertices.length, "a multiple of " + stride + ", the floats in one vertex");
        }
        if (indices.length % 3 != 0 || indices.length > 3 * MAX_TRIANGLES) {
            throw Arguments.refuse("indices.length", indices.length, "a multiple of 3, up to " + 3 * MAX_TRIANGLES);
        }
        int count = vertices.length / stride;
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= count) {
                throw Arguments.refuse("indices[" + i + "]", indices[i], "in [0, " + count + ")");
            }
            requireFinite(name, vertices, stride * indices[i], 3);
        }
        return new Occluder(Mesh.of(vertices, stride, indices), false, false);
    }

    /**
     * Up to 16 boxes within a closed mesh that the game draws opaque. They hide a little less than the mesh does, in far
     * less time. The eye may be anywhere, because the boxes are left out while the near plane is at the mesh's bounds or
     * within them.
     *
     * <p>A mesh that is open, thin, inside out or already simple gives what {@link #mesh} gives, and {@link
     * #polygonCount} shows which you got. The arguments are those of {@code mesh}, and neither is kept.
     */
    public static Occluder inside(float[] positions, int[] indices) {
        return inside("positions", positions, 3, indices);
    }

    /** As {@link #inside(float[], int[])}, with the arguments of {@link #mesh(float[], int, int[])}. */
    public static Occluder inside(float[] vertices, int stride, int[] indices) {
        return inside("vertices", vertices, stride, indices);
    }

    private static Occluder inside(String name, float[] vertices, int stride, int[] indices) {
        Occluder drawn = mesh(name, vertices, stride, indices);
        if (drawn.polygonCount() <= InnerBoxes.MAX_FACES) {
            return drawn;
        }
        float[] bounds = new float[6];
        for (int i = 0; i < 6; i++) {
            bounds[i] = drawn.mesh.bound(i);
        }
        float[] boxes = InnerBoxes.of(vertices, stride, indices, bounds);
        return boxes == null ? drawn : new Occluder(Quads.mesh(boxes).standingInFor(bounds), false, true);
    }

    /**
     * A coarse surface under a height map. It is under the ground whichever diagonals the game draws, and at every level
     * of detail that takes each 2nd, 4th, and up to each {@code step}th sample, and the last. Tiles that share their
     * edge samples and their step leave no crack.
     *
     * <p>The eye may be anywhere. No height map hides anything while some of the near plane is under the ground, or is not
     * over a height map that is drawn. A clip plane that the eye is behind is a second near plane, so terrain seldom
     * hides anything in water's reflection. Where the camera could see in under an edge that no drawn tile adjoins, the
     * tiles that reach farther than that edge hide nothing. Tiles adjoin where their edges meet with the same heights,
     * and not where they overlap. A tile that is off the screen counts as drawn.
     *
     * <p>The game must draw the ground under the near plane at full detail, and leave no crack between levels of detail.
     * The ground must be solid, so use {@link #mesh} for a tile that has a hole in it or a cave under it.
     *
     * @param heights all finite. They are copied, at 4 bytes each. Sample (x, z) is the point (x, {@code heights[x +
     *     sizeX * z]}, z).
     * @param sizeX the samples along x, from 2 to 4,097
     * @param sizeZ the samples along z, from 2 to 4,097
     * @param step the cells of the map along each side of a coarse cell. It is a power of two, and large enough to leave
     *     at most 1,048,576 coarse cells.
     */
    public static Occluder heightMap(float[] heights, int sizeX, int sizeZ, int step) {
        Arguments.within("sizeX", sizeX, 2, MAX_SAMPLES);
        Arguments.within("sizeZ", sizeZ, 2, MAX_SAMPLES);
        if (heights.length != sizeX * sizeZ) {
            throw Arguments.refuse("heights.length", heights.length, "sizeX * sizeZ, which is " + sizeX * sizeZ);
        }
        if (step < 1 || Integer.bitCount(step) != 1) {
            throw Arguments.refuse("step", step, "a power of two");
        }
        int triangles = 2 * CoarseGround.cells(sizeX, step) * CoarseGround.cells(sizeZ, step);
        if (triangles > MAX_TRIANGLES) {
            throw Arguments.refuse(
                    "step", step, "large enough to give at most " + MAX_TRIANGLES + " triangles, not " + triangles);
        }
        requireFinite("heights", heights, 0, heights.length);
        Triangles ground = CoarseGround.of(heights, sizeX, sizeZ, step);
        Mesh coarse = Mesh.of(ground.positions(), ground.indices());
        // The copy comes last, when the memory for building the mesh is free again.
        return new Occluder(coarse, false, false, new HeightMap(heights, sizeX, sizeZ, step, coarse));
    }

    /**
     * Large rectangles on the faces between an opaque block of one chunk and a block that is not opaque. Those are the
     * faces that the game draws, so the eye may be anywhere. Each size is from 1 to 64.
     *
     * @param blocks is asked about the chunk and the border of its six neighbours, at most once for each block, and is
     *     not kept. Build the occluder again when one of those blocks changes.
     */
    public static Occluder voxels(Blocks blocks, int sizeX, int sizeY, int sizeZ) {
        Objects.requireNonNull(blocks, "blocks");
        Arguments.within("sizeX", sizeX, 1, MAX_BLOCKS);
        Arguments.within("sizeY", sizeY, 1, MAX_BLOCKS);
        Arguments.within("sizeZ", sizeZ, 1, MAX_BLOCKS);
        return new Occluder(Quads.mesh(VoxelFaces.of(blocks::isOpaque, sizeX, sizeY, sizeZ)), false, false);
    }

    /** The same triangles, hiding things from both sides. Use it only where the game draws both sides. */
    public Occluder twoSided() {
        return new Occluder(mesh, true, standsIn, heightMap);
    }

    /** The box around the triangles, in their own space. It is empty if there are none. */
    public Aabb bounds() {
        return new Aabb(mesh.bound(0), mesh.bound(1), mesh.bound(2), mesh.bound(3), mesh.bound(4), mesh.bound(5));
    }

    /** The polygons that are kept once neighbouring triangles are merged. The time to render it grows with them. */
    public int polygonCount() {
        return mesh.polygonCount();
    }

    PlacedOccluder newPlacement(int id) {
        return new PlacedOccluder(id, mesh, twoSided, standsIn, heightMap);
    }

    private static void requireFinite(String name, float[] values, int first, int count) {
        for (int i = first; i < first + count; i++) {
            if (!Float.isFinite(values[i])) {
                throw Arguments.refuse(name + "[" + i + "]", values[i], "finite");
            }
        }
    }
}
