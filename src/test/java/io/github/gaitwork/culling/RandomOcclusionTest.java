package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RandomOccluders.Part;
import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Compares the buffer with {@link RayCaster} over seeded scenes. The controls plant faults, which must be noticed. */
class RandomOcclusionTest {
    private static final int SCENES = Integer.getInteger("occlusion.scenes", 250);
    private static final int CONTROL_SCENES = 100;

    /** One scene at one size, with what the ray through each pixel's centre finds. */
    private static final class Shot {
        final RandomOccluders scene;
        final int width;
        final int height;
        final Ray[] rays;
        final double[] depths;

        Shot(int seed) {
            Random random = new Random(seed * 7919L);
            scene = new RandomOccluders(random).addMany();
            // A few are a handful of pixels on one side, and up to the largest size on the other.
            int thin = 1 + random.nextInt(4);
            int any = 1 + random.nextInt(seed % 50 < 2 ? 16_384 : 100);
            width = seed % 10 == 0 ? thin : seed % 10 == 1 ? any : 1 + random.nextInt(120);
            height = seed % 10 == 1 ? thin : any;
            RayCaster caster = scene.rayCaster();
            rays = new Ray[width * height];
            depths = new double[rays.length];
            for (int y = 0, i = 0; y < height; y++) {
                for (int x = 0; x < width; x++, i++) {
                    rays[i] = caster.ray((x + 0.5) / width, (y + 0.5) / height);
                    depths[i] = caster.depth(rays[i]);
                }
            }
        }

        OcclusionBuffer render() {
            return render(scene.set());
        }

        OcclusionBuffer render(OccluderSet set) {
            return OcclusionFixtures.render(set, scene.camera.ofSize(width, height));
        }

        boolean sees(Aabb box) {
            for (int i = 0; i < rays.length; i++) {
                double depth = rays[i].depthOf(box);
                if (depth <= depths[i] && Double.isFinite(depth)) {
                    return true;
                }
            }
            return false;
        }

        /** Whether it is on the screen, and all within 3 pixels of its rectangle is covered at two thirds its depth. */
        boolean plainlyHides(Aabb box) {
            Matrix4d view = RayCaster.matrix(scene.camera.view());
            Matrix4d projection = RayCaster.matrix(scene.camera.projection());
            Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
            Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
            float[] b = Fixtures.bounds(box);
            for (int i = 0; i < 8; i++) {
                Vector3d corner =
                        view.transformPosition(new Vector3d(b[i % 2 * 3], b[1 + i / 2 % 2 * 3], b[2 + i / 4 * 3]));
                double depth = scene.camera.leftHanded() ? corner.z : -corner.z;
                projection.transformProject(corner).add(1, 1, 0).mul(width / 2.0, height / 2.0, 0).z = depth;
                min.min(corner);
                max.max(corner);
            }
            boolean hidden = min.z > 6 && max.x > 0 && max.y > 0 && min.x < width && min.y < height;
            for (int y = (int) Math.max(0, min.y - 3); hidden && y < Math.min(height, max.y + 3); y++) {
                for (int x = (int) Math.max(0, min.x - 3); hidden && x < Math.min(width, max.x + 3); x++) {
                    hidden = depths[y * width + x] < min.z / 1.5;
                }
            }
            return hidden;
        }
    }

    private static final class Tally {
        int hidden;
        int wronglyHidden;
        int plain;
        int plainButKept;

        Tally(int scenes, BiFunction<Shot, OcclusionBuffer, Predicate<Aabb>> subject) {
            for (int seed = 0; seed < scenes; seed++) {
                Shot shot = new Shot(seed);
                Predicate<Aabb> hides = subject.apply(shot, shot.render());
                for (int i = 0; i < 60; i++) {
                    count(shot, shot.scene.box(), hides);
                }
            }
        }

        private void count(Shot shot, Aabb box, Predicate<Aabb> hides) {
            boolean answer = hides.test(box);
            hidden += answer ? 1 : 0;
            wronglyHidden += answer && shot.sees(box) ? 1 : 0;
            // In a smaller buffer, a tile spans too much of the scene for its farthest depth to say much.
            if (Math.min(shot.width, shot.height) >= 48 && shot.plainlyHides(box)) {
                plain++;
                plainButKept += answer ? 0 : 1;
            }
        }

        boolean hidesWhatIsPlainlyHidden() {
            return plain > 50 && plainButKept < 0.1 * plain;
        }
    }

    @Test
    void noPixelSeesAHiddenBoxAndPlainlyHiddenBoxesAreHidden() {
        Tally tally = new Tally(SCENES, (shot, buffer) -> buffer::hides);
        assertThat(tally.wronglyHidden).isZero();
        assertThat(tally.hidden).isGreaterThan(5 * SCENES);
        assertThat(tally.hidesWhatIsPlainlyHidden())
                .as("%d of %d kept", tally.plainButKept, tally.plain)
                .isTrue();
    }

    @Test
    void aPixelIsCoveredExactlyWhenItsRayHitsAndIsNeverNearerThanTheHit() {
        for (int seed = 0; seed < SCENES; seed++) {
            Shot shot = new Shot(SCENES + seed);
            float[] depths = OcclusionFixtures.depths(shot.render());
            List<String> wrong = new ArrayList<>();
            for (int i = 0; i < depths.length; i++) {
                if (depths[i] < shot.depths[i] || Float.isFinite(depths[i]) != Double.isFinite(shot.depths[i])) {
                    wrong.add("pixel " + i + " has " + depths[i] + " for " + shot.depths[i]);
                }
            }
            assertThat(wrong).as("seed %d", seed).isEmpty();
        }
    }

    @Test
    void aBoxThatPeepsPastAnOutlineIsKeptThoughNoPixelCentreSeesIt() {
        int hidden = 0;
        for (int seed = 0; seed < 60; seed++) {
            RandomOccluders scene = new RandomOccluders(new Random(seed * 7919L));
            scene.add(List.of(scene.point(-0.5, 6, 20), scene.point(-0.5, 6, 20), scene.point(-0.5, 6, 20)), true);
            OcclusionBuffer buffer = OcclusionFixtures.render(scene.set(), scene.camera.ofSize(24, 24));
            RayCaster caster = scene.rayCaster();
            List<Aabb> boxes = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                boxes.add(scene.box());
            }
            boxes.removeIf(box -> !buffer.hides(box));
            hidden += boxes.size();
            // The outermost half pixel is left out: a gap between an outline and the screen's side is a narrow opening.
            for (int y = 2; y <= 94; y++) {
                for (int x = 2; x <= 94; x++) {
                    Ray ray = caster.ray(x / 96.0, y / 96.0);
                    double wall = caster.depth(ray);
                    if (boxes.stream().anyMatch(box -> ray.depthOf(box) < wall)) {
                        throw new AssertionError("seed " + seed + " shows a hidden box at " + x + ", " + y);
                    }
                }
            }
        }
        assertThat(hidden).isGreaterThan(100);
    }

    /** Whole coordinates and square cameras put edges and vertices exactly on pixel centres. */
    @Test
    void aClosedRoomOfManyMeshesCoversEveryPixel() {
        Random random = new Random(1);
        OccluderSet room = new OccluderSet();
        for (int cell = 0; cell < 6 * 16; cell++) {
            float[] corners = new float[12];
            int axis = cell / 32;
            for (int i = 0; i < 4; i++) {
                corners[3 * i + axis] = cell / 16 % 2 == 0 ? -8 : 8;
                corners[3 * i + (axis + 1) % 3] = 4 * (cell % 4 + (i + 1) / 2 % 2) - 8;
                corners[3 * i + (axis + 2) % 3] = 4 * (cell / 4 % 4 + i / 2) - 8;
            }
            for (int[] half : new int[][] {{0, 1, 2}, {2, 3, 0}}) {
                room.put(room.size(), Occluder.mesh(corners, half).twoSided(), Mat4.IDENTITY);
            }
        }
        Mat4 exact = Mat4.fromRowMajor(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -0.25f, 0, 0, -1, 0});
        for (int i = 0; i < 4 * SCENES; i++) {
            Mat4 view = i % 2 == 0
                    ? RandomCamera.pose(random, 7.5f)
                    : OcclusionFixtures.at(random.nextInt(-7, 8), random.nextInt(-7, 8), random.nextInt(-7, 8));
            int size = 1 + random.nextInt(70);
            OcclusionBuffer buffer =
                    OcclusionFixtures.render(room, CullingCamera.of(view, exact, DepthRange.ZERO_TO_ONE, size, size));
            assertThat(OcclusionFixtures.coveredPixels(buffer)).as("%s", view).isEqualTo(size * size);
        }
    }

    @Test
    void controlBackFacesThatOccludeAreCaught() {
        assertCaught((shot, buffer) -> {
            OccluderSet set = new OccluderSet();
            for (Part part : shot.scene.parts) {
                set.put(set.size(), part.occluder().twoSided(), part.model());
            }
            return shot.render(set)::hides;
        });
    }

    @Test
    void controlTestingOnlyTheMiddleOfABoxIsCaught() {
        assertCaught((shot, buffer) -> box -> buffer.hides(new Aabb(
                box.minX() + 0.2f * (box.maxX() - box.minX()),
                box.minY(),
                box.minZ(),
                box.maxX() - 0.2f * (box.maxX() - box.minX()),
                box.maxY(),
                box.maxZ())));
    }

    @Test
    void controlABufferThatHidesOnlySmallBoxesIsCaught() {
        Tally tally =
                new Tally(CONTROL_SCENES, (shot, buffer) -> box -> box.maxX() - box.minX() < 2 && buffer.hides(box));
        assertThat(tally.plain).isGreaterThan(50);
        assertThat(tally.hidesWhatIsPlainlyHidden()).isFalse();
    }

    private static void assertCaught(BiFunction<Shot, OcclusionBuffer, Predicate<Aabb>> faulty) {
        assertThat(new Tally(CONTROL_SCENES, faulty).wronglyHidden).isPositive();
    }
}
