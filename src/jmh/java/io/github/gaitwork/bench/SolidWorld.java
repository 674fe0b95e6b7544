package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scene whose solids are known twice: as the game draws them, and as the occluders that Gaitwork makes of them. */
final class SolidWorld {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    private record Solid(
            DrawnMesh drawn,
            Occluder made,
            Mat4 model,
            @Nullable Aabb counted) {}

    private record View(Vec3 eye, Vec3 forward) {}

    private final List<Solid> solids = new ArrayList<>();
    private final List<Aabb> objects = new ArrayList<>();
    private final List<View> views = new ArrayList<>();
    private final Map<DrawnMesh, Occluder> fullDetail = new HashMap<>();

    void addSolid(DrawnMesh drawn, Occluder made, Mat4 model) {
        solids.add(new Solid(drawn, made, model, null));
    }

    /** A solid that counts among the objects to hide, with this box in the world. */
    void addCountedSolid(DrawnMesh drawn, Occluder made, Mat4 model, Aabb box) {
        solids.add(new Solid(drawn, made, model, box));
    }

    void addFloor(float size) {
        Aabb slab = new Aabb(0, -1, 0, size, 0, size);
        addSolid(DrawnMesh.box(slab), Occluder.box(slab), Mat4.IDENTITY);
    }

    void addObject(Aabb box) {
        objects.add(box);
    }

    void addView(Vec3 eye, Vec3 forward) {
        views.add(new View(eye, forward));
    }

    OccludedWorld withMadeOccluders() {
        return build(Solid::made);
    }

    OccludedWorld withFullDetail() {
        return build(this::fullDetail);
    }

    private Occluder fullDetail(Solid solid) {
        return fullDetail.computeIfAbsent(solid.drawn, DrawnMesh::fullDetail);
    }

    private OccludedWorld build(Function<Solid, Occluder> occluder) {
        OccludedWorld world = new OccludedWorld();
        for (Solid solid : solids) {
            if (solid.counted == null) {
                world.addScenery(fullDetail(solid).bounds(), occluder.apply(solid), solid.model);
            } else {
                world.setOccluder(world.addObject(solid.counted), occluder.apply(solid), solid.model);
            }
        }
        objects.forEach(world::addObject);
        views.forEach(view -> world.addView(view.eye, view.forward));
        return world;
    }

    /** Draws every view in full, which takes some seconds. Throws if the made occluders hide something that shows. */
    String describePerfectTest() {
        OccludedWorld world = withMadeOccluders();
        ExactDepth depth = new ExactDepth(WIDTH, HEIGHT);
        int showing = 0;
        int tested = 0;
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            Mat4 camera = world.viewProjection(view);
            draw(depth, camera);
            int[] inFrustum = world.inFrustum(view);
            tested += inFrustum.length;
            DrawLists lists = world.frame(view, WIDTH);
            for (int id : inFrustum) {
                if (depth.shows(world.box(id), camera)) {
                    showing++;
                    if (lists.visibility(id) != Visibility.CAMERA) {
                        throw new IllegalStateException("object " + id + " shows in view " + view + " but is hidden");
                    }
                }
            }
        }
        return String.format("%.1f%% are hidden", 100 - 100.0 * showing / tested);
    }

    private void draw(ExactDepth depth, Mat4 camera) {
        Frustum frustum = Frustum.fromMatrix(camera, DepthRange.ZERO_TO_ONE);
        depth.clear();
        for (Solid solid : solids) {
            if (frustum.intersects(fullDetail(solid).bounds().transform(solid.model))) {
                depth.draw(solid.drawn, camera, solid.model);
            }
        }
    }
}
