package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A camera of any kind, with meshes of every awkward sort in front of it, and boxes among them. */
final class RandomOccluders {
    /** Three corners for each triangle, unwelded. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    record Part(float[] positions, Mat4 model, boolean twoSided) {
        Occluder occluder() {
            Occluder mesh = Occluder.mesh(
                    positions, IntStream.range(0, positions.length / 3).toArray());
            return twoSided ? mesh.twoSided() : mesh;
        }
    }

    final RandomCamera camera;
    final List<Part> parts = new ArrayList<>();
    private final Random random;

    RandomOccluders(Random random) {
        this.random = random;
        RandomCamera plain = RandomCamera.next(random, random.nextInt(4) == 0 ? 20_000 : 20);
        camera = !plain.orthographic() && random.nextInt(4) == 0 ? oblique(plain) : plain;
    }

    RandomOccluders addMany() {
        for (int count = 1 + random.nextInt(6); count > 0; count--) {
            add(random.nextBoolean() ? soup() : sheet(random.nextInt(1, 9), -0.2), random.nextInt(3) == 0);
        }
        return this;
    }

    /** Places world-space corners under a random model matrix, which may mirror and stretch. */
    void add(List<Vector3d> corners, boolean twoSided) {
        Vector3d pivot = camera.visiblePoint(0.5, 0.5, 10);
        Mat4 model = Fixtures.of(new Matrix4f()
                .translate((float) pivot.x, (float) pivot.y, (float) pivot.z)
                .rotateXYZ(between(random, -4, 4), between(random, -4, 4), between(random, -4, 4))
                .scale(between(random, 0.5, 2) * (random.nextBoolean() ? 1 : -1), between(random, 0.5, 2), 1));
        Matrix4d toLocal = RayCaster.matrix(model).invert();
        float[] positions = new float[3 * corners.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) toLocal.transformPosition(corners.get(i / 3), new Vector3d())
                    .get(i % 3);
        }
        parts.add(new Part(positions, model, twoSided));
    }

    OccluderSet set() {
        OccluderSet set = new OccluderSet();
        parts.forEach(part -> set.put(set.size(), part.occluder(), part.model()));
        return set;
    }

    RayCaster rayCaster() {
        RayCaster caster = new RayCaster(camera);
        parts.forEach(part -> caster.add(part.positions(), part.model(), part.twoSided()));
        return caster;
    }

    Aabb box() {
        Vector3d centre = point(-0.1, 2, 60);
        float size = random.nextInt(4) == 0 ? 6 : 1;
        return Aabb.fromCenterAndHalfSize(
                new Vec3((float) centre.x, (float) centre.y, (float) centre.z),
                new Vec3(between(random, 0, size), between(random, 0, size), between(random, 0, size)));
    }

    /** A point that is at least {@code inset} of the screen from each of its sides. */
    Vector3d point(double inset, double nearest, double farthest) {
        return camera.visiblePoint(
                between(random, inset, 1 - inset),
                between(random, inset, 1 - inset),
                between(random, nearest, farthest));
    }

    /** A grid that is flat, slightly creased or crumpled, so that its triangles pair up or do not. */
    private List<Vector3d> sheet(int cells, double inset) {
        Vector3d origin = point(inset, -5, 30);
        Vector3d across = point(inset, 3, 30).sub(origin).mul(1.5 / cells);
        Vector3d up = point(inset, 3, 30).sub(origin).mul(1.5 / cells);
        double crease = new double[] {0, 0.005, 0.5}[random.nextInt(3)] * across.length();
        Vector3d[][] grid = new Vector3d[cells + 1][cells + 1];
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i <= cells; i++) {
            for (int j = 0; j <= cells; j++) {
                grid[i][j] = near(origin, crease).fma(i, across).fma(j, up);
                if (i > 0 && j > 0) {
                    corners.addAll(List.of(grid[i - 1][j - 1], grid[i][j - 1], grid[i][j]));
                    corners.addAll(List.of(grid[i][j], grid[i - 1][j], grid[i - 1][j - 1]));
                }
            }
        }
        return corners;
    }

    private List<Vector3d> soup() {
        List<Vector3d> corners = new ArrayList<>();
        for (int count = random.nextInt(1, 25); count > 0; count--) {
            Vector3d a = point(-0.3, -5, 50);
            Vector3d b = point(-0.3, 2, 50);
            double u = random.nextDouble();
            double v = random.nextDouble();
            corners.addAll(
                    switch (random.nextInt(12)) {
                        case 0 -> List.of(a, b, b); // degenerate
                        case 1 -> List.of(a, b, a.lerp(b, u, new Vector3d())); // a needle
                        case 2 -> List.of(a, near(a, 1e-4), near(a, 1e-4)); // tiny
                        case 3 -> List.of(a, near(a, 1e7), near(a, 1e7)); // huge
                        case 4 -> List.of(a, camera.visiblePoint(u, v, 3), camera.visiblePoint(u, v, 40)); // edge-on
                        case 5, 6 -> List.of(a, b, point(-0.3, 2, 50));
                        default -> List.of(b, near(b, 10), near(b, 10));
                    });
        }
        return corners;
    }

    private Vector3d near(Vector3d point, double reach) {
        Vec3 step = Fixtures.point(random, (float) reach);
        return new Vector3d(point).add(step.x(), step.y(), step.z());
    }

    /** Tilts both depth planes. */
    private RandomCamera oblique(RandomCamera c) {
        float[] m = c.projection().toColumnMajor();
        m[2] += between(random, -0.05, 0.05);
        m[6] += between(random, -0.05, 0.05);
        return new RandomCamera(
                c.view(),
                Mat4.fromColumnMajor(m),
                c.depth(),
                false,
                c.leftHanded(),
                c.near(),
                c.far(),
                c.left(),
                c.right(),
                c.bottom(),
                c.top());
    }
}
