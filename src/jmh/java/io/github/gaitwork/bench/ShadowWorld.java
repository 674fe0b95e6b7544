package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Occluders, casters and cameras. Each camera is 60 degrees high and 16:9, with no far plane. It has four cascades over
 * 150 units, and 32 lamps of range 6 to 14 beside objects within 60 of its eye, every fourth a spot.
 */
final class ShadowWorld {
    static final float FOV_Y = (float) Math.toRadians(60);
    static final float NEAR = 0.1f;

    private static final DepthRange DEPTH = DepthRange.ZERO_TO_ONE;
    private static final Mat4 PROJECTION = Mat4.perspective(FOV_Y, 16f / 9, NEAR, Float.POSITIVE_INFINITY, DEPTH);
    private static final ShadowCascades SHADOWS =
            ShadowCascades.builder().distance(150).build();

    /** A box's triangles, counter-clockwise from outside. Bits 0 to 2 of a corner choose the maximum on x, y and z. */
    private static final int[] BOX_CORNERS = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    /** Both of a camera's views use the buffer for the camera's own list. */
    record Camera(
            Mat4 view, List<Cascade> cascades, List<ShadowLight> lamps, CullingView plain, CullingView occluded) {}

    final Vec3 sunlight;
    final OcclusionBuffer buffer;
    final CullingScene scene = new CullingScene();
    final List<Camera> cameras = new ArrayList<>();

    /** The occluders again, for the oracle: three for each triangle. */
    final List<Vector3d> corners = new ArrayList<>();

    private final OccluderSet occluders = new OccluderSet();
    private final Random random = new Random(18);

    /** The buffer is 16:9. */
    ShadowWorld(int width, Vec3 sunlight) {
        this.sunlight = sunlight;
        buffer = new OcclusionBuffer(width, width * 9 / 16);
    }

    void addOccluder(float[] positions, int[] indices) {
        occluders.put(occluders.size(), Occluder.mesh(positions, indices), Mat4.IDENTITY);
        for (int i : indices) {
            corners.add(new Vector3d(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]));
        }
    }

    void addOccluder(Aabb box) {
        occluders.put(occluders.size(), Occluder.box(box), Mat4.IDENTITY);
        for (int i : BOX_CORNERS) {
            corners.add(new Vector3d(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ()));
        }
    }

    void addCaster(Aabb box) {
        scene.put(scene.size(), box, true);
    }

    /** Add the casters first, since the lamps go beside them. */
    void addCamera(Vec3 eye, Vec3 forward) {
        Mat4 view = Mat4.lookAt(new Vec3(0, 0, 0), forward, new Vec3(0, 1, 0))
                .multiply(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z())));
        List<Cascade> cascades = SHADOWS.fit(view, PROJECTION, DEPTH, sunlight);
        List<ShadowLight> lamps = lampsNear(eye);
        CullingView plain = CullingView.ofCascades(Frustum.fromMatrix(PROJECTION.multiply(view), DEPTH), cascades)
                .withLights(lamps)
                .withOcclusion(buffer);
        cameras.add(new Camera(view, cascades, lamps, plain, plain.withShadowOcclusion(buffer)));
    }

    /** Renders the buffer and culls. */
    void frame(Camera camera, CullingView view, DrawLists lists) {
        buffer.render(occluders, camera.view(), PROJECTION, DEPTH);
        scene.cull(view, lists);
    }

    private List<ShadowLight> lampsNear(Vec3 eye) {
        List<Vec3> places = IntStream.range(0, scene.size())
                .mapToObj(scene::bounds)
                .map(box -> new Vec3(box.maxX() + 0.3f, box.minY() + 2, box.maxZ() + 0.3f))
                .filter(at -> Vector3d.distance(at.x(), at.y(), at.z(), eye.x(), eye.y(), eye.z()) < 60)
                .toList();
        List<ShadowLight> lamps = new ArrayList<>();
        for (int i = 0; i < 32 && !places.isEmpty(); i++) {
            Vec3 at = places.get(random.nextInt(places.size()));
            Vec3 down = new Vec3(random.nextFloat(-1, 1), -1, random.nextFloat(-1, 1));
            float range = random.nextFloat(6, 14);
            lamps.add(i % 4 == 3 ? ShadowLight.spot(at, down, 1.2f, range) : ShadowLight.point(at, range));
        }
        return lamps;
    }
}
