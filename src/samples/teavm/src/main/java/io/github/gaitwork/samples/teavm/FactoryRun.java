package io.github.gaitwork.samples.teavm;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.util.Map;
import java.util.function.Supplier;

/** Makes occluders from rocks, height maps and voxels, and looks at each from above its corners. */
final class FactoryRun {
    private static final int SHAPES = 4;
    private static final int RINGS = 12;
    private static final int SECTORS = 16;
    private static final int SIDE = 33;

    private final Dice dice = new Dice(7);
    private final OcclusionBuffer buffer = new OcclusionBuffer();

    private FactoryRun() {}

    static void play(Map<String, String> report) {
        FactoryRun run = new FactoryRun();
        run.look(report, "inside", run::rock, 28);
        // A height map hides nothing from an eye that is not over it.
        run.look(report, "heightMap", run::hills, 14);
        run.look(report, "voxels", run::chunk, 28);
    }

    /** The eye is {@code away} from the middle along both x and z. */
    private void look(Map<String, String> report, String name, Supplier<Occluder> factory, int away) {
        Tally depths = new Tally();
        int polygons = 0;
        for (int shape = 0; shape < SHAPES; shape++) {
            Occluder occluder = factory.get();
            polygons += occluder.polygonCount();
            OccluderSet set = new OccluderSet();
            set.put(0, occluder, Mat4.IDENTITY);
            Vec3 eye = new Vec3(16 + (shape % 2 == 0 ? -away : away), 36, 16 + (shape < 2 ? -away : away));
            Mat4 view = Mat4.lookAt(eye, new Vec3(16, 8, 16), new Vec3(0, 1, 0));
            Mat4 projection = Mat4.perspective(1, 1.25f, 0.25f, 200, MINUS_ONE_TO_ONE);
            buffer.render(set, CullingCamera.of(view, projection, MINUS_ONE_TO_ONE, 64, 48));
            for (int pixel = 0; pixel < buffer.width() * buffer.height(); pixel++) {
                float depth = buffer.depthAt(pixel % buffer.width(), pixel / buffer.width());
                if (depth < Float.POSITIVE_INFINITY) {
                    depths.add((long) Float.floatToIntBits(depth) << 32 | pixel);
                }
            }
        }
        depths.report(report, name + ".depths");
        report.put(name + ".polygons", Integer.toString(polygons));
    }

    /** A bumpy ball. All the vertices of the first ring lie at one pole, and those of the last at the other. */
    private Occluder rock() {
        float[] positions = new float[3 * (RINGS + 1) * SECTORS];
        int[] indices = new int[6 * RINGS * SECTORS];
        for (int ring = 0, vertex = 0; ring <= RINGS; ring++) {
            for (int sector = 0; sector < SECTORS; sector++, vertex++) {
                double radius = ring * (RINGS - ring) * dice.between(14, 16) / 36.0;
                double angle = 2 * Math.PI * sector / SECTORS;
                // Sixty-fourths, since the two platforms' sines may differ in the last digit.
                positions[3 * vertex] = 16 + Math.round(64 * radius * Math.cos(angle)) / 64f;
                positions[3 * vertex + 1] = 2 * ring;
                positions[3 * vertex + 2] = 16 + Math.round(64 * radius * Math.sin(angle)) / 64f;
                if (ring < RINGS) {
                    int next = ring * SECTORS + (sector + 1) % SECTORS;
                    int[] quad = {vertex, vertex + SECTORS, next + SECTORS, next + SECTORS, next, vertex};
                    System.arraycopy(quad, 0, indices, 6 * vertex, 6);
                }
            }
        }
        return Occluder.inside(positions, indices);
    }

    private Occluder hills() {
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (i % SIDE + dice.between(0, 9)) / 3;
        }
        return Occluder.heightMap(heights, SIDE, SIDE, 4);
    }

    /** A pitted slope in open air. Its rows of 33 blocks need both halves of a long. */
    private Occluder chunk() {
        int[] tops = new int[SIDE * SIDE];
        for (int i = 0; i < tops.length; i++) {
            tops[i] = i % SIDE / 4 + i / SIDE / 5 - (dice.oneIn(20) ? 2 : 0);
        }
        return Occluder.voxels(
                (x, y, z) -> x >= 0 && x < SIDE && z >= 0 && z < SIDE && y >= 0 && y <= tops[x + SIDE * z],
                SIDE,
                16,
                SIDE);
    }
}
