package io.github.gaitwork.samples.engines;

import static io.github.gaitwork.samples.engines.GdxModels.crate;
import static io.github.gaitwork.samples.engines.GdxModels.joint;
import static io.github.gaitwork.samples.engines.GdxModels.model;
import static io.github.gaitwork.samples.engines.GdxModels.skinned;
import static io.github.gaitwork.samples.engines.GdxModels.sliding;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.GdxNativesLoader;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibGdxTest {
    private final GdxCuller culler = new GdxCuller();
    private final ModelInstance instance = new ModelInstance(model(crate("crate", 0)));

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    @Test
    void keepsWhatBoundsInFrustumKeepsAfterAMove() {
        culler.put(0, instance);
        Comparison.of(pose -> {
                    Camera camera = camera(pose);
                    Predicate<Box> recipe = box -> {
                        instance.transform.set(transform(box));
                        culler.moved(0);
                        return drawn(camera).contains(instance);
                    };
                    return new Cullers(recipe, box -> camera.frustum.boundsInFrustum(cube().mul(transform(box))));
                })
                .assertAgreement();
    }

    @Test
    void anInstanceOfOneNodeHasThatNodesBox() {
        Model model = model(crate("crate0", 50), crate("crate1", 60));
        ModelInstance crate = new ModelInstance(model, "crate0", true);
        culler.put(0, crate);

        assertThat(culler.scene.bounds(0)).isEqualTo(from(49, 51));
        assertThat(drawn(facing(50))).containsExactly(crate);
        assertThat(drawn(facing(105))).isEmpty();

        BoundingBox ofTheModel = model.calculateBoundingBox(new BoundingBox()).mul(crate.transform);
        assertThat(List.of(ofTheModel.min.x, ofTheModel.max.x)).containsExactly(99f, 111f);
        BoundingBox ofTheInstance =
                crate.calculateBoundingBox(new BoundingBox()).mul(crate.transform);
        assertThat(List.of(ofTheInstance.min.x, ofTheInstance.max.x)).containsExactly(49f, 51f);
    }

    @Test
    void aRigidInstanceCanMoveByItsOwnBoxAndMatrix() {
        ModelInstance crate = new ModelInstance(model(crate("crate0", 50), crate("crate1", 60)), "crate0", true);
        BoundingBox box = crate.calculateBoundingBox(new BoundingBox());
        Aabb local = new Aabb(box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
        culler.put(0, crate);
        crate.transform.trn(5, 0, 0);
        culler.scene.move(0, local, crate.transform.val, 0);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(54, 56));
    }

    @Test
    void theBoxFollowsAnAnimatedNodeAndItsChildren() {
        Node arm = joint("arm", 0);
        arm.addChild(crate("hand", 3));
        ModelInstance crane = new ModelInstance(sliding(model(arm), arm));
        crane.transform.setToScaling(2, 1, 1);
        culler.put(0, crane);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(4, 8));

        slideHalfWay(crane);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(104, 108));
        assertThat(drawn(facing(106))).containsExactly(crane);
    }

    @Test
    void aSkinnedMeshGoesWithItsBonesAndNotWithItsNode() {
        Node hip = joint("hip", 0);
        Node hand = joint("hand", 0);
        Node body = skinned(crate("body", -200), hip, hand);
        ModelInstance knight = new ModelInstance(sliding(model(body, hip, hand), hand));
        culler.put(0, knight);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(-1, 1));

        slideHalfWay(knight);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(-1, 51));
        assertThat(knight.calculateBoundingBox(new BoundingBox()).max.x).isEqualTo(-199);
    }

    @Test
    void aPartThatIsSwitchedOnLaterIsDrawn() {
        ModelInstance pair = new ModelInstance(model(crate("body", 0), crate("shield", 50)));
        pair.getNode("shield").parts.first().enabled = false;
        culler.put(0, pair);
        pair.getNode("shield").parts.first().enabled = true;
        assertThat(drawn(facing(50))).containsExactly(pair);
    }

    @Test
    void movedTakesInNewNodesAndUpdatedParts() {
        culler.put(0, instance);
        MeshPart part = instance.nodes.first().parts.first().meshPart;
        part.mesh.updateVertices(0, new float[] {-30});
        part.update();
        instance.nodes.first().addChild(crate("sword", 20));
        instance.calculateTransforms();
        culler.moved(0);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(-30, 21));
    }

    @Test
    void emptyAndRemovedInstancesDoNoHarm() {
        Node hollow = crate("hollow", 500);
        hollow.parts.first().meshPart.size = 0;
        culler.put(0, instance);
        culler.put(1, new ModelInstance(new Model()));
        culler.put(2, new ModelInstance(model(hollow)));
        culler.put(3, instance.copy());
        culler.remove(3);
        assertThat(drawn(facing(0))).containsExactly(instance);
    }

    @Test
    void aSecondCameraGetsWhatTheFirstDoesNotSee() {
        culler.put(0, instance);
        assertThat(drawn(facing(50))).isEmpty();
        Camera sun = camera(new Pose(new Vector3f(0, 30, 30), new Vector3f(0, -1, -1), true, 0, 1, 100));
        assertThat(drawn(sun)).containsExactly(instance);
    }

    @Test
    void aMatrixThatTheGameChangedIsTheOneCulledWith() {
        culler.put(0, instance);
        Camera camera = facing(50);
        camera.view.translate(50, 0, 0);
        assertThat(drawn(camera)).containsExactly(instance);
    }

    @Test
    void movingMakesNoGarbage() {
        Node hip = joint("hip", 0);
        hip.addChild(crate("belt", 0));
        ModelInstance knight = new ModelInstance(model(skinned(crate("body", 0), hip), hip));
        culler.put(0, knight);
        assertThat(Garbage.bytesPerCall(i -> {
                    knight.transform.setTranslation(i, 0, 0);
                    culler.moved(0);
                }))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 0", "false, 64, 0", "false, 0, 36", "true, 0, 0", "true, 64, 0"})
    void aFrameWithAnEmptyViewportIsSkipped(boolean orthographic, float width, float height) {
        instance.transform.setTranslation(0, 0, -10);
        culler.put(0, instance);
        Camera camera = camera(new Pose(new Vector3f(), new Vector3f(0, 0, -1), orthographic, 60, 1, 100));
        resize(camera, width, height);
        assertThat(drawn(camera)).isEmpty();

        resize(camera, 64, 36);
        assertThat(drawn(camera)).containsExactly(instance);
    }

    private List<ModelInstance> drawn(Camera camera) {
        List<ModelInstance> drawn = new ArrayList<>();
        culler.draw(camera, (int) camera.viewportWidth, (int) camera.viewportHeight, drawn::add);
        return drawn;
    }

    private void slideHalfWay(ModelInstance animated) {
        AnimationController controller = new AnimationController(animated);
        controller.setAnimation(GdxModels.SLIDE);
        controller.update(0.5f);
        culler.moved(0);
    }

    private static Aabb from(float minX, float maxX) {
        return new Aabb(minX, -1, -1, maxX, 1, 1);
    }

    private static Camera facing(float x) {
        return camera(new Pose(new Vector3f(x, 0, 10), new Vector3f(0, 0, -1), false, 60, 1, 100));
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
