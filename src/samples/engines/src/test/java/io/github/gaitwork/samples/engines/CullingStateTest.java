package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.MorphControl;
import com.jme3.anim.SkinningControl;
import com.jme3.app.state.AppStateManager;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.material.RenderState.TestFunction;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.mesh.MorphTarget;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.SkyFactory;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares pictures with and without the state. The camera faces a wall from 10 units, and sees past it from x = 4 on.
 * Behind the wall stand crates, and a tower whose shadow shows beside it. Another tower shades the view from off screen.
 */
class CullingStateTest {
    private static final int CRATES = 12;
    private static final Vector3f HIDDEN = new Vector3f(0, 2, -10);
    private static final Vector3f IN_SIGHT = new Vector3f(13, 2, -10);

    private static JmeWindow window;

    @RegisterExtension
    static final RenderThread RENDER_THREAD = new RenderThread(task -> window.run(task));

    private final Node level = new Node("level");
    private final List<Geometry> boxes = new ArrayList<>();
    private final List<Supplier<SceneProcessor>> processors = new ArrayList<>();
    private final DirectionalLight sun = new DirectionalLight(new Vector3f(1, -0.6f, -0.2f));
    private final RenderManager manager = window.getRenderManager();
    private final Camera camera = window.getCamera();
    private CullingState state;
    private Geometry wall;

    @BeforeAll
    static void open() {
        window = JmeWindow.open();
    }

    @AfterAll
    static void close() {
        if (window != null) {
            window.stop(true);
        }
    }

    @BeforeEach
    void buildTheLevel() {
        window.getRootNode().attachChild(level);
        level.addLight(sun);
        level.addLight(new AmbientLight(ColorRGBA.DarkGray));
        level.setShadowMode(ShadowMode.CastAndReceive);
        box(level, new Vector3f(0, -0.1f, 0), 60, 0.1f, 60);
        wall = box(level, new Vector3f(0, 5, 0), 4, 5, 0.2f);
        box(level, new Vector3f(3, 6, -6), 1, 6, 1);
        box(level, new Vector3f(-14, 6, 7), 1, 6, 1);
        for (int i = 0; i < CRATES; i++) {
            crate(level, new Vector3f(i - 6, 0.5f, -20 - i));
        }
        camera.setViewPort(0, 1, 0, 1);
        camera.resize(JmeWindow.WIDTH, JmeWindow.HEIGHT, true);
        camera.setFrustumPerspective(45, (float) JmeWindow.WIDTH / JmeWindow.HEIGHT, 1, 1_000);
        camera.setLocation(new Vector3f(0, 2, 10));
        camera.lookAt(new Vector3f(0, 1, 0), Vector3f.UNIT_Y);
        window.getViewPort().setBackgroundColor(ColorRGBA.Blue);
        state = attach(level, camera, wall);
    }

    @AfterEach
    void tearDown() {
        while (window.getStateManager().getState(CullingState.class) != null) {
            window.getStateManager().detach(window.getStateManager().getState(CullingState.class));
        }
        window.getRootNode().detachAllChildren();
        window.getViewPort().clearProcessors();
        List.copyOf(manager.getPostViews()).stream()
                .filter(view -> view != window.getGuiViewPort())
                .forEach(manager::removePostView);
        window.frame();
        manager.setRenderFilter(null);
    }

    @Test
    void thePictureWithSunShadowsIsTheSameWithFewerDraws() {
        addSunShadows();
        // The crates and the hidden tower each lose two draws: the lit one, and the one that lays shadows on them.
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(2 * (CRATES + 1));

        for (int degrees = 15; degrees < 360; degrees += 30) {
            float angle = degrees * FastMath.DEG_TO_RAD;
            camera.setLocation(new Vector3f(9 * FastMath.sin(angle), 3, 9 * FastMath.cos(angle)));
            camera.lookAt(new Vector3f(0, 2, 0), Vector3f.UNIT_Y);
            assertThat(drawsSavedForTheSamePicture()).isNotNegative();
        }
    }

    @Test
    void aFilterThatIgnoresTheCameraLosesShadows() {
        addSunShadows();
        Frame plain = plainFrame();
        culledFrame();
        manager.setRenderFilter(geometry -> !state.hides(geometry));
        assertThat(frame().pixelsUnlike(plain)).isGreaterThan(100);
    }

    @Test
    void cullHintAlwaysLosesTheShadowsOfWhatIsOffScreen() {
        addSunShadows();
        Frame plain = plainFrame();
        for (Geometry box : boxes) {
            camera.setPlaneState(0);
            if (camera.contains(box.getWorldBound()) == Camera.FrustumIntersect.Outside) {
                box.setCullHint(CullHint.Always);
            }
        }
        assertThat(frame().pixelsUnlike(plain)).isGreaterThan(100);
    }

    @Test
    void aScenesListIsAppliedThroughTheSameFilter() {
        CullingScene scene = new CullingScene();
        DrawLists lists = new DrawLists();
        for (int id = 0; id < boxes.size(); id++) {
            scene.put(id, CullingState.bounds(boxes.get(id).getWorldBound()), true);
        }
        scene.setOccluder(boxes.indexOf(wall), Occluder.box(CullingState.bounds(wall.getModelBound())), wallMatrix());
        window.getStateManager().detach(state);
        state = new CullingState(level, camera) {
            @Override
            public void render(RenderManager manager) {
                super.render(manager);
                scene.cull(CullingView.of(camera(camera)), lists);
            }

            @Override
            boolean hides(Geometry geometry) {
                return lists.visibility(boxes.indexOf(geometry)) != Visibility.CAMERA;
            }
        };
        window.getStateManager().attach(state);
        addSunShadows();
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(2 * (CRATES + 1));
    }

    @Test
    void postProcessingStillRuns() {
        processors.add(() -> {
            DirectionalLightShadowFilter shadows = new DirectionalLightShadowFilter(window.getAssetManager(), 512, 2);
            shadows.setLight(sun);
            FilterPostProcessor filters = new FilterPostProcessor(window.getAssetManager());
            filters.addFilter(shadows);
            return filters;
        });
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
    }

    @Test
    void addedMovedAndDetachedObjectsNeedNoCall() {
        Geometry crate = crate(level, HIDDEN);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 2);
        assertShows(() -> crate.setLocalTranslation(IN_SIGHT));
        assertShows(crate::removeFromParent);
    }

    @ParameterizedTest
    @MethodSource
    void aWallThatChangesRevealsWhatWasBehindItOnThatFrame(Consumer<Geometry> change) {
        Node house = new Node("house");
        level.attachChild(house);
        house.attachChild(wall);
        wall.setCullHint(CullHint.Dynamic);
        plainFrame(); // The engine sorts a material differently until it has drawn it once.
        assertShows(() -> change.accept(wall));
    }

    static Stream<Named<Consumer<Geometry>>> aWallThatChangesRevealsWhatWasBehindItOnThatFrame() {
        return Stream.of(
                Named.of("moved", wall -> wall.move(-8, 0, 0)),
                Named.of("its parent moved", wall -> wall.getParent().move(-8, 0, 0)),
                Named.of("detached", Geometry::removeFromParent),
                Named.of("hidden", wall -> wall.setCullHint(CullHint.Always)),
                Named.of("its parent hidden", wall -> wall.getParent().setCullHint(CullHint.Always)),
                Named.of("given a smaller mesh", wall -> wall.setMesh(new Box(1, 1, 1))),
                Named.of("filtered by the game", wall -> {
                    RenderManager manager = window.getRenderManager();
                    manager.setRenderFilter(manager.getRenderFilter().and(geometry -> geometry != wall));
                }),
                Named.of("blended", wall -> {
                    renderState(wall).setBlendMode(BlendMode.Additive);
                    wall.setQueueBucket(Bucket.Transparent);
                }),
                Named.of("alpha-tested", wall -> wall.getMaterial().setFloat("AlphaDiscardThreshold", 2)),
                Named.of("a wireframe", wall -> renderState(wall).setWireframe(true)),
                Named.of("writing no depth", wall -> renderState(wall).setDepthWrite(false)));
    }

    @Test
    void aWallThatComesBackHidesAgainUntilItIsForgotten() {
        wall.removeFromParent();
        assertThat(drawsSavedForTheSamePicture()).isZero();
        level.attachChild(wall);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
        state.setOccluder(wall, null);
        assertThat(drawsSavedForTheSamePicture()).isZero();
    }

    @Test
    void aMirroredSheetHidesOnlyWhileItsFrontIsDrawn() {
        wall.setMesh(new Quad(8, 10));
        wall.setLocalTranslation(-4, 0, 0);
        state.setOccluder(wall, CullingState.occluder(wall.getMesh()));
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
        wall.move(8, 0, 0).scale(-1, 1, 1);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
        assertShows(() -> renderState(wall).setFaceCullMode(FaceCullMode.Front));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoStatesMayBeDetachedInEitherOrder(boolean oldestFirst) {
        Predicate<Geometry> own = geometry -> true;
        manager.setRenderFilter(own);
        Frame plain = plainFrame();
        state.setEnabled(true);
        CullingState second = attach(level, camera, wall);
        frame();

        window.getStateManager().detach(oldestFirst ? state : second);
        assertThat(plain.draws() - frame().draws()).isEqualTo(CRATES + 1);

        window.getStateManager().detach(oldestFirst ? second : state);
        wall.removeFromParent();
        assertThat(frame().draws()).isEqualTo(plain.draws() - 1);
        assertThat(manager.getRenderFilter()).isSameAs(own);
    }

    @Test
    void aStateThatIsDetachedInMidFrameHidesNothingOnThatFrame() {
        Frame plain = plainFrame();
        culledFrame();
        window.duringNextUpdate(() -> {
            window.getStateManager().detach(state);
            wall.removeFromParent();
        });
        assertThat(frame().draws()).isEqualTo(plain.draws() - 1);
    }

    @Test
    void aFilterThatTheGameAddsLaterOutlivesTheState() {
        Geometry crate = crate(level, IN_SIGHT);
        Frame plain = plainFrame();
        culledFrame();
        manager.setRenderFilter(manager.getRenderFilter().and(geometry -> geometry != crate));
        window.getStateManager().detach(state);
        assertThat(frame().draws()).isEqualTo(plain.draws() - 1);
    }

    @Test
    void eachHalfOfASplitScreenHasItsOwnState() {
        Camera behind = camera.clone();
        camera.setViewPort(0, 0.5f, 0, 1);
        behind.setViewPort(0.5f, 1, 0, 1);
        behind.setLocation(new Vector3f(0, 2, -4));
        behind.lookAt(new Vector3f(0, 2, 0), Vector3f.UNIT_Y);
        overlay(behind).attachScene(window.getRootNode());
        crate(level, new Vector3f(0, 1, 4));
        int savedOnTheLeft = drawsSavedForTheSamePicture();
        assertThat(savedOnTheLeft).isEqualTo(CRATES + 1);

        Frame plain = plainFrame();
        attach(level, behind, wall);
        Frame culled = culledFrame();
        assertThat(culled.pixelsUnlike(plain)).isZero();
        assertThat(plain.draws() - culled.draws()).isEqualTo(savedOnTheLeft + 1);
    }

    @Test
    void aSkyInTheLevelIsStillDrawn() {
        Image red = new Image(
                Image.Format.RGB8,
                1,
                1,
                BufferUtils.createByteBuffer((byte) -1, (byte) 0, (byte) 0),
                ColorSpace.Linear);
        assertShows(() -> level.attachChild(
                SkyFactory.createSky(window.getAssetManager(), new Texture2D(red), SkyFactory.EnvMapType.EquirectMap)));
    }

    @ParameterizedTest
    @EnumSource(names = {"Gui", "Sky", "Translucent"})
    void theOtherBucketsAreLeftAlone(Bucket bucket) {
        Geometry crate = crate(level, HIDDEN);
        crate.setQueueBucket(bucket);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
    }

    @Test
    void transparentThingsAreHiddenToo() {
        crate(level, HIDDEN).setQueueBucket(Bucket.Transparent);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 2);
    }

    @Test
    void aMarkerWithNoDepthTestShowsThroughTheWall() {
        Geometry marker = crate(level, HIDDEN);
        marker.setQueueBucket(Bucket.Transparent);
        assertShows(() -> marker.getMaterial().getAdditionalRenderState().setDepthTest(false));
    }

    @Test
    void aSilhouetteThatIsDrawnOnlyBehindWallsShows() {
        Geometry ghost = crate(level, HIDDEN);
        ghost.setQueueBucket(Bucket.Transparent);
        assertShows(() -> ghost.getMaterial().getAdditionalRenderState().setDepthFunc(TestFunction.Greater));
    }

    @Test
    void aMeshWithNoBoundIsDrawn() {
        Mesh unbounded = new Box(1, 1, 1);
        unbounded.setBound(null);
        assertShows(() -> crate(level, IN_SIGHT).setMesh(unbounded));
    }

    @Test
    void aBillboardIsTestedAfterItHasTurned() {
        Node pivot = new Node("pivot");
        pivot.setLocalTranslation(HIDDEN);
        level.attachChild(pivot);
        crate(pivot, new Vector3f(13, 0, 0));
        pivot.rotate(0, FastMath.HALF_PI, 0);
        assertShows(() -> pivot.addControl(new BillboardControl()));
    }

    @Test
    void aBatchFollowsItsMembers() {
        BatchNode batch = new BatchNode("batch");
        level.attachChild(batch);
        Geometry member = crate(batch, HIDDEN);
        batch.batch();
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 2);
        assertShows(() -> member.setLocalTranslation(IN_SIGHT));
    }

    @Test
    void anInstanceThatWalksOutIsDrawn() {
        InstancedNode crowd = new InstancedNode("crowd");
        level.attachChild(crowd);
        Geometry member = crate(crowd, HIDDEN);
        member.getMaterial().setBoolean("UseInstancing", true);
        crowd.instance();
        assertShows(() -> member.setLocalTranslation(IN_SIGHT));
    }

    @Test
    void aLimbThatReachesOutIsDrawn() {
        Node character = new Node("character");
        level.attachChild(character);
        Mesh mesh = crate(character, HIDDEN).getMesh();
        float[] weights = new float[4 * mesh.getVertexCount()];
        for (int i = 0; i < weights.length; i += 4) {
            weights[i] = 1;
        }
        mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, new byte[weights.length]);
        mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, weights);
        mesh.setMaxNumWeights(1);
        mesh.generateBindPose();
        Joint limb = new Joint("limb");
        Armature armature = new Armature(new Joint[] {limb});
        armature.saveBindPose();
        SkinningControl skinning = new SkinningControl(armature);
        skinning.setHardwareSkinningPreferred(false);
        character.addControl(skinning);
        assertShows(() -> limb.setLocalTranslation(IN_SIGHT.subtract(HIDDEN)));
    }

    @Test
    void aMorphThatReachesOutIsDrawn() {
        Geometry blob = crate(level, HIDDEN);
        Vector3f[] offsets = new Vector3f[blob.getVertexCount()];
        Arrays.fill(offsets, IN_SIGHT.subtract(HIDDEN));
        MorphTarget target = new MorphTarget();
        target.setBuffer(VertexBuffer.Type.Position, BufferUtils.createFloatBuffer(offsets));
        blob.getMesh().addMorphTarget(target);
        blob.addControl(new MorphControl());
        assertShows(() -> blob.setMorphState(new float[] {1}));
    }

    @Test
    void theCornerOfATurnedParticleIsDrawn() {
        ParticleEmitter smoke = new ParticleEmitter("smoke", ParticleMesh.Type.Triangle, 1);
        smoke.setMaterial(new Material(window.getAssetManager(), Materials.UNSHADED));
        smoke.setStartSize(3);
        smoke.setEndSize(3);
        // From here the wall hides all up to x = 6. The bound ends at 5.5, and the turned corner at 6.7.
        camera.setLocation(new Vector3f(3, 2, 10));
        smoke.setLocalTranslation(2.5f, 4, -20);
        smoke.emitAllParticles();
        smoke.updateFromControl(0.01f);
        smoke.setEnabled(false);
        smoke.getParticles()[0].angle = FastMath.QUARTER_PI;
        assertShows(() -> level.attachChild(smoke));
    }

    @Test
    void aSecondCameraSeesBehindTheWall() {
        Camera behind = camera.clone();
        behind.setViewPort(0, 0.5f, 0, 0.5f);
        behind.setLocation(new Vector3f(0, 2, -10));
        assertShows(() -> overlay(behind).attachScene(window.getRootNode()));
    }

    @Test
    void anOverlayThatSharesTheCameraIsLeftAlone() {
        Node weapon = new Node("weapon");
        crate(weapon, HIDDEN);
        weapon.addLight(new AmbientLight());
        weapon.updateGeometricState();
        assertShows(() -> overlay(camera).attachScene(weapon));
    }

    @Test
    void theSizeIsThatOfTheCamerasViewport() {
        camera.resize(301, 200, true);
        camera.setViewPort(0.5f, 1, 0, 0.25f);
        assertThat(CullingState.camera(camera).width()).isEqualTo(151);
        assertThat(CullingState.camera(camera).height()).isEqualTo(50);
    }

    @Test
    void aMinimisedWindowDoesNoHarm() {
        culledFrame();
        camera.resize(0, 0, true);
        state.render(manager); // A whole frame would trip the engine's own assertions, which games leave off.
        camera.resize(JmeWindow.WIDTH, JmeWindow.HEIGHT, true);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
    }

    @Test
    void aParallelProjectionHidesToo() {
        camera.setParallelProjection(true);
        camera.setFrustum(1, 100, -16, 16, 9, -9);
        camera.lookAtDirection(new Vector3f(0, 0, -1), Vector3f.UNIT_Y);
        wall.setLocalTranslation(0, 4, 0);
        // The wall spans x = -4 to 4, which wholly covers the crates from -3 to 3.
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(7);
    }

    @Test
    void theGamesOwnFilterStillApplies() {
        Geometry crate = crate(level, IN_SIGHT);
        Predicate<Geometry> own = geometry -> geometry != crate;
        plainFrame();
        manager.setRenderFilter(own);
        assertThat(drawsSavedForTheSamePicture()).isEqualTo(CRATES + 1);
        plainFrame();
        assertThat(manager.getRenderFilter()).isSameAs(own);
    }

    /** The change must alter the picture, and the first culled frame after it must be the plain one. */
    private void assertShows(Runnable change) {
        Frame before = culledFrame();
        change.run();
        Frame culled = culledFrame();
        Frame plain = plainFrame();
        assertThat(plain.pixelsUnlike(before))
                .as("pixels that the change altered")
                .isPositive();
        assertThat(culled.pixelsUnlike(plain)).as("pixels that culling altered").isZero();
    }

    private int drawsSavedForTheSamePicture() {
        Frame culled = culledFrame();
        Frame plain = plainFrame();
        assertThat(culled.pixelsUnlike(plain)).as("pixels that culling altered").isZero();
        return plain.draws() - culled.draws();
    }

    private Frame culledFrame() {
        state.setEnabled(true);
        return frame();
    }

    private Frame plainFrame() {
        state.setEnabled(false);
        return frame();
    }

    /** The engine's shadow camera carries rounding from frame to frame, so each frame gets new processors. */
    private Frame frame() {
        window.getViewPort().clearProcessors();
        processors.forEach(processor -> window.getViewPort().addProcessor(processor.get()));
        return window.frame();
    }

    private static CullingState attach(Node level, Camera camera, Geometry wall) {
        AppStateManager stateManager = window.getStateManager();
        CullingState culling = new CullingState(level, camera);
        culling.setOccluder(wall, CullingState.occluder(wall.getMesh()));
        stateManager.attach(culling);
        return culling;
    }

    private static RenderState renderState(Geometry geometry) {
        return geometry.getMaterial().getAdditionalRenderState();
    }

    private Mat4 wallMatrix() {
        return CullingState.matrix(wall.getWorldTransform().toTransformMatrix());
    }

    private void addSunShadows() {
        processors.add(() -> {
            DirectionalLightShadowRenderer shadows =
                    new DirectionalLightShadowRenderer(window.getAssetManager(), 512, 2);
            shadows.setLight(sun);
            return shadows;
        });
    }

    private ViewPort overlay(Camera through) {
        ViewPort view = manager.createPostView("overlay", through);
        view.setClearDepth(true);
        return view;
    }

    private Geometry crate(Node parent, Vector3f center) {
        return box(parent, center, 0.5f, 0.5f, 0.5f);
    }

    private Geometry box(Node parent, Vector3f center, float halfX, float halfY, float halfZ) {
        Geometry box = new Geometry("box", new Box(halfX, halfY, halfZ));
        Material material = new Material(window.getAssetManager(), Materials.LIGHTING);
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", ColorRGBA.White);
        material.setColor("Ambient", new ColorRGBA(boxes.size() % 3 / 2f, boxes.size() / 20f, 0.5f, 1));
        box.setMaterial(material);
        box.setLocalTranslation(center);
        parent.attachChild(box);
        boxes.add(box);
        return box;
    }
}
