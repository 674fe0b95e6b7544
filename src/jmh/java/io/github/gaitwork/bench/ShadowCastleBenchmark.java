package io.github.gaitwork.bench;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.demo.SceneFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.csv.CSVRecord;

/** Shadow occlusion in the scene of {@link CastleBenchmark}, at 1920 x 1080. */
public class ShadowCastleBenchmark extends ShadowFrames {
    @Override
    ShadowWorld build() throws IOException {
        return castle(1920);
    }

    static ShadowWorld castle(int width) throws IOException {
        Path file = CastleFiles.obj();
        ShadowWorld world = new ShadowWorld(width, new Vec3(-0.55f, -0.7f, 0.45f));
        // The oracle needs the triangles, which an Occluder does not give back.
        Obj walls = ObjReader.read(new StringReader(Files.readString(file)));
        world.addWalls(ObjData.getVerticesArray(walls), ObjData.getFaceVertexIndicesArray(walls));
        SceneFile.read(file.resolveSibling("castle.csv")).forEach(object -> world.addCaster(object.bounds()));
        for (CSVRecord row : CastleFiles.rows(file.resolveSibling("castle-views.csv"))) {
            world.addCamera(CastleFiles.vector(row, "eye"), CastleFiles.vector(row, "forward"));
        }
        return world;
    }
}
