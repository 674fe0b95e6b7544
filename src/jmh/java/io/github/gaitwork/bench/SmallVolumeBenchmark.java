package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One more query in a frame, for a camera that sees 40 units, after 1,000 frames in which none or all have moved. */
public class SmallVolumeBenchmark extends Timed {
    @Param({"0", "1"})
    public int movingShare;

    private Game game;
    private CullingView[] views;
    private int next;

    @Setup
    public void load() {
        World world = World.uniform(1 << 17);
        game = new Game(world);
        game.play(movingShare == 0 ? Edits.NONE : Edits.moving(world, movingShare), 1000);
        views = Arrays.stream(world.poses)
                .map(pose -> Volume.camera(pose.camera.eye(), pose.camera.forward(), 1, 0.1f, 40))
                .map(camera -> CullingView.of(camera.gaitwork(), List.of()))
                .toArray(CullingView[]::new);
    }

    @Benchmark
    public DrawLists query() {
        game.scene.query(views[next++ & (World.POSES - 1)], game.lists);
        return game.lists;
    }
}
