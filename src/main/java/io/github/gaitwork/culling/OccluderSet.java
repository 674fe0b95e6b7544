package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.raster.OccluderTree;
import io.github.gaitwork.culling.internal.raster.PlacedOccluder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The occluders of a world, each placed by a model matrix under an id of the game's own, from 0 to 16,777,215. A
 * matrix's bottom row is taken as (0, 0, 0, 1), and an occluder under one with NaN or infinity hides nothing.
 *
 * <p>Several threads may render a set at once, as long as none changes it meanwhile.
 */
public final class OccluderSet {
    private final OccluderTree tree = new OccluderTree();
    private @Nullable PlacedOccluder[] byId = new PlacedOccluder[0];
    private int size;

    /** Starts empty. */
    public OccluderSet() {}

    /** Adds an occluder, or replaces the one with this id. */
    public void put(int id, Occluder occluder, Mat4 model) {
        PlacedOccluder placed = occluder.newPlacement();
        float[] columns = model.columns();
        remove(id);
        if (id >= byId.length) {
            byId = Arrays.copyOf(byId, SpatialIndex.capacityFor(id));
        }
        byId[id] = placed;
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
        size = 0;
    }

    /**
     * Subtracts {@code newOrigin} from every position. A matrix that was rounded far from the old origin stays rounded,
     * so place such an occluder again when the camera comes near it.
     */
    public void shiftOrigin(Vec3 newOrigin) {
        Arguments.finite("newOrigin", newOrigin);
        tree.shiftOrigin(newOrigin.x(), newOrigin.y(), newOrigin.z());
    }

    OccluderTree tree() {
        return tree;
    }

    private @Nullable PlacedOccluder find(int id) {
        return Arguments.id(id) < byId.length ? byId[id] : null;
    }
}
