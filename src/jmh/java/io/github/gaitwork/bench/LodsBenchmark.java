package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Vec3;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** What ranges, levels and an order add to a frame of 131,072 objects, 3.6% moving. Each lists the same objects. */
@Fork(2)
public class LodsBenchmark extends Timed {
    public enum Extra {
        NONE,
        ONE_RANGE,
        ALL_LODS_NEAR_FIRST
    }

    @Param
    public Extra extra;

    private final World world = Workload.MOVERS_131K.world();
    private final Edits edits = Workload.MOVERS_131K.edits(world);
    private final Game game = new Game(world);
    private final CullingView[] views = new CullingView[World.POSES];
    private int frame;

    @Setup
    public void load() {
        boolean all = extra == Extra.ALL_LODS_NEAR_FIRST;
        if (extra == Extra.ONE_RANGE) {
            game.scene.setDistanceRange(0, 0, 1e6f);
        }
        Lods lods = Lods.of(60, 150, 400, Float.POSITIVE_INFINITY);
        for (int id = 0; all && id < world.casts.length; id++) {
            game.scene.setLods(id, lods);
        }
        for (int i = 0; i < World.POSES; i++) {
            Vector3f eye = world.pose(i).camera.eye();
            views[i] = world.pose(i)
                    .view
                    .withEye(new Vec3(eye.x, eye.y, eye.z))
                    .withOrder(all ? DrawOrder.NEAR_FIRST : DrawOrder.ANY);
        }
        long listed = 0;
        for (int i = 0; i < World.POSES; i++) {
            listed += frame().camera().size() + game.lists.shadowOnly().size();
        }
        System.out.printf("%nObjects listed a frame: %d%n", listed / World.POSES);
    }

    @Benchmark
    public DrawLists frame() {
        edits.apply(game.scene, frame);
        game.scene.cull(views[frame++ % World.POSES], game.lists);
        return game.lists;
    }
}
