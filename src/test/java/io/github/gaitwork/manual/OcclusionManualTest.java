package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the code in docs/occlusion.md. */
class OcclusionManualTest {
    private static final int TOWER = 0;
    private static final int WALLS = 1;
    private static final int DOOR = 2;
    private static final Mat4 PROJECTION = Mat4.perspective(1, 16f / 9, 1, 500, DepthRange.MINUS_ONE_TO_ONE);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    OccluderSet occluders = new OccluderSet();
    OcclusionBuffer buffer = new OcclusionBuffer(640, 360);

    void frame(Mat4 view, Mat4 projection, List<Cascade> cascades) {
        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        buffer.render(occluders, view, projection, depth);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), depth);
        scene.cull(CullingView.ofCascades(camera, cascades).withOcclusion(buffer), lists);
    }

    /** A tower to the left and a wall to the right, with an object behind each and one between them. */
    @BeforeEach
    void build() {
        Mat4 towerModel = Mat4.translation(new Vec3(-10, -5, -30));
        float[] positions = {5, 0, -20, 15, 0, -20, 15, 8, -20, 5, 8, -20};
        int[] indices = {0, 1, 2, 2, 3, 0};
        occluders.put(TOWER, Occluder.box(new Aabb(-4, 0, -4, 4, 30, 4)), towerModel);
        occluders.put(WALLS, Occluder.mesh(positions, indices), Mat4.IDENTITY);
        scene.put(0, new Aabb(-21, 1, -61, -19, 3, -59), true);
        scene.put(1, new Aabb(19, 1, -41, 21, 3, -39), true);
        scene.put(2, new Aabb(-1, 1, -41, 1, 3, -39), true);
    }

    @Test
    void aFrameListsOnlyWhatIsNotBehindAnOccluder() {
        frame(Mat4.IDENTITY, PROJECTION, List.of());
        assertThat(lists.camera().toArray()).containsExactly(2);
    }

    @Test
    void aDoorHidesItsRoomUntilItMoves() {
        occluders.put(DOOR, Occluder.box(new Aabb(-1, -1, -10.1f, 1, 2, -10)), Mat4.IDENTITY);
        frame(Mat4.IDENTITY, PROJECTION, List.of());
        assertThat(lists.camera().size()).isZero();

        float[] doorModel = Mat4.translation(new Vec3(2, 0, 0)).toColumnMajor();
        occluders.move(DOOR, doorModel, 0);
        frame(Mat4.IDENTITY, PROJECTION, List.of());
        assertThat(lists.camera().toArray()).containsExactly(2);
    }

    @Test
    void theDebugPictureIsUprightAndBlackWhereNothingIsHidden() {
        frame(Mat4.IDENTITY, PROJECTION, List.of());
        BufferedImage image = new BufferedImage(640, 360, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < buffer.height(); y++) {
            for (int x = 0; x < buffer.width(); x++) {
                int grey = (int) (255 / (1 + buffer.depthAt(x, y) / 50));
                image.setRGB(x, buffer.height() - 1 - y, grey * 0x010101);
            }
        }
        // The wall is 20 away, and 255 / 1.4 is 0xB6.
        assertThat(image.getRGB(480, 120) & 0xFFFFFF).isEqualTo(0xB6B6B6);
        assertThat(image.getRGB(480, 240) & 0xFFFFFF).isZero();
    }
}
