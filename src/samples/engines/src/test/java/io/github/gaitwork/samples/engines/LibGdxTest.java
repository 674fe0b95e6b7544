package io.github.gaitwork.samples.engines;

import static io.github.gaitwork.samples.engines.GdxModels.crate;
import static io.github.gaitwork.samples.engines.GdxModels.joint;
import static io.github.gaitwork.samples.engines.GdxModels.model;
import static io.github.gaitwork.samples.engines.GdxModels.skinned;
import static io.github.gaitwork.samples.engines.GdxModels.sliding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullReason;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibGdxTest {
    private final GdxCuller culler = new GdxCuller();
    private final ModelInstance instance = new ModelInstance(model(crate("crate", 0)));

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    @Test
    void keepsWhatBoundsInFrustumKeepsAfterAMove() {
        culler.put(instance, true);
        Comparison.of(pose -> {
                    Camera camera = camera(pose);
                    Predicate<Box> recipe = box -> {
                        instance.transform.set(transform(box));
                        culler.update(instance);
                        return !drawn(camera).isEmpty();
                    };
                    return new Cullers(recipe, box -> camera.frustum.boundsInFrustum(cube().mul(transform(box))));
                })
                .assertAgreement();
    }

    @Test
    void anInstanceOfOneNodeHasThatNodesBox() {
        Model model = model(crate("crate0", 50), crate("crate1", 60));
        ModelInstance crate = new ModelInstance(model, "crate0", true);
        culler.put(crate, true);

        assertThat(culler.scene.bounds(0)).isEqualTo(from(49, 51));
        assertThat(drawn(facing(50))).containsExactly("crate0");
        assertThat(drawn(facing(105))).isEmpty();
    }

    @Test
    void eachPartOfALevelIsCulledByItself() {
        Node street = joint("street", 50);
        street.addChild(crate("near", 0));
        street.addChild(crate("far", 50));
        street.getChild(0).parts.add(crate("sign", 0).parts.first());
        culler.put(new ModelInstance(model(crate("home", 0), street)), true);
        assertThat(drawn(facing(0))).containsExactly("home");
        assertThat(drawn(facing(50))).containsExactly("near", "sign");
        assertThat(drawn(facing(100))).containsExactly("far");
    }

    @Test
    void theBoxFollowsAnAnimatedNodeAndItsChildren() {
        Node arm = joint("arm", 0);
        arm.addChild(crate("hand", 3));
        ModelInstance crane = new ModelInstance(sliding(model(arm), arm));
        crane.transform.setToScaling(2, 1, 1);
        culler.put(crane, true);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(4, 8));

        slideHalfWay(crane);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(104, 108));
        assertThat(drawn(facing(106))).containsExactly("hand");
    }

    @Test
    void aSkinnedMeshGoesWithItsBonesAndNotWithItsNode() {
        Node hip = joint("hip", 0);
        Node hand = joint("hand", 0);
        Node body = skinned(crate("body", -200), hip, hand);
        ModelInstance knight = new ModelInstance(sliding(model(body, hip, hand), hand));
        culler.put(knight, true);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(-1, 1));

        slideHalfWay(knight);
        assertThat(culler.scene.bounds(0)).isEqualTo(from(-1, 51));
        assertThat(knight.calculateBoundingBox(new BoundingBox()).max.x).isEqualTo(-199);
    }

    @Test
    void aPartIsDrawnOnlyWhileItIsEnabled() {
        NodePart part = instance.nodes.first().parts.first();
        part.enabled = false;
        culler.put(instance, true);
        assertThat(drawn(facing(0))).isEmpty();
        part.enabled = true;
        assertThat(drawn(facing(0))).containsExactly("crate");
    }

    @Test
    void updateFollowsNodesThatComeAndGoAndTheOthersKeepTheirSettings() {
        ModelInstance knight = new ModelInstance(model(crate("hat", 0), crate("body", 0), crate("boots", 0)));
        int boots = culler.put(knight, true).get(2).id;
        culler.scene.setLayers(boots, 0);
        knight.nodes.removeIndex(0);
        knight.getNode("body").addChild(crate("sword", 3));
        knight.calculateTransforms();
        culler.update(knight);
        assertThat(drawn(facing(0))).containsExactlyInAnyOrder("body", "sword");
        assertThat(culler.scene.explain(boots, culler.lists)).isEqualTo(CullReason.OTHER_LAYER);
        assertThat(culler.scene.size()).isEqualTo(3);
    }

    @Test
    void twoInstancesMayHoldTheSameNode() {
        ModelInstance other = new ModelInstance(new Model(), 50, 0, 0);
        other.nodes.add(instance.nodes.first());
        culler.put(instance, true);
        culler.put(other, true);
        assertThat(drawn(facing(0))).containsExactly("crate");
        assertThat(drawn(facing(50))).containsExactly("crate");
    }

    @Test
    void aChangedMeshIsFollowedInEveryInstanceOldOrNew() {
        Model model = model(crate("crate", 0));
        MeshPart ofTheModel = model.nodes.first().parts.first().meshPart;
        ofTheModel.update();
        culler.put(new ModelInstance(model), true);
        culler.put(new ModelInstance(model), true);
        ofTheModel.mesh.updateVertices(0, new float[] {-50});
        assertThat(drawn(facing(-50))).isEmpty();

        culler.meshChanged(ofTheModel.mesh);
        culler.put(new ModelInstance(model), true);
        assertThat(drawn(facing(-50))).hasSize(3);
    }

    @Test
    void aChangedMeshLosesItsOccluder() {
        Mesh mesh = putWall(0, true).mesh;
        culler.put(instance, true);
        assertThat(drawn(facing(0))).containsExactly("wall");
        mesh.setVertices(new float[mesh.getNumVertices() * mesh.getVertexSize() / 4]);
        culler.meshChanged(mesh);
        assertThat(drawn(facing(0))).contains("crate");
    }

    @Test
    void aPartThatGrowsIsMeasuredAgain() {
        MeshPart part = instance.nodes.first().parts.first().meshPart;
        part.size = 0;
        culler.put(instance, true);
        assertThat(drawn(facing(0))).isEmpty();
        part.size = 3;
        culler.update(instance);
        assertThat(drawn(facing(0))).containsExactly("crate");
    }

    @ParameterizedTest
    @CsvSource({"0, true", "32766, true", "65533, true", "0, false", "39999, false"})
    void aPartsOwnTrianglesBecomeItsOccluder(int firstVertex, boolean indexed) {
        MeshPart wall = putWall(firstVertex, indexed);
        assertThat(GdxCuller.occluder(wall).bounds()).isEqualTo(new Aabb(-9, -3, 5, 9, 9, 5));
        culler.put(instance, true);
        assertThat(drawn(facing(0))).containsExactly("wall");
    }

    @ParameterizedTest
    @ValueSource(ints = {GL20.GL_POINTS, GL20.GL_LINES, GL20.GL_LINE_LOOP, GL20.GL_TRIANGLE_STRIP})
    void otherPrimitivesAreCulledButGiveNoOccluder(int primitive) {
        MeshPart part = instance.nodes.first().parts.first().meshPart;
        part.primitiveType = primitive;
        culler.put(instance, true);
        assertThat(GdxCuller.occluder(part)).isNull();
        assertThat(drawn(facing(0))).containsExactly("crate");
        assertThat(drawn(facing(50))).isEmpty();
    }

    @Test
    void whatOnlyItsShaderCanPlaceIsAlwaysDrawn() {
        VertexAttribute packed = new VertexAttribute(Usage.Position, 2, GL20.GL_SHORT, false, "a_position");
        Mesh mesh = new Mesh(Mesh.VertexDataType.VertexArray, true, 3, 0, packed);
        instance.nodes.first().parts.first().meshPart.mesh = mesh.setVertices(new float[3]);
        ModelInstance grass = new ModelInstance(model(crate("grass", 0)));
        grass.nodes.first().parts.first().meshPart.mesh =
                new Mesh(Mesh.VertexDataType.VertexArray, true, 3, 0, VertexAttribute.Position()) {
                    @Override
                    public boolean isInstanced() {
                        return true;
                    }
                };
        culler.put(instance, true);
        culler.put(grass, true);
        assertThat(drawn(facing(500))).containsExactly("crate", "grass");
    }

    @Test
    void anInstanceCanBeRemovedAndPutBack() {
        GdxCuller.Part old = culler.put(instance, true).get(0);
        culler.put(new ModelInstance(new Model()), true);
        culler.remove(instance);
        culler.remove(instance);
        assertThat(drawn(facing(0))).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> culler.update(instance));

        culler.put(instance, true);
        culler.put(instance, true);
        assertThat(drawn(facing(0))).containsExactly("crate");
        assertThatIllegalStateException().isThrownBy(() -> old.setOccluder(null));
    }

    @Test
    void anInstanceThatIsRemovedAfterTheCullIsNotDrawn() {
        culler.put(instance, true);
        drawn(facing(0));
        culler.remove(instance);
        assertThat(visible()).isEmpty();
    }

    @Test
    void theSizeIsInTheBackBuffersPixelsOnADenseDisplay() {
        Map<String, Integer> sizes =
                Map.of("getWidth", 64, "getHeight", 36, "getBackBufferWidth", 128, "getBackBufferHeight", 72);
        Graphics real = Gdx.graphics;
        Gdx.graphics = (Graphics) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Graphics.class},
                (proxy, method, arguments) -> sizes.get(method.getName()));
        try {
            Viewport half = new FitViewport(32, 36, facing(0));
            half.setScreenSize(32, 36);
            assertThat(List.of(GdxCuller.camera(facing(0)), GdxCuller.camera(half)))
                    .extracting(camera -> camera.width() + " x " + camera.height())
                    .containsExactly("128 x 72", "64 x 72");
        } finally {
            Gdx.graphics = real;
        }
    }

    @Test
    void aSecondCameraGetsWhatTheFirstDoesNotSee() {
        culler.put(instance, true);
        assertThat(drawn(facing(50))).isEmpty();
        Camera sun = camera(new Pose(new Vector3f(0, 30, 30), new Vector3f(0, -1, -1), true, 0, 1, 100));
        assertThat(drawn(sun)).containsExactly("crate");
    }

    @Test
    void movingMakesNoGarbage() {
        Node hip = joint("hip", 0);
        hip.addChild(crate("belt", 0));
        ModelInstance knight = new ModelInstance(model(skinned(crate("body", 0), hip), hip));
        culler.put(knight, true);
        assertThat(Garbage.bytesPerCall(i -> {
                    knight.transform.setTranslation(i, 0, 0);
                    culler.update(knight);
                }))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 0", "false, 64, 0", "false, 0, 36", "true, 0, 0", "true, 64, 0"})
    void aFrameWithAnEmptyViewportIsSkipped(boolean orthographic, float width, float height) {
        instance.transform.setTranslation(0, 0, -10);
        culler.put(instance, true);
        Camera camera = camera(new Pose(new Vector3f(), new Vector3f(0, 0, -1), orthographic, 60, 1, 100));
        resize(camera, width, height);
        assertThat(drawn(camera)).isEmpty();

        resize(camera, 64, 36);
        assertThat(drawn(camera)).containsExactly("crate");
    }

    /** The ids of the mesh parts. */
    private List<String> drawn(Camera camera) {
        culler.cull(CullingView.of(GdxCuller.camera(camera, 64, 36)));
        return visible();
    }

    private List<String> visible() {
        Array<Renderable> renderables = new Array<>();
        culler.visible().getRenderables(renderables, new Pool<>() {
            @Override
            protected Renderable newObject() {
                return new Renderable();
            }
        });
        List<String> ids = new ArrayList<>();
        renderables.forEach(renderable -> ids.add(renderable.meshPart.id));
        return ids;
    }

    /** One triangle that hides the origin from {@code facing(0)}, last in a mesh whose normals come before its positions. */
    private MeshPart putWall(int firstVertex, boolean indexed) {
        int count = firstVertex + 3;
        Mesh mesh = new Mesh(
                Mesh.VertexDataType.VertexArray, true, count, 6, VertexAttribute.Normal(), VertexAttribute.Position());
        mesh.setVertices(new float[6 * count]);
        mesh.updateVertices(6 * firstVertex, new float[] {0, 0, 1, -9, -3, 5, 0, 0, 1, 9, -3, 5, 0, 0, 1, 0, 9, 5});
        if (indexed) {
            mesh.setIndices(new short[] {0, 0, 0, (short) firstVertex, (short) (count - 2), (short) (count - 1)});
        }
        Node node = joint("wall", 0);
        MeshPart part = new MeshPart("wall", mesh, indexed ? 3 : firstVertex, 3, GL20.GL_TRIANGLES);
        node.parts.add(new NodePart(part, new Material()));
        culler.put(new ModelInstance(model(node)), true).get(0).setOccluder(GdxCuller.occluder(part));
        return part;
    }

    private void slideHalfWay(ModelInstance animated) {
        AnimationController controller = new AnimationController(animated);
        controller.setAnimation(GdxModels.SLIDE);
        controller.update(0.5f);
        culler.update(animated);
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
