package io.github.gaitwork.bench;

/** The generated scenes of {@link SolidsBenchmark}, in metres. */
public enum SolidScene {
    /** 500 rocks of 19,200 triangles on a floor. */
    ROCKS,
    /** 1,600 bumpy wall modules on a floor. */
    MAZE,
    /** A height map of 1,025 samples a side, in tiles of 129, with a step of 8. */
    MOUNTAINS,
    /** Hills of blocks in chunks of 16 a side, seen from the surface. */
    VOXELS,
    /** The same blocks, seen from their caves. */
    VOXEL_CAVES;

    SolidWorld build() {
        SolidWorld world = new SolidWorld();
        switch (this) {
            case ROCKS -> Rocks.field(world);
            case MAZE -> Rocks.maze(world);
            case MOUNTAINS -> Mountains.build(world);
            case VOXELS -> new Blocks().fromTheSurface(world);
            case VOXEL_CAVES -> new Blocks().fromACave(world);
        }
        return world;
    }
}
