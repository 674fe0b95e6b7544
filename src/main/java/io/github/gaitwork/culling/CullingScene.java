package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.InstanceMover;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The world-space boxes of a whole scene, under the game's own ids from 0 to 16,777,215. It indexes them by itself, a
 * little on each {@link #update}, so there is nothing to tune or rebuild. Each id below the highest costs four bytes.
 *
 * <p>A search ({@link #findInBox}, {@link #findInSphere} or {@link #findAlongRay}) finds the objects that share a bit
 * with its {@code layers} and whose box touches its shape. It takes no notice of levels, ranges or the caster flag. An
 * empty box is never found, and a NaN bound is open.
 *
 * <p>Any number of threads may {@link #query} and search at once, each into its own lists or results, while none edits
 * or updates.
 */
public final class CullingScene {
    private final SpatialIndex index = new SpatialIndex();
    private final ObjectSettings settings = new ObjectSettings(index);
    private final InstanceMover instances = new InstanceMover(index);
    private final OccluderSet occluders = new OccluderSet();
    private final SceneOrigin origin = new SceneOrigin();
    private final SceneParts parts = new SceneParts(index, settings, occluders, origin);

    /** Starts empty. */
    public CullingScene() {}

    /**
     * Adds an object, or replaces the box and the flag of one that is there. That one keeps its layers, range and levels,
     * and loses its occluder.
     */
    public void put(int id, Aabb world, boolean castsShadow) {
        Objects.requireNonNull(world, "world");
        if (contains(id)) {
            move(id, world);
        } else {
            index.add(id, world.minX(), world.minY(), world.minZ(), world.maxX(), world.maxY(), world.maxZ());
        }
        settings.setCasts(id, castsShadow);
    }

    /** Replaces an object's box, and takes its occluder off, since its place is then unknown. Refuses an unknown id. */
    public void move(int id, Aabb world) {
        move(id, world.minX(), world.minY(), world.minZ(), world.maxX(), world.maxY(), world.maxZ());
    }

    /** As {@link #move(int, Aabb)}, with no box to allocate. */
    public void move(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        if (!index.move(id, minX, minY, minZ, maxX, maxY, maxZ)) {
            throw unknown(id);
        }
        if (occluders.contains(id)) {
            occluders.remove(id);
        }
    }

    /**
     * Replaces an object's box with exactly what {@link Aabb#transform} gives for a model matrix, with no garbage. Its
     * occluder takes the same matrix.
     *
     * @param model 16 column-major floats from {@code offset}, as {@link Mat4#fromColumnMajor} takes them
     */
    public void move(int id, Aabb local, float[] model, int offset) {
        Arguments.range("model", model.length, offset, 16);
        if (!BoxTransform.move(index, id, local, model, offset)) {
            throw unknown(id);
        }
        if (occluders.contains(id)) {
            occluders.move(id, model, offset);
        }
    }

    /**
     * Moves instances of one mesh whose model matrices lie in one array. It gives exactly what {@code move(firstId + i,
     * local, models, offset + i * stride)} does for each {@code i} below {@code count}, in less time. An unknown id or a
     * short array is refused before anything moves.
     *
     * @param count at least 0; a count of 0 needs no object and no room in the array
     * @param offset where the first matrix starts, at least 0
     * @param stride the floats from the start of one matrix to the start of the next, at least 16; the last matrix needs
     *     only its own 16
     */
    public void moveAll(int firstId, int count, Aabb local, float[] models, int offset, int stride) {
        Objects.requireNonNull(local, "local");
        Arguments.matrices("models", models.length, offset, stride, count);
        int present = index.countPresent(firstId, count);
        if (present < count) {
            throw unknown(firstId + present);
        }
        boolean plain = BoxTransform.prepare(instances, local);
        int done = 0;
        while (done < count) {
            if (plain) {
                done += instances.moveWhileInFatBoxes(
                        firstId + done, count - done, models, offset + done * stride, stride);
            }
            if (done < count) {
                BoxTransform.move(index, firstId + done, local, models, offset + done * stride);
                done++;
            }
        }
        if (count > 0) {
            occluders.moveAll(firstId, count, models, offset, stride);
        }
    }

    /** An object's world-space box. Refuses an unknown id. */
    public Aabb bounds(int id) {
        known(id);
        return new Aabb(
                index.bound(id, Boxes.MIN),
                index.bound(id, Boxes.MIN + 1),
                index.bound(id, Boxes.MIN + 2),
                index.bound(id, Boxes.MAX),
                index.bound(id, Boxes.MAX + 1),
                index.bound(id, Boxes.MAX + 2));
    }

    /** Returns whether the object was there. Its layers, range, levels and occluder go with it. */
    public boolean remove(int id) {
        if (!contains(id)) {
            return false;
        }
        occluders.remove(id);
        settings.remove(id);
        index.remove(id);
        return true;
    }

    /** Like every method here, refuses an id outside the range. */
    public boolean contains(int id) {
        return index.contains(Arguments.id(id));
    }

    /** Counts every object, those with empty boxes too. */
    public int size() {
        return index.size();
    }

    /** Removes every object, and keeps the memory for the next ones. */
    public void clear() {
        index.clear();
        settings.clear();
        occluders.clear();
    }

    /** Only views and searches that share a bit with {@code mask} find the object. It starts on layer 0 alone, mask 1. */
    public void setLayers(int id, int mask) {
        settings.setLayers(known(id), mask);
    }

    /**
     * Lists the object only while its centre is from {@code min} up to, but not at, {@code max} from the view's eye, so
     * objects with one box and adjoining ranges show exactly one. It starts with 0 to infinity. A box with no finite
     * centre is always in range.
     */
    public void setDistanceRange(int id, float min, float max) {
        known(id);
        if (!(min >= 0 && Float.isFinite(min))) {
            throw Arguments.refuse("min", min, "finite and at least 0");
        }
        if (!(max >= min)) {
            throw Arguments.refuse("max", max, "at least min, " + min);
        }
        settings.setRange(id, min, max);
    }

    /**
     * Gives the object levels of detail, which {@link DrawLists#lod} reports. Null takes them away. {@link
     * Lods#byScreenHeight} takes the object's size from the box that it has now.
     */
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public void setLods(int id, @Nullable Lods lods) {
        settings.setLods(known(id), lods);
    }

    /**
     * Lets the object hide what is behind it, in each query whose camera draws it. Null takes the occluder away. It follows
     * a {@code move} by a matrix, {@link #moveAll} and {@link #shiftOrigin}. A new box with no matrix takes it off.
     *
     * @param occluder within the opaque part of the object, at every level of detail
     * @param model the matrix that the object is drawn with. Its bottom row is taken as (0, 0, 0, 1), and under one with
     *     NaN or infinity the occluder hides nothing.
     */
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public void setOccluder(int id, @Nullable Occluder occluder, Mat4 model) {
        Objects.requireNonNull(model, "model");
        if (occluder == null) {
            occluders.remove(known(id));
        } else {
            occluders.put(known(id), occluder, model);
            occluders.allowForOlderBox(id, bounds(id), origin.travelled());
        }
    }

    /**
     * Subtracts a finite point from every bound, in float, so that it becomes the origin. The objects keep their
     * settings, occluders and places in the index, so the next query is as fast as the last.
     */
    public void shiftOrigin(Vec3 newOrigin) {
        Arguments.finite("newOrigin", newOrigin);
        index.shiftOrigin(newOrigin.x(), newOrigin.y(), newOrigin.z());
        occluders.shiftOrigin(newOrigin);
        origin.shift(newOrigin);
    }

    /** Files the objects that are new or have moved far. Call it once a frame: it changes speed, and never an answer. */
    public void update() {
        index.update();
    }

    /**
     * Overwrites the lists with what the view must draw, and changes nothing in the scene. For the camera and the
     * cascades these are exactly the answers of {@link Culling#classifyVisibilityWorld}, less the objects that the
     * view's other settings hide.
     *
     * <p>A view with no {@link CullingCamera} is refused if an object has levels by screen height. It needs {@link
     * CullingView#withEye} if an object has a range or other levels, or for {@link DrawOrder#NEAR_FIRST} with no
     * {@linkplain CullingView#withSortAxis sort axis}.
     */
    public void query(CullingView view, DrawLists out) {
        checkQuery(view, out);
        out.query().run(parts, view, out);
    }

    /** {@link #update}, then {@link #query}: the one call for a frame with one view. */
    public void cull(CullingView view, DrawLists out) {
        checkQuery(view, out);
        update();
        query(view, out);
    }

    /**
     * Why an object is in the camera's list or is not, under the view of the lists' last query. It asks that view's camera
     * filter again, and belongs to the lists' thread.
     */
    public CullReason explain(int id, DrawLists lists) {
        CullingView view = lists.lastView(origin);
        if (view != null && lists.visibility(id) == Visibility.CAMERA) {
            return CullReason.DRAWN;
        }
        if (!contains(id)) {
            return CullReason.NOT_IN_SCENE;
        }
        if (bounds(id).isEmpty()) {
            return CullReason.EMPTY_BOX;
        }
        if (view == null || lists.isShiftedSince(origin)) {
            return CullReason.EDITED_SINCE;
        }
        CullReason reason = lists.query().rules().judge(parts, view, id);
        if (reason != CullReason.DRAWN) {
            return reason;
        }
        if (view.hasOcclusion() && lists.occlusion().hides(bounds(id))) {
            return CullReason.OCCLUDED;
        }
        IntPredicate keep = view.cameraFilter();
        return keep == null || keep.test(id) ? CullReason.EDITED_SINCE : CullReason.FILTERED;
    }

    /** Overwrites the results with the objects that touch a box, which may be unbounded. An empty box finds nothing. */
    public void findInBox(Aabb box, int layers, SearchResults out) {
        Objects.requireNonNull(box, "box");
        out.findInBox(index, settings, box, layers);
    }

    /**
     * Overwrites the results with the objects that touch a sphere, the nearest first.
     *
     * @param center a finite point
     * @param radius in world units, from 0 to infinity
     */
    public void findInSphere(Vec3 center, float radius, int layers, SearchResults out) {
        Arguments.finite("center", center);
        Arguments.notNegative("radius", radius);
        out.findInSphere(index, settings, center, radius, layers);
    }

    /**
     * Overwrites the results with the objects that a ray touches, in the order in which it enters their boxes. A ray that
     * runs along a face touches it.
     *
     * @param origin a finite point
     * @param direction finite, and of any length but 0
     * @param length in world units whatever the direction's length, from 0 to infinity
     */
    public void findAlongRay(Vec3 origin, Vec3 direction, float length, int layers, SearchResults out) {
        Arguments.finite("origin", origin);
        Arguments.nonZero("direction", direction);
        Arguments.notNegative("length", length);
        out.findAlongRay(index, settings, origin, direction, length, layers);
    }

    @Override
    public String toString() {
        return "CullingScene[objects=" + size() + ", " + settings + ", withOccluders=" + occluders.size() + "]";
    }

    /** Throws if the index has broken one of its invariants. */
    void validate() {
        index.validate();
    }

    private void checkQuery(CullingView view, DrawLists out) {
        Objects.requireNonNull(out, "out");
        view.sun().checkRoomFor(view.shadowFilter());
        if (settings.needCamera()) {
            view.requireCamera("levels by screen height");
        }
        if (!view.hasEye() && (settings.needEye() || view.orderNeedsEye())) {
            throw Arguments.refuse(
                    "the view's eye",
                    "unset",
                    "given by a CullingCamera or withEye for distance ranges, levels of detail, and NEAR_FIRST with no sort axis");
        }
    }

    private int known(int id) {
        if (!contains(id)) {
            throw unknown(id);
        }
        return id;
    }

    private static IllegalArgumentException unknown(int id) {
        return Arguments.refuse("id", Arguments.id(id), "that of an object in the scene: it is unknown");
    }
}
