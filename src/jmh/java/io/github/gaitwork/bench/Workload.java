package io.github.gaitwork.bench;

import java.nio.file.Path;

/** The rows of the culling table. */
public enum Workload {
    MOVERS_8K("8,192 objects, 3.6% moving"),
    MOVERS_131K("131,072 objects, 3.6% moving"),
    STILL_1M("1,048,576 objects, still"),
    ALL_MOVING_131K("131,072 objects, all moving"),
    ALL_MOVING_8K("8,192 objects, all moving"),
    ALL_MOVING_1M("1,048,576 objects, all moving"),
    TELEPORTING_131K("131,072 objects, all teleporting"),
    VOXELS("50,700 voxel chunks, half on screen"),
    STREAMING_131K("131,072 objects, 0.5% streaming"),
    BISTRO("Bistro, 2,909 objects"),
    MOVERS_100("100 objects"),
    MOVERS_1000("1,000 objects"),
    SEEN_WHOLE_8K("8,192, nearly all on screen"),
    SPATIAL_ORDER_8K("8,192, ids in spatial order"),
    ONE_POINT_8K("8,192 at one point"),
    HUGE_BOXES_8K("8,192, 32 of them huge"),
    WOKEN_131K("131,072, all moving after a rest"),
    SHUFFLED_MOVES_131K("131,072, all moving, in shuffled order"),
    TAKING_TURNS_131K("131,072, another 3.6% moving each frame");

    private static final double MOVING_SHARE = 0.036;

    final String title;

    Workload(String title) {
        this.title = title;
    }

    World world() {
        return switch (this) {
            case MOVERS_100 -> World.uniform(100);
            case MOVERS_1000 -> World.uniform(1000);
            case MOVERS_8K, ALL_MOVING_8K -> World.uniform(8192);
            case STILL_1M, ALL_MOVING_1M -> World.uniform(1 << 20);
            case BISTRO -> World.bistro(Path.of(System.getProperty("scene")));
            case VOXELS -> World.voxels();
            case SEEN_WHOLE_8K -> World.seenWhole(8192);
            case SPATIAL_ORDER_8K -> World.inSpatialOrder(8192);
            case ONE_POINT_8K -> World.atOnePoint(8192);
            case HUGE_BOXES_8K -> World.withHugeBoxes(8192);
            default -> World.uniform(1 << 17);
        };
    }

    Edits edits(World world) {
        return switch (this) {
            case STILL_1M, BISTRO, ONE_POINT_8K, VOXELS -> Edits.NONE;
            case TELEPORTING_131K -> Edits.teleporting(world);
            case ALL_MOVING_8K, ALL_MOVING_131K, ALL_MOVING_1M, WOKEN_131K -> Edits.moving(world, 1);
            case SHUFFLED_MOVES_131K -> Edits.shuffledMoves(world);
            case TAKING_TURNS_131K -> Edits.takingTurns(world, MOVING_SHARE);
            case STREAMING_131K -> Edits.streaming(world, 0.005);
            default -> Edits.moving(world, MOVING_SHARE);
        };
    }
}
