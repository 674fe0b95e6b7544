package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Occluder;
import java.util.List;
import org.joml.Vector3i;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Making each kind of occluder in the scenes of {@link SolidsBenchmark}, beside preparing the drawn triangles. */
public class SolidsBuildBenchmark extends Timed {
    @State(Scope.Thread)
    public static class Rock {
        private final DrawnMesh drawn = Rocks.rock(0);
    }

    /** The whole map, in one piece. */
    @State(Scope.Thread)
    public static class Terrain {
        private final float[] heights = Mountains.heights(0, 0, Mountains.CELLS);
        private final DrawnMesh drawn = Mountains.drawn(heights, Mountains.CELLS);
    }

    /** The chunks that have faces to draw, one after another. */
    @State(Scope.Thread)
    public static class Chunks {
        private final Blocks blocks = new Blocks();
        private List<Vector3i> corners;
        private List<DrawnMesh> drawn;
        private int next;

        @Setup
        public void load() {
            corners = Blocks.corners().stream()
                    .filter(corner -> blocks.drawn(corner).indices.length > 0)
                    .toList();
            drawn = corners.stream().map(blocks::drawn).toList();
        }

        private int next() {
            next = (next + 1) % corners.size();
            return next;
        }
    }

    @Benchmark
    public Occluder rockInside(Rock rock) {
        return rock.drawn.inside();
    }

    @Benchmark
    public Occluder rockMesh(Rock rock) {
        return rock.drawn.fullDetail();
    }

    @Benchmark
    public Occluder terrainHeightMap(Terrain terrain) {
        return Occluder.heightMap(terrain.heights, Mountains.CELLS + 1, Mountains.CELLS + 1, Mountains.STEP);
    }

    @Benchmark
    public Occluder terrainMesh(Terrain terrain) {
        return terrain.drawn.fullDetail();
    }

    @Benchmark
    public Occluder chunkVoxels(Chunks chunks) {
        return chunks.blocks.occluder(chunks.corners.get(chunks.next()));
    }

    @Benchmark
    public Occluder chunkMesh(Chunks chunks) {
        return chunks.drawn.get(chunks.next()).fullDetail();
    }
}
