package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.PROJECTION;

/** Walls and buffers that the occlusion tests share. The eye is at the origin, and looks down -Z. */
final class OcclusionFixtures {
    static final int SIZE = 512;
    static final Occluder WALL = wall(-5, 5, -5, 5, -10);
    static final Aabb BEHIND_WALL = Fixtures.cube(0, 0, -20, 1);

    private OcclusionFixtures() {}

    /** Faces +Z. */
    static Occluder wall(float left, float right, float bottom, float top, float z) {
        return quad(left, bottom, z, right, bottom, z, right, top, z, left, top, z);
    }

    static Occluder quad(float... corners) {
        return Occluder.mesh(corners, new int[] {0, 1, 2, 0, 2, 3});
    }

    static Occluder triangle(float... corners) {
        return Occluder.mesh(corners, new int[] {0, 1, 2});
    }

    static Mat4 at(float x, float y, float z) {
        return Mat4.translation(new Vec3(x, y, z));
    }

    static OccluderSet setOf(Occluder... occluders) {
        OccluderSet set = new OccluderSet();
        for (Occluder occluder : occluders) {
            set.put(set.size(), occluder, Mat4.IDENTITY);
        }
        return set;
    }

    static OccluderSet placed(Occluder occluder, Mat4 model) {
        OccluderSet set = new OccluderSet();
        set.put(0, occluder, model);
        return set;
    }

    static OcclusionBuffer render(Occluder... occluders) {
        return render(setOf(occluders));
    }

    static OcclusionBuffer render(OccluderSet set) {
        return render(set, Mat4.IDENTITY, PROJECTION);
    }

    static OcclusionBuffer render(OccluderSet set, Mat4 view, Mat4 projection) {
        return render(set, CullingCamera.of(view, projection, DepthRange.ZERO_TO_ONE, SIZE, SIZE));
    }

    static OcclusionBuffer render(OccluderSet set, int width, int height) {
        return render(set, CullingCamera.of(Mat4.IDENTITY, PROJECTION, DepthRange.ZERO_TO_ONE, width, height));
    }

    static OcclusionBuffer render(OccluderSet set, CullingCamera camera) {
        OcclusionBuffer buffer = new OcclusionBuffer();
        buffer.render(set, camera);
        return buffer;
    }

    /** Adds an object that is just its occluder, and casts no shadow. */
    static void putOccluder(CullingScene scene, int id, Occluder occluder) {
        scene.put(id, occluder.bounds(), false);
        scene.setOccluder(id, occluder, Mat4.IDENTITY);
    }

    static float[] depths(OcclusionBuffer buffer) {
        float[] depths = new float[buffer.width() * buffer.height()];
        for (int i = 0; i < depths.length; i++) {
            depths[i] = buffer.depthAt(i % buffer.width(), i / buffer.width());
        }
        return depths;
    }

    static int coveredPixels(OcclusionBuffer buffer) {
        int covered = 0;
        for (float depth : depths(buffer)) {
            covered += Float.isFinite(depth) ? 1 : 0;
        }
        return covered;
    }
}
