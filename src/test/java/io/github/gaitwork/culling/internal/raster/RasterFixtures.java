package io.github.gaitwork.culling.internal.raster;

import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.camera.Projection;
import io.github.gaitwork.culling.internal.camera.ViewSpace;
import org.joml.Matrix4f;

/** Cameras, tiles and trees that this package's tests share. */
final class RasterFixtures {
    private RasterFixtures() {}

    /** With OpenGL's depth, and no clip plane. */
    static CameraVolume camera(Matrix4f view, Matrix4f projection) {
        return new CameraVolume(new ViewSpace(columns(view)), new Projection(columns(projection), -1, 1), null);
    }

    static Tiles emptyTiles(int width, int height) {
        Tiles tiles = new Tiles();
        tiles.clear(width, height);
        return tiles;
    }

    static PlacedOccluder unplaced(Mesh mesh) {
        return new PlacedOccluder(0, mesh, false, false, null);
    }

    /** Each mesh is in world space. */
    static OccluderTree treeOf(Mesh... meshes) {
        OccluderTree tree = new OccluderTree();
        for (Mesh mesh : meshes) {
            tree.place(unplaced(mesh), columns(new Matrix4f()), 0);
        }
        return tree;
    }

    private static float[] columns(Matrix4f matrix) {
        return matrix.get(new float[16]);
    }
}
