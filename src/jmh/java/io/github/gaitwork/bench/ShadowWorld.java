package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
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

    record Camera(Mat4 view, List<ShadowLight> lamps) {}

    final int width;
    final int height;
    final Vec3 sunlight;
    final CullingScene scene = new CullingScene();
    final List<Camera> cameras = new ArrayList<>();

    /** The casters again, with no occluder. */
    final CullingScene open = new CullingScene();

    /** The occluders again, for the oracle: three for each triangle. */
    final List<Vector3d> corners = new ArrayList<>();

    private final Random random = new Random(18);

    /** The screen is 16:9. */
    ShadowWorld(int width, Vec3 sunlight) {
        this.width = width;
        this.sunlight = sunlight;
        height = width * 9 / 16;
    }

    /** Returns its id. */
    int addCaster(Aabb box) {
        open.put(scene.size(), box, true);
        scene.put(scene.size(), box, true);
        return scene.size() - 1;
    }

    /** A caster that is its own occluder. */
    void addSolid(Aabb box) {
        setOccluder(addCaster(box), box);
    }

    /** An occluder that casts no shadow. */
    void addGround(Aabb box) {
        scene.put(scene.size(), box, false);
        setOccluder(scene.size() - 1, box);
    }

    /** An occluder that casts no shadow, since the casters hold its triangles already. */
    void addWalls(float[] positions, int[] indices) {
        Occluder walls = Occluder.mesh(positions, indices);
        scene.put(scene.size(), walls.bounds(), false);
        scene.setOccluder(scene.size() - 1, walls, Mat4.IDENTITY);
        for (int i : indices) {
            corners.add(new Vector3d(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]));
        }
    }

    /** Add the casters first, since the lamps go beside them. */
    void addCamera(Vec3 eye, Vec3 forward) {
        Mat4 view = Mat4.lookAt(new Vec3(0, 0, 0), forward, new Vec3(0, 1, 0))
                .multiply(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z())));
        cameras.add(new Camera(view, lampsNear(eye)));
    }

    /** With occlusion for the camera's own list alone. */
    CullingView view(Camera camera) {
        return CullingView.of(CullingCamera.of(camera.view(), PROJECTION, DEPTH, width, height))
                .withSun(sunlight, SHADOWS)
                .withLights(camera.lamps());
    }

    private void setOccluder(int id, Aabb box) {
        scene.setOccluder(id, Occluder.box(box), Mat4.IDENTITY);
        for (int i : BOX_CORNERS) {
            corners.add(new Vector3d(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ()));
        }
    }

    private List<ShadowLight> lampsNear(Vec3 eye) {
        List<Vec3> places = IntStream.range(0, scene.size())
                .filter(open::contains)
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
