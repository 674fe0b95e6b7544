package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.Visibility;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** One object at a time, from a local box and a ready matrix, into two id lists. */
@Fork(3)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ClassifyBenchmark.OBJECTS)
public class ClassifyBenchmark extends Timed {
    static final int OBJECTS = 8192;

    private final World world = World.uniform(OBJECTS);
    private final Models models = new Models(world);
    private final Mat4[] matrices =
            Arrays.stream(models.matrices).map(Volume::toMat4).toArray(Mat4[]::new);
    private final int[] camera = new int[OBJECTS];
    private final int[] shadowOnly = new int[OBJECTS];
    private int frame;

    @Benchmark
    public int gaitwork() {
        Frustum[] frusta = world.pose(frame++).frusta;
        List<Frustum> cascades = List.of(frusta[1], frusta[2], frusta[3], frusta[4]);
        int seen = 0;
        int shading = 0;
        for (int id = 0; id < OBJECTS; id++) {
            Visibility visibility = Culling.classifyVisibility(
                    frusta[0], cascades, matrices[id], models.locals[id], MaterialType.PBR, !world.casts[id], 1);
            if (visibility == Visibility.CAMERA) {
                camera[seen++] = id;
            } else if (visibility == Visibility.SHADOW_ONLY) {
                shadowOnly[shading++] = id;
            }
        }
        return seen + shading;
    }

    @Benchmark
    public int joml() {
        return models.joml(world.pose(frame++).joml);
    }
}
