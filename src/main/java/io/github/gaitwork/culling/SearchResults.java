package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.BoxSearch;
import io.github.gaitwork.culling.internal.index.RaySearch;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.ShapeSearch;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import io.github.gaitwork.culling.internal.index.SphereSearch;

/**
 * The objects that a search of a {@link CullingScene} found, ordered by {@link #distance} and then by id. They depend
 * only on what is in the scene, and not on the edits that put it there, so a game with rollback can act on them.
 *
 * <p>Keep one for each thread, and reuse it: once it has grown to size, a search makes no garbage. The next search into
 * it overwrites it. An edit to the scene or a refused search leaves it as it was.
 */
public final class SearchResults {
    private final BoxSearch boxSearch = new BoxSearch();
    private final SphereSearch sphereSearch = new SphereSearch();
    private final RaySearch raySearch = new RaySearch();
    private final Selection found = new Selection();

    /** Each key is a distance's bits above an id. Floats that are not negative sort as their bits do. */
    private final RadixSort keys = new RadixSort();

    private int size;

    /** Starts empty. */
    public SearchResults() {}

    /** How many objects the last search found. */
    public int size() {
        return size;
    }

    /** Refuses an index outside [0, size). */
    public int id(int index) {
        return (int) key(index);
    }

    /**
     * In world units: along the ray to where it enters the object's box, or from the sphere's centre to the nearest
     * point of that box. It is 0 from inside the box, and always 0 after {@link CullingScene#findInBox}. Refuses an index
     * outside [0, size).
     */
    public float distance(int index) {
        return Float.intBitsToFloat((int) (key(index) >>> Integer.SIZE));
    }

    void findInBox(SpatialIndex index, ObjectSettings settings, Aabb box, int layers) {
        boxSearch.find(index, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), found);
        list(index, settings, layers, boxSearch);
    }

    void findInSphere(SpatialIndex index, ObjectSettings settings, Vec3 center, float radius, int layers) {
        sphereSearch.find(index, center.x(), center.y(), center.z(), radius, found);
        list(index, settings, layers, sphereSearch);
    }

    void findAlongRay(SpatialIndex index, ObjectSettings settings, Vec3 from, Vec3 along, float length, int layers) {
        raySearch.find(index, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), length, found);
        list(index, settings, layers, raySearch);
    }

    private void list(SpatialIndex index, ObjectSettings settings, int layers, ShapeSearch search) {
        settings.keepLayers(found, layers);
        size = found.objectCount();
        keys.reset(size);
        for (int entry = 0; entry < found.size(); entry++) {
            Block block = found.block(index, entry);
            for (long rest = found.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                long distance = Float.floatToRawIntBits((float) search.distance(block, slot));
                keys.add(distance << Integer.SIZE | block.id(slot));
            }
        }
        keys.sort(0);
    }

    private long key(int index) {
        return keys.get(Arguments.index("index", index, size));
    }
}
