package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the code in docs/occlusion.md. */
class OcclusionManualTest {
    private static final int TOWER = 0;
    private static final int WALLS = 1;
    private static final int DOOR = 2;
    private static final int BEHIND_TOWER = 3;
    private static final int BEHIND_WALLS = 4;
    private static final int BETWEEN = 5;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final CullingCamera camera =
            CullingCamera.of(Mat4.IDENTITY, Mat4.perspective(1, 16f / 9, 1, 500, DEPTH), DEPTH, 640, 360);

    /** A tower to the left and a wall to the right, with an object behind each and one between them. */
    @BeforeEach
    void build() {
        Mat4 towerModel = Mat4.translation(new Vec3(-10, -5, -30));
        float[] positions = {5, 0, -20, 15, 0, -20, 15, 8, -20, 5, 8, -20};
        int[] indices = {0, 1, 2, 2, 3, 0};
        scene.put(TOWER, new Aabb(-5, 0, -5, 5, 36, 5).transform(towerModel), true);
        scene.put(WALLS, new Aabb(5, 0, -20, 15, 8, -20), true);
        scene.put(BEHIND_TOWER, new Aabb(-21, 1, -61, -19, 3, -59), true);
        scene.put(BEHIND_WALLS, new Aabb(19, 1, -41, 21, 3, -39), true);
        scene.put(BETWEEN, new Aabb(-1, 1, -41, 1, 3, -39), true);

        scene.setOccluder(TOWER, Occluder.box(new Aabb(-4, 0, -4, 4, 30, 4)), towerModel);
        scene.setOccluder(WALLS, Occluder.mesh(positions, indices), Mat4.IDENTITY);
    }

    private int[] frame() {
        scene.cull(CullingView.of(camera), lists);
        return lists.camera().toArray();
    }

    @Test
    void aFrameListsOnlyWhatIsNotBehindAnOccluder() {
        assertThat(frame()).containsExactlyInAnyOrder(TOWER, WALLS, BETWEEN);
    }

    @Test
    void anObjectThatIsNotDrawnHidesNothing() {
        scene.remove(WALLS);
        scene.setLods(TOWER, Lods.of(10));

        assertThat(frame()).containsExactlyInAnyOrder(BEHIND_TOWER, BEHIND_WALLS, BETWEEN);
    }

    @Test
    void aDoorsOccluderFollowsItsMatrixAndComesOffWithAPlainBox() {
        Aabb doorBox = new Aabb(-1, -1, -10.1f, 1, 2, -10);
        scene.put(DOOR, doorBox, true);
        scene.setOccluder(DOOR, Occluder.box(doorBox), Mat4.IDENTITY);
        assertThat(frame()).doesNotContain(BETWEEN);

        scene.move(DOOR, doorBox, Mat4.translation(new Vec3(2, 0, 0)).toColumnMajor(), 0);
        assertThat(frame()).contains(BETWEEN);

        scene.move(DOOR, doorBox, Mat4.IDENTITY.toColumnMajor(), 0);
        assertThat(frame()).doesNotContain(BETWEEN);

        scene.move(DOOR, doorBox);
        assertThat(frame()).contains(BETWEEN);
    }

    @Test
    void aGameWithNoSceneAsksItsOwnBuffer() {
        OccluderSet occluders = new OccluderSet();
        occluders.put(0, Occluder.box(new Aabb(-1, -1, -10.1f, 1, 2, -10)), Mat4.IDENTITY);
        OcclusionBuffer buffer = new OcclusionBuffer();

        buffer.render(occluders, camera);

        assertThat(buffer.hides(scene.bounds(BETWEEN))).isTrue();
        assertThat(buffer.hides(scene.bounds(BEHIND_WALLS))).isFalse();
    }

    @Test
    void theDebugPictureIsUprightAndBlackWhereNothingIsHidden() {
        frame();
        BufferedImage image = new BufferedImage(640, 360, BufferedImage.TYPE_INT_RGB);
        OcclusionBuffer buffer = lists.occlusion();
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
