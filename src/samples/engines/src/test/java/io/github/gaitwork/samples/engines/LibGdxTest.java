package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.GdxNativesLoader;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibGdxTest {
    private final GdxCuller culler = new GdxCuller();
    private final ModelInstance instance = new ModelInstance(new Model());

    static void draw(GdxCuller culler, Camera camera, Consumer<ModelInstance> render) {
        if (culler.cull(camera)) {
            IdList visible = culler.lists.camera();
            for (int i = 0; i < visible.size(); i++) {
                render.accept(culler.instances.get(visible.get(i))); // such as modelBatch::render
            }
        }
    }

    static List<Cascade> cascades(ShadowCascades shadows, Camera camera, Vec3 sunlight) {
        Mat4 view = Mat4.fromColumnMajor(camera.view.val);
        Mat4 projection = Mat4.fromColumnMajor(camera.projection.val);
        return shadows.fit(view, projection, DepthRange.MINUS_ONE_TO_ONE, sunlight);
    }

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    @Test
    void keepsWhatBoundsInFrustumKeepsAfterAMove() {
        int id = culler.add(instance, cube());
        Comparison.of(pose -> {
                    Camera camera = camera(pose);
                    Predicate<Box> recipe = box -> {
                        instance.transform.set(transform(box));
                        culler.moved(id);
                        return drawn(camera).contains(instance);
                    };
                    return new Cullers(recipe, box -> camera.frustum.boundsInFrustum(cube().mul(transform(box))));
                })
                .assertAgreement();
    }

    @Test
    void movingMakesNoGarbage() {
        int id = culler.add(instance, cube());
        assertThat(Garbage.bytesPerCall(i -> {
                    instance.transform.setTranslation(i, 0, 0);
                    culler.moved(id);
                }))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 0", "false, 64, 0", "false, 0, 36", "true, 0, 0", "true, 64, 0"})
    void aFrameWithAnEmptyViewportIsSkipped(boolean orthographic, float width, float height) {
        instance.transform.setTranslation(0, 0, -10);
        culler.add(instance, cube());
        Camera camera = camera(new Pose(new Vector3f(), new Vector3f(0, 0, -1), orthographic, 60, 1, 100));
        resize(camera, width, height);
        assertThat(drawn(camera)).isEmpty();

        resize(camera, 64, 36);
        assertThat(drawn(camera)).containsExactly(instance);
    }

    @Test
    void theMatrixOfAnEmptyViewportIsRefused() {
        Camera camera = new PerspectiveCamera(60, 0, 0);
        Mat4 combined = Mat4.fromColumnMajor(camera.combined.val);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frustum.fromMatrix(combined, DepthRange.MINUS_ONE_TO_ONE));
    }

    @Test
    void theCascadesCoverWhatTheCameraSees() {
        Camera camera = camera(new Pose(new Vector3f(50, 5, 30), new Vector3f(1, 0, 0), false, 60, 1, 80));
        List<Cascade> cascades = cascades(ShadowCascades.builder().build(), camera, new Vec3(-2, -5, -1));
        Vector3[] corners = camera.frustum.planePoints;
        for (int i = 0; i < corners.length; i++) {
            Cascade cascade = cascades.get(i < 4 ? 0 : cascades.size() - 1);
            Vector3 onMap =
                    corners[i].cpy().prj(new Matrix4(cascade.viewProjection().toColumnMajor()));
            assertThat(Math.max(Math.abs(onMap.x), Math.abs(onMap.y))).isLessThan(1.001f);
        }
    }

    private List<ModelInstance> drawn(Camera camera) {
        List<ModelInstance> drawn = new ArrayList<>();
        draw(culler, camera, drawn::add);
        return drawn;
    }

    private static void resize(Camera camera, float width, float height) {
        camera.viewportWidth = width;
        camera.viewportHeight = height;
        camera.update();
    }

    private static Camera camera(Pose pose) {
        Camera camera =
                pose.orthographic() ? new OrthographicCamera(64, 36) : new PerspectiveCamera(pose.degrees(), 64, 36);
        camera.position.set(vector(pose.eye()));
        camera.lookAt(vector(pose.direction()).add(camera.position));
        camera.near = pose.near();
        camera.far = pose.far();
        camera.update();
        return camera;
    }

    private static BoundingBox cube() {
        return new BoundingBox(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
    }

    /** Turned and mirrored too, as a model instance may be. */
    private static Matrix4 transform(Box box) {
        return new Matrix4()
                .translate(vector(box.center()))
                .rotate(1, 2, 3, 10 * box.center().x)
                .scale(box.half().x, -box.half().y, 2 * box.half().z);
    }

    private static Vector3 vector(Vector3f v) {
        return new Vector3(v.x, v.y, v.z);
    }
}
