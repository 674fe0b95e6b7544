package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link Occluder#voxels} hides nothing that the game would show, wherever the eye is and whichever chunks are drawn. */
class RandomVoxelsTest {
    private static final int WORLDS = Integer.getInteger("solids.scenes", 12);
    private static final int WIDTH = 64;
    private static final int HEIGHT = 48;
    private static final int OBJECTS = 40;

    enum Eye {
        IN_THE_OPEN,
        IN_A_BLOCK,
        /** So close that the near plane cuts it. */
        BESIDE_A_BLOCK,
        UNDER_THE_WORLD,
        OFF_THE_WORLD;

        Vector3f place(Random random, BlockWorld world) {
            return Stream.generate(() -> world.point(random, 10))
                    .filter(at -> fits(at, world))
                    .findFirst()
                    .orElseThrow();
        }

        private boolean fits(Vector3f at, BlockWorld world) {
            return switch (this) {
                case IN_THE_OPEN -> world.contains(at) && !isNearABlock(at, 0.4f, world);
                case IN_A_BLOCK -> world.contains(at) && world.isOpaque(at);
                case BESIDE_A_BLOCK -> !world.isOpaque(at) && isNearABlock(at, 0.08f, world);
                case UNDER_THE_WORLD -> at.y < 0;
                case OFF_THE_WORLD -> at.y > 0 && !world.contains(at);
            };
        }

        private static boolean isNearABlock(Vector3f at, float reach, BlockWorld world) {
            boolean near = false;
            for (int corner = 0; corner < 8; corner++) {
                Vector3f signs = new Vector3f(2 * (corner & 1) - 1, (corner & 2) - 1, (corner >> 1 & 2) - 1);
                near |= world.isOpaque(signs.mul(reach).add(at));
            }
            return near;
        }
    }

    enum Lens {
        PERSPECTIVE,
        ORTHOGRAPHIC,
        PERSPECTIVE_MIRROR,
        ORTHOGRAPHIC_MIRROR
    }

    /** JOML's matrices, with a depth from -1 to 1. */
    private record Shot(Matrix4f view, Matrix4f projection) {
        static Shot of(Lens lens, Vector3f eye, Vector3f target, Random random) {
            Matrix4f view = new Matrix4f().lookAt(eye, target, new Vector3f(0, 1, 0));
            Matrix4f projection = lens == Lens.PERSPECTIVE || lens == Lens.PERSPECTIVE_MIRROR
                    ? new Matrix4f().perspective(1.2f, 4f / 3, 0.2f, 200)
                    : new Matrix4f().ortho(-8, 8, -6, 6, 0.2f, 200);
            if (lens == Lens.PERSPECTIVE || lens == Lens.ORTHOGRAPHIC) {
                return new Shot(view, projection);
            }
            // A reflection has a mirrored view, and a tilted near plane that may cut through any blocks.
            Vector4f plane = new Vector4f(
                    random.nextFloat(-0.6f, 0.6f), random.nextFloat(-0.6f, 0.6f), -1, -random.nextFloat(0.1f, 6));
            Vector4f farCorner = new Vector4f(Math.signum(plane.x), Math.signum(plane.y), 1, 1)
                    .mul(projection.invert(new Matrix4f()));
            projection.setRow(2, plane.mul(2 / plane.dot(farCorner)).sub(projection.getRow(3, new Vector4f())));
            return new Shot(view.scaleLocal(-1, 1, 1), projection);
        }

        OcclusionBuffer render(OccluderSet occluders) {
            return OcclusionFixtures.render(
                    occluders,
                    CullingCamera.of(
                            Fixtures.of(view), Fixtures.of(projection), DepthRange.MINUS_ONE_TO_ONE, WIDTH, HEIGHT));
        }

        /** The point in the world that is at a pixel's centre and at a depth along the view. */
        Vector3d point(int x, int y, double depth) {
            double w = projection.m33() - projection.m23() * depth;
            Vector3d point = new Vector3d(
                    ((2 * x + 1.0) / WIDTH - 1) * w / projection.m00(),
                    ((2 * y + 1.0) / HEIGHT - 1) * w / projection.m11(),
                    -depth);
            return new Matrix4d(view).invertAffine().transformPosition(point);
        }

        boolean isBetweenNearAndFar(Vector3d point) {
            Vector4d clip = new Vector4d(point, 1).mul(view).mul(projection);
            return Math.abs(clip.z) <= clip.w;
        }
    }

    private int drawnPixels;
    private int coveredPixels;
    private int hiddenObjects;

    static Stream<Arguments> eyesAndLenses() {
        return Stream.of(Eye.values()).flatMap(eye -> Stream.of(Lens.values()).map(lens -> Arguments.of(eye, lens)));
    }

    @ParameterizedTest
    @MethodSource("eyesAndLenses")
    void nothingThatShowsIsHidden(Eye eye, Lens lens) {
        for (int seed = 0; seed < WORLDS; seed++) {
            Random random = new Random(
                    7919L * seed + 101L * eye.name().hashCode() + lens.name().hashCode());
            shoot(random, new BlockWorld(random, seed % 2 == 0 ? 0 : 0.25f), eye, lens);
        }
        assertThat(hiddenObjects).isPositive();
        assertThat(coveredPixels).isGreaterThan(drawnPixels * 9 / 10);
    }

    /** Release 0.3.0, whose rectangles also ran through buried faces, hid 312 objects in these shots. */
    @Test
    void anEyeInTheOpenPaysNothingForThatSafety() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(7919L * seed);
            shoot(random, new BlockWorld(random, 0), Eye.IN_THE_OPEN, Lens.PERSPECTIVE);
        }
        assertThat(hiddenObjects).isGreaterThanOrEqualTo(312);
    }

    private void shoot(Random random, BlockWorld world, Eye eye, Lens lens) {
        Shot shot = Shot.of(lens, eye.place(random, world), world.point(random, 0), random);
        OcclusionBuffer buffer = shot.render(world.occluders());
        List<Aabb> hidden = Stream.generate(() -> world.point(random, 4))
                .limit(OBJECTS)
                .map(at -> Fixtures.cube(at.x, at.y, at.z, 0.7f))
                .filter(buffer::hides)
                .toList();
        hiddenObjects += hidden.size();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Vector3d origin = shot.point(x, y, 0);
                Vector3d direction = shot.point(x, y, 1).sub(origin);
                DoublePredicate unclipped = t -> shot.isBetweenNearAndFar(origin.fma(t, direction, new Vector3d()));
                double face = world.firstFace(origin, direction, unclipped);
                checkPixel(buffer.depthAt(x, y), face);
                for (Aabb box : hidden) {
                    double entry = entry(origin, direction, box);
                    if (entry < face) {
                        assertThat(unclipped.test(entry)).as("%s shows", box).isFalse();
                    }
                }
            }
        }
    }

    private void checkPixel(float stored, double face) {
        drawnPixels += Double.isFinite(face) ? 1 : 0;
        if (Float.isFinite(stored)) {
            coveredPixels++;
            // The buffer keeps its depths as floats.
            assertThat(stored + 1e-5 * (1 + Math.abs(stored))).isGreaterThanOrEqualTo(face);
        }
    }

    private static double entry(Vector3d origin, Vector3d direction, Aabb box) {
        Vector3d min = new Vector3d(box.minX(), box.minY(), box.minZ());
        Vector3d max = new Vector3d(box.maxX(), box.maxY(), box.maxZ());
        Vector2d span = new Vector2d();
        return Intersectiond.intersectRayAab(origin, direction, min, max, span) ? span.x : Double.POSITIVE_INFINITY;
    }
}
