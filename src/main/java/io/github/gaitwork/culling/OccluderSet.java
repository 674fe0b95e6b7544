package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.raster.OccluderTree;
import io.github.gaitwork.culling.internal.raster.PlacedOccluder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The occluders of a game that has no {@link CullingScene}, each placed by a model matrix under an id of the game's own,
 * from 0 to 16,777,215. A matrix's bottom row is taken as (0, 0, 0, 1), and an occluder under one with NaN or infinity
 * hides nothing.
 *
 * <p>Several threads may render a set at once, as long as none changes it meanwhile.
 */
public final class OccluderSet {
    private final OccluderTree tree = new OccluderTree();
    private @Nullable PlacedOccluder[] byId = new PlacedOccluder[0];

    /** A bit for each id. A scene's loops look here, since it is a thirty-second of the table's size. */
    private long[] present = new long[0];

    private int size;

    /** Starts empty. */
    public OccluderSet() {}

    /** Adds an occluder, or replaces the one with this id. */
    public void put(int id, Occluder occluder, Mat4 model) {
        PlacedOccluder placed = occluder.newPlacement(id);
        float[] columns = model.columns();
        remove(id);
        if (id >= byId.length) {
            byId = Arrays.copyOf(byId, SpatialIndex.capacityFor(id));
            present = Arrays.copyOf(present, byId.length / Long.SIZE + 1);
        }
        byId[id] = placed;
        present[id / Long.SIZE] |= 1L << id;
        size++;
        tree.place(placed, columns, 0);
    }

    /**
     * Gives an occluder a new model matrix, and allocates nothing.
     *
     * @param id one that is in the set
     * @param model holds 16 floats in column-major order, starting at {@code offset}
     */
    public void move(int id, float[] model, int offset) {
        Arguments.range("model", model.length, offset, 16);
        PlacedOccluder placed = find(id);
        if (placed == null) {
            throw Arguments.refuse("id", id, "that of an occluder in the set: it is unknown");
        }
        tree.place(placed, model, offset);
    }

    /** Returns whether the id was in the set. */
    public boolean remove(int id) {
        PlacedOccluder placed = find(id);
        if (placed == null) {
            return false;
        }
        tree.remove(placed);
        byId[id] = null;
        present[id / Long.SIZE] &= ~(1L << id);
        size--;
        return true;
    }

    /** The number of ids in the set. */
    public int size() {
        return size;
    }

    /** Removes every occluder. */
    public void clear() {
        tree.clear();
        Arrays.fill(byId, null);
        Arrays.fill(present, 0);
        size = 0;
    }

    /** Subtracts a finite point from every position, so that it becomes the origin. */
    public void shiftOrigin(Vec3 newOrigin) {
        Arguments.finite("newOrigin", newOrigin);
        tree.shiftOrigin(newOrigin.x(), newOrigin.y(), newOrigin.z());
    }

    /** See {@link PlacedOccluder#allowForOlderBox}. The id must be in the set. */
    void allowForOlderBox(int id, Aabb box, double travelled) {
        float[] bounds = {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
        Objects.requireNonNull(find(id)).allowForOlderBox(bounds, travelled);
    }

    /** Takes any id that is not negative. */
    boolean contains(int id) {
        return id >>> 6 < present.length && (present[id >>> 6] & 1L << id) != 0;
    }

    /** Moves whichever of some consecutive ids are in the set. The matrices are as {@link CullingScene#moveAll} takes them. */
    void moveAll(int firstId, int count, float[] models, int offset, int stride) {
        int end = Math.min(firstId + count, byId.length);
        for (int id = firstId; id < end; id++) {
            long ahead = present[id / Long.SIZE] >>> id;
            // With none ahead in this word, go to its last id.
            id += ahead == 0 ? Long.SIZE - 1 - id % Long.SIZE : Long.numberOfTrailingZeros(ahead);
            if (ahead != 0 && id < end) {
                move(id, models, offset + (id - firstId) * stride);
            }
        }
    }

    OccluderTree tree() {
        return tree;
    }

    private @Nullable PlacedOccluder find(int id) {
        return Arguments.id(id) < byId.length ? byId[id] : null;
    }
}
