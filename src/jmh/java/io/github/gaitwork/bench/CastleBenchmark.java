package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.demo.OccluderFile;
import io.github.gaitwork.demo.SceneFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.openjdk.jmh.annotations.Setup;

/**
 * Occlusion in the castle of Intel's Software Occlusion Culling sample. The {@code occluders} property names its OBJ
 * file, beside which lie castle.csv, castle-views.csv and castle-visible.csv.
 */
public class CastleBenchmark extends OcclusionFrames {
    /** The width of the picture for which castle-visible.csv lists what each view shows. */
    private static final int REFERENCE_WIDTH = 1920;

    @Setup
    public void load() throws IOException {
        Path obj = CastleFiles.obj();
        OccludedWorld world = new OccludedWorld();
        SceneFile.read(obj.resolveSibling("castle.csv")).forEach(object -> world.addObject(object.bounds()));
        world.addScenery(OccluderFile.read(obj), Mat4.IDENTITY);
        for (CSVRecord row : CastleFiles.rows(obj.resolveSibling("castle-views.csv"))) {
            world.addView(CastleFiles.vector(row, "eye"), CastleFiles.vector(row, "forward"));
        }
        start(world);
        if (width == REFERENCE_WIDTH) {
            check(world, CastleFiles.rows(obj.resolveSibling("castle-visible.csv")));
        }
    }

    private void check(OccludedWorld world, List<CSVRecord> visible) {
        long lost = 0;
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            DrawLists lists = world.frame(view, width);
            String name = Integer.toString(view);
            lost += visible.stream()
                    .filter(row -> row.get("view").equals(name))
                    .filter(row -> lists.visibility(Integer.parseInt(row.get("object"))) != Visibility.CAMERA)
                    .count();
        }
        System.out.printf("%,d of the %,d objects that show at 1920 x 1080 are hidden%n", lost, visible.size());
        if (lost > 0) {
            throw new IllegalStateException("occlusion hid something that shows");
        }
    }
}
