package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import io.github.gaitwork.culling.CullingView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares pictures from the stock batches and shaders, with and without the culler. The level is one instance. The camera
 * faces its wall from 10 units, and sees past it from x = 4 on. Behind the wall stand crates, and a tower whose shadow shows
 * beside it. Another tower shades the view from off screen, and a shed behind the camera shades nothing in view.
 */
class GdxCullerTest {
    private static final int CRATES = 6;
    private static final long LIT = Usage.Position | Usage.Normal;
    private static final Vector3 HIDDEN = new Vector3(0, 2, -10);

    private static GdxWindow window;
    private static ModelBatch modelBatch;
    private static ModelBatch shadowBatch;
    private static GLProfiler profiler;

    @RegisterExtension
    static final RenderThread RENDER_THREAD = new RenderThread(task -> window.run(task));

    private final List<ModelInstance> instances = new ArrayList<>();
    private final List<ModelInstance> castingNoShadow = new ArrayList<>();
    private final Environment environment = new Environment();
    private final Vector3 center = new Vector3(0, 0, -5);
    private GdxCuller culler;
    private DirectionalShadowLight sun;
    private Camera camera;
    private ModelInstance level;
    private Node wall;

    /** Of the last frame. */
    private int shadowDraws;

    private record Saved(int byTheCamera, int byTheSun) {}

    @BeforeAll
    static void open() {
        window = GdxWindow.open();
        window.run(() -> {
            modelBatch = new ModelBatch();
            shadowBatch = new ModelBatch(new DepthShaderProvider());
            profiler = new GLProfiler(Gdx.graphics);
            profiler.enable();
        });
    }

    @AfterAll
    static void close() {
        window.close();
    }

    @BeforeEach
    void buildTheLevel() {
        sun = new DirectionalShadowLight(256, 256, 90, 90, 1, 200) {
            @Override
            public void end() {
                shadowDraws = profiler.getDrawCalls();
                super.end();
            }
        };
        sun.set(0.7f, 0.7f, 0.7f, 1, -0.6f, -0.2f);
        environment.add(sun);
        environment.shadowMap = sun;
        environment.set(new ColorAttribute(ColorAttribute.AmbientLight, Color.DARK_GRAY));
        camera = camera(0, 2, 10, new Vector3(0, 1, 0));

        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        box(builder, "solid ground", new Vector3(0, -0.1f, 0), 60, 0.1f, 60);
        box(builder, "solid wall", new Vector3(0, 5, 0), 4, 5, 0.2f);
        box(builder, "hidden tower", new Vector3(3, 6, -6), 1, 6, 1);
        box(builder, "tower off screen", new Vector3(-14, 6, 7), 1, 6, 1);
        box(builder, "shed", new Vector3(10, 1, 25), 1, 1, 1);
        for (int i = 0; i < CRATES; i++) {
            box(builder, "crate" + i, new Vector3(i - 4, 0.5f, -20 - 2 * i), 0.5f, 0.5f, 0.5f);
        }
        level = new ModelInstance(builder.end());
        wall = level.getNode("solid wall");
        instances.add(level);
        load();
    }

    @AfterEach
    void tearDown() {
        sun.dispose();
    }

    private void load() {
        culler = new GdxCuller();
        for (GdxCuller.Part part : culler.put(level, true)) { // true: casts shadows
            if (part.node.id.startsWith("solid")) {
                part.setOccluder(GdxCuller.occluder(part.nodePart.meshPart));
            }
        }
    }

    private void drawCulled() {
        sun.begin(center, camera.direction);
        culler.cull(CullingView.of(GdxCuller.camera(camera)), sun);
        shadowBatch.begin(sun.getCamera());
        shadowBatch.render(culler.casters());
        shadowBatch.end();
        sun.end();

        modelBatch.begin(camera);
        modelBatch.render(culler.visible(), environment);
        modelBatch.end();
    }

    @Test
    void thePictureIsTheSameWithFewerDrawsInBothPasses() {
        // The camera draws only the ground and the wall. The sun adds the two towers.
        assertThat(savedForTheSamePicture()).isEqualTo(new Saved(CRATES + 3, CRATES + 1));

        for (int degrees = 15; degrees < 360; degrees += 30) {
            camera = camera(9 * MathUtils.sinDeg(degrees), 3, 9 * MathUtils.cosDeg(degrees), new Vector3(0, 2, 0));
            sun.direction.rotate(Vector3.Y, 50);
            assertThat(savedForTheSamePicture().byTheCamera()).isPositive();
        }
    }

    @Test
    void theComparisonNoticesOneMissingCaster() {
        Frame plain = frame(this::drawPlain);
        for (String tower : List.of("hidden tower", "tower off screen")) {
            int id = part(culler.put(level, true), tower).id;
            culler.scene.put(id, culler.scene.bounds(id), false);
            assertThat(frame(this::drawCulled).pixelsUnlike(plain)).isGreaterThan(20);
        }
    }

    @Test
    void aWallThatIsRemovedRevealsTheCratesAndHidesThemWhenItIsBack() {
        assertShows(() -> {
            level.nodes.removeValue(wall, true);
            culler.update(level);
        });
        assertThat(savedForTheSamePicture()).isEqualTo(new Saved(2, 1));

        level.nodes.add(wall);
        culler.update(level);
        part(culler.parts(level), wall.id).setOccluder(GdxCuller.occluder(wall.parts.first().meshPart));
        assertThat(savedForTheSamePicture()).isEqualTo(new Saved(CRATES + 3, CRATES + 1));
    }

    @ParameterizedTest
    @MethodSource
    void aWallThatIsNoLongerSolidRevealsTheCratesWithNoCall(Consumer<NodePart> change) {
        assertShows(() -> change.accept(wall.parts.first()));
    }

    static Stream<Named<Consumer<NodePart>>> aWallThatIsNoLongerSolidRevealsTheCratesWithNoCall() {
        return Stream.of(
                Named.of("disabled", part -> part.enabled = false),
                Named.of("blended", part -> part.material.set(new BlendingAttribute(0.5f))),
                Named.of(
                        "alpha-tested",
                        part -> part.material.set(new BlendingAttribute(0.2f), FloatAttribute.createAlphaTest(0.5f))),
                Named.of("writing no depth", part -> part.material.set(new DepthTestAttribute(false))));
    }

    @Test
    void aWallFollowsItsNodeAndItsInstance() {
        assertShows(() -> {
            wall.translation.x = -8;
            level.calculateTransforms();
            culler.update(level);
        });
        assertShows(() -> {
            level.transform.setToTranslation(8, 0, 0);
            culler.update(level);
        });
        assertThat(savedForTheSamePicture().byTheCamera()).isGreaterThan(2);
    }

    @Test
    void aSheetHidesOnlyFromTheSidesThatAreDrawn() {
        ModelBuilder builder = new ModelBuilder();
        Material material = material(Color.WHITE);
        Model sheet = builder.createRect(-4, -5, 0, 4, -5, 0, 4, 5, 0, -4, 5, 0, 0, 0, 1, material, LIT);
        wall.parts.set(0, sheet.nodes.first().parts.first());
        load();
        // The sheet's scale along x and z, its cull face, and whether it is then drawn for this camera.
        int[][] cases = {
            {1, 1, GL20.GL_BACK, 1}, {1, 1, GL20.GL_FRONT, 0},
            {-1, 1, GL20.GL_BACK, 0}, {-1, 1, GL20.GL_FRONT, 1},
            {-1, -1, GL20.GL_BACK, 0}, {-1, -1, GL20.GL_NONE, 1}
        };
        for (int[] row : cases) {
            wall.scale.set(row[0], 1, row[1]);
            material.set(IntAttribute.createCullFace(row[2]));
            level.calculateTransforms();
            culler.update(level);
            assertThat(savedForTheSamePicture().byTheCamera()).isEqualTo(row[3] == 1 ? CRATES + 3 : 2);
        }
    }

    @Test
    void eachHalfOfASplitScreenIsTheSameAsThePlainOne() {
        Viewport left = new ScreenViewport(camera);
        Viewport right = new ScreenViewport(camera(0, 3, -8, new Vector3(0, 0, -25)));
        List<Viewport> halves = List.of(left, right);
        halves.forEach(half -> half.update(GdxWindow.WIDTH / 2, GdxWindow.HEIGHT));
        right.setScreenX(GdxWindow.WIDTH / 2);

        Frame plain = frame(() -> halves.forEach(half -> {
            drawPlainShadows();
            half.apply();
            modelBatch.begin(half.getCamera());
            modelBatch.render(instances, environment);
            modelBatch.end();
        }));
        List<Integer> drawn = new ArrayList<>();
        Frame culled = frame(() -> halves.forEach(half -> {
            sun.begin(center, half.getCamera().direction);
            culler.cull(CullingView.of(GdxCuller.camera(half)), sun);
            shadowBatch.begin(sun.getCamera());
            shadowBatch.render(culler.casters());
            shadowBatch.end();
            sun.end();
            half.apply();
            modelBatch.begin(half.getCamera());
            modelBatch.render(culler.visible(), environment);
            modelBatch.end();
            drawn.add(culler.lists.camera().size());
        }));
        assertThat(culled.pixelsUnlike(plain)).isZero();
        assertThat(drawn).containsExactly(2, 1 + CRATES);
        assertThat(culled.draws()).isLessThan(plain.draws() * 2 / 3);
    }

    @Test
    void anInstanceThatCastsNoShadowIsLeftOutOfTheMap() {
        ModelInstance ghost = crate(new Vector3(-2, 1, 2));
        castingNoShadow.add(ghost);
        assertShows(() -> add(ghost, false));
        assertShows(() -> {
            castingNoShadow.clear();
            culler.put(ghost, true);
        });
    }

    @Test
    void theSunGetsTheLevelOfDetailThatTheCameraSees() {
        ModelInstance fine = crate(new Vector3(-2, 0.5f, 2));
        ModelInstance coarse = crate(new Vector3(-2, 1.5f, 2));
        instances.add(fine);
        culler.scene.setDistanceRange(culler.put(fine, true).get(0).id, 0, 30);
        culler.scene.setDistanceRange(culler.put(coarse, true).get(0).id, 30, 1_000);
        assertThat(savedForTheSamePicture()).isEqualTo(new Saved(CRATES + 3, CRATES + 1));
    }

    @ParameterizedTest
    @MethodSource
    void aMarkerShowsThroughTheWallWithTheShadowsOnIt(Attribute depthTest) {
        ModelInstance marker = crate(new Vector3(-1, 0.5f, -15));
        marker.materials.first().set(depthTest, new BlendingAttribute());
        assertShows(() -> add(marker, true));
        assertShows(() -> add(crate(new Vector3(-3, 1.7f, -14.3f)), true));
    }

    static Stream<Attribute> aMarkerShowsThroughTheWallWithTheShadowsOnIt() {
        return Stream.of(
                new DepthTestAttribute(0),
                new DepthTestAttribute(GL20.GL_GREATER),
                new DepthTestAttribute(GL20.GL_LEQUAL, 0, 0.1f));
    }

    @Test
    void aMinimisedWindowDrawsNothingInEitherPass() {
        camera.viewportWidth = camera.viewportHeight = 0;
        camera.update();
        assertThat(frame(this::drawCulled).draws()).isZero();
        camera = camera(0, 2, 10, new Vector3(0, 1, 0));
        assertThat(savedForTheSamePicture()).isEqualTo(new Saved(CRATES + 3, CRATES + 1));
    }

    @Test
    void aSunThatLibGdxCannotPlaceIsRefused() {
        sun.setDirection(0, -1, 0);
        sun.update(center, camera.direction);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> culler.cull(CullingView.of(GdxCuller.camera(camera)), sun))
                .withMessageContaining("invertible");
    }

    @Test
    void glassAndLinesAreHiddenButHideNothing() {
        ModelInstance glass = crate(HIDDEN);
        glass.materials.first().set(new BlendingAttribute(0.5f));
        add(glass, true);
        ModelInstance cage = new ModelInstance(
                new ModelBuilder().createBox(6, 6, 1, GL20.GL_LINES, material(Color.RED), LIT), HIDDEN);
        GdxCuller.Part lines = add(cage, true).get(0);
        lines.setOccluder(GdxCuller.occluder(lines.nodePart.meshPart));
        assertThat(savedForTheSamePicture().byTheCamera()).isEqualTo(CRATES + 5);
        assertShows(() -> wall.parts.first().enabled = false);
        assertThat(savedForTheSamePicture().byTheCamera()).isEqualTo(2);
    }

    @Test
    void aLimbThatReachesOutIsDrawnAndHidesNothingWhereItWas() {
        Mesh mesh = new Mesh(true, 3, 0, VertexAttribute.Position(), VertexAttribute.BoneWeight(0));
        mesh.setVertices(new float[] {-3, 0, 0, 0, 1, 3, 0, 0, 0, 1, 0, 6, 0, 0, 1});
        Node limb = GdxModels.joint("limb", 0);
        Node body = GdxModels.joint("body", 0);
        body.parts.add(new NodePart(new MeshPart("body", mesh, 0, 3, GL20.GL_TRIANGLES), material(Color.RED)));
        Model model = GdxModels.sliding(GdxModels.model(GdxModels.skinned(body, limb), limb), limb);
        ModelInstance knight = new ModelInstance(model, 0, 0, -10);
        GdxCuller.Part skin = add(knight, true).get(0);
        skin.setOccluder(GdxCuller.occluder(skin.nodePart.meshPart));
        assertThat(savedForTheSamePicture().byTheCamera()).isEqualTo(CRATES + 4);

        AnimationController controller = new AnimationController(knight);
        controller.setAnimation(GdxModels.SLIDE);
        assertShows(() -> {
            controller.update(0.11f);
            culler.update(knight);
        });
        assertShows(() -> wall.parts.first().enabled = false);
    }

    private void drawPlain() {
        drawPlainShadows();
        modelBatch.begin(camera);
        modelBatch.render(instances, environment);
        modelBatch.end();
    }

    private void drawPlainShadows() {
        sun.begin(center, camera.direction);
        shadowBatch.begin(sun.getCamera());
        instances.stream().filter(each -> !castingNoShadow.contains(each)).forEach(shadowBatch::render);
        shadowBatch.end();
        sun.end();
    }

    /** The change must alter the picture, and the first culled frame after it must be the plain one. */
    private void assertShows(Runnable change) {
        Frame before = frame(this::drawCulled);
        change.run();
        Frame culled = frame(this::drawCulled);
        Frame plain = frame(this::drawPlain);
        assertThat(plain.pixelsUnlike(before))
                .as("pixels that the change altered")
                .isPositive();
        assertThat(culled.pixelsUnlike(plain)).as("pixels that culling altered").isZero();
    }

    private Saved savedForTheSamePicture() {
        Frame culled = frame(this::drawCulled);
        int culledShadows = shadowDraws;
        Frame plain = frame(this::drawPlain);
        assertThat(culled.pixelsUnlike(plain)).as("pixels that culling altered").isZero();
        int byTheSun = shadowDraws - culledShadows;
        return new Saved(plain.draws() - culled.draws() - byTheSun, byTheSun);
    }

    private Frame frame(Runnable draw) {
        // The sun's camera carries the rounding of its up vector from frame to frame.
        sun.getCamera().up.set(Vector3.Y);
        Gdx.gl.glViewport(0, 0, GdxWindow.WIDTH, GdxWindow.HEIGHT);
        ScreenUtils.clear(Color.BLUE, true);
        profiler.reset();
        draw.run();
        ByteBuffer rgba = BufferUtils.newByteBuffer(4 * GdxWindow.WIDTH * GdxWindow.HEIGHT);
        Gdx.gl.glReadPixels(0, 0, GdxWindow.WIDTH, GdxWindow.HEIGHT, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
        return new Frame(rgba, profiler.getDrawCalls());
    }

    private List<GdxCuller.Part> add(ModelInstance instance, boolean castsShadow) {
        instances.add(instance);
        return culler.put(instance, castsShadow);
    }

    private static GdxCuller.Part part(List<GdxCuller.Part> parts, String node) {
        return parts.stream()
                .filter(part -> part.node.id.equals(node))
                .findAny()
                .orElseThrow();
    }

    private static Camera camera(float x, float y, float z, Vector3 target) {
        Camera camera = new PerspectiveCamera(45, GdxWindow.WIDTH, GdxWindow.HEIGHT);
        camera.position.set(x, y, z);
        camera.lookAt(target);
        camera.far = 200;
        camera.update();
        return camera;
    }

    private static ModelInstance crate(Vector3 position) {
        return new ModelInstance(new ModelBuilder().createBox(1, 1, 1, material(Color.ORANGE), LIT), position);
    }

    private static void box(ModelBuilder builder, String id, Vector3 position, float halfX, float halfY, float halfZ) {
        Node node = builder.node();
        node.id = id;
        node.translation.set(position);
        Color color = new Color(1, 1, 1, 1).fromHsv(Math.floorMod(47 * id.hashCode(), 360), 0.5f, 1);
        MeshPartBuilder part = builder.part(id, GL20.GL_TRIANGLES, LIT, material(color));
        BoxShapeBuilder.build(part, 2 * halfX, 2 * halfY, 2 * halfZ);
    }

    private static Material material(Color color) {
        return new Material(ColorAttribute.createDiffuse(color));
    }
}
