package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3f;

/** Puts 20,000 random boxes, under 40 random cameras, to a recipe and to the engine's own culler. */
record Comparison(int bothKeep, int bothCull, int wronglyCulled, int wronglyKept) {
    private static final int CAMERAS = 40;
    private static final int BOXES = 500;

    /** The engines' own rounding decides a box this near a plane, so it counts neither way. */
    private static final float MARGIN = 0.01f;

    record Pose(Vector3f eye, Vector3f direction, boolean orthographic, float degrees, float near, float far) {}

    record Box(Vector3f center, Vector3f half) {
        Vector3f min() {
            return center.sub(half, new Vector3f());
        }

        Vector3f max() {
            return center.add(half, new Vector3f());
        }

        Box grown(float by) {
            return new Box(center, half.add(by, by, by, new Vector3f()));
        }
    }

    /** Whether each keeps a box, under one camera. */
    record Cullers(Predicate<Box> recipe, Predicate<Box> engine) {}

    static Comparison of(Function<Pose, Cullers> setUp) {
        Random random = new Random(1);
        int[][] counts = new int[2][2];
        for (int camera = 0; camera < CAMERAS; camera++) {
            Pose pose = new Pose(
                    vector(random, -20, 20),
                    vector(random, -1, 1).normalize(),
                    camera % 4 == 0,
                    random.nextFloat(40, 100),
                    random.nextFloat(0.5f, 10),
                    random.nextFloat(30, 80));
            Cullers cullers = setUp.apply(pose);
            for (int i = 0; i < BOXES; i++) {
                Box box = new Box(vector(random, -50, 50).add(pose.eye()), vector(random, 0.1f, 4));
                boolean kept = cullers.engine().test(box.grown(-MARGIN));
                if (kept == cullers.engine().test(box.grown(MARGIN))) {
                    counts[kept ? 1 : 0][cullers.recipe().test(box) ? 1 : 0]++;
                }
            }
        }
        return new Comparison(counts[1][1], counts[0][0], counts[1][0], counts[0][1]);
    }

    void assertAgreement() {
        assertThat(wronglyCulled).as("%s", this).isZero();
        assertThat(wronglyKept).as("%s", this).isZero();
        assertThat(Math.min(bothKeep, bothCull)).as("%s", this).isGreaterThan(1_000);
        assertThat(bothKeep + bothCull).as("%s", this).isGreaterThan(CAMERAS * BOXES * 99 / 100);
    }

    private static Vector3f vector(Random random, float from, float to) {
        return new Vector3f(random.nextFloat(from, to), random.nextFloat(from, to), random.nextFloat(from, to));
    }
}
