package io.github.gaitwork.samples.engines;

import static io.github.gaitwork.samples.engines.CullingState.bounds;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.bounding.BoundingSphere;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.util.SkyFactory;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JMonkeyEngineTest {
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final float[] columns = new float[16];

    private void move(int id, Geometry geometry) {
        scene.move(id, bounds(geometry.getWorldBound()));
    }

    private void moveByMatrix(Aabb local, Geometry geometry) {
        geometry.getWorldMatrix().get(columns, false);
        scene.move(0, local, columns, 0);
    }

    private void cull(Camera camera) {
        scene.cull(CullingView.of(CullingState.camera(camera)), lists);
    }

    @Test
    void aSphereBecomesTheBoxAroundIt() {
        assertThat(bounds(new BoundingSphere(2, new Vector3f(10, 20, 30)))).isEqualTo(new Aabb(8, 18, 28, 12, 22, 32));
    }

    @Test
    void aMeshsOwnTrianglesBecomeItsOccluder() {
        float[] triangle = {-9, -3, 5, 9, -3, 5, 0, 9, 5};
        Aabb around = new Aabb(-9, -3, 5, 9, 9, 5);
        Mesh unindexed = new Mesh();
        unindexed.setBuffer(VertexBuffer.Type.Position, 3, triangle);
        assertThat(CullingState.occluder(unindexed).bounds()).isEqualTo(around);

        float[] positions = new float[3 * 40_003];
        System.arraycopy(triangle, 0, positions, 3 * 40_000, 9);
        Mesh large = new Mesh();
        large.setBuffer(VertexBuffer.Type.Position, 3, positions);
        large.setBuffer(VertexBuffer.Type.Index, 3, new short[] {(short) 40_000, (short) 40_001, (short) 40_002});
        assertThat(CullingState.occluder(large).bounds()).isEqualTo(around);

        unindexed.setMode(Mesh.Mode.LineLoop);
        assertThat(CullingState.occluder(unindexed)).isNull();
    }

    @Test
    void aSkyIsDrawnFromAnywhere() {
        Texture2D texture = new Texture2D(1, 1, Image.Format.RGBA8);
        Spatial sky = SkyFactory.createSky(assets(), texture, SkyFactory.EnvMapType.EquirectMap);
        sky.updateGeometricState();
        scene.put(7, bounds(sky.getWorldBound()), false);

        Pose farAwayWithItsBackTurned =
                new Pose(new org.joml.Vector3f(5_000, 0, 0), new org.joml.Vector3f(1, 0, 0), false, 60, 1, 100);
        cull(camera(farAwayWithItsBackTurned));
        assertThat(lists.camera().toArray()).containsExactly(7);
    }

    @Test
    void aMovedEmitterNeedsItsWorldBound() {
        ParticleEmitter smoke = new ParticleEmitter("smoke", ParticleMesh.Type.Triangle, 8);
        smoke.setLowLife(0.5f);
        smoke.setHighLife(0.5f);
        smoke.updateFromControl(0.2f);
        Aabb kept = bounds(smoke.getModelBound());

        smoke.setLocalTranslation(50, 0, 0);
        smoke.updateFromControl(1);
        smoke.updateFromControl(1);
        smoke.updateGeometricState();
        assertOnlyTheWorldBoundIsSeenAt50(kept, smoke);
    }

    @Test
    void anInstancedGeometryNeedsItsWorldBound() {
        Geometry instance = cube();
        instance.setLocalTranslation(50, 0, 0);
        InstancedGeometry all = instanced(instance);
        assertOnlyTheWorldBoundIsSeenAt50(bounds(all.getModelBound()), all);
    }

    @Test
    void theBoundOfAnInstancedNodesGeometryStaysBehindAndItsHintSaysSo() {
        Geometry instance = cube();
        InstancedGeometry all = instanced(instance);
        instance.setLocalTranslation(50, 0, 0);
        instance.getParent().updateGeometricState();
        assertThat(bounds(all.getWorldBound()).maxX()).isEqualTo(1);
        assertThat(all.getCullHint()).isEqualTo(Spatial.CullHint.Never);
    }

    @Test
    void keepsWhatContainsKeepsAfterAMove() {
        compare((local, geometry) -> move(0, geometry)).assertAgreement();
        compare(this::moveByMatrix).assertAgreement();
    }

    @Test
    void readingTheRowsAsColumnsCullsVisibleBoxes() {
        Comparison transposed = compare((local, geometry) -> {
            geometry.getWorldMatrix().get(columns);
            scene.move(0, local, columns, 0);
        });
        assertThat(transposed.wronglyCulled()).isPositive();
    }

    @Test
    void movingByAMatrixMakesNoGarbage() {
        Geometry cube = cube();
        Aabb local = bounds(cube.getModelBound());
        scene.put(0, local, true);
        assertThat(Garbage.bytesPerCall(i -> {
                    cube.setLocalTranslation(i, 0, 0);
                    cube.updateGeometricState();
                    moveByMatrix(local, cube);
                }))
                .isZero();
    }

    private void assertOnlyTheWorldBoundIsSeenAt50(Aabb modelBound, Geometry geometry) {
        scene.put(0, Aabb.EMPTY, false);
        scene.put(1, Aabb.EMPTY, false);
        moveByMatrix(modelBound, geometry);
        move(1, geometry);
        cull(camera(new Pose(new org.joml.Vector3f(50, 0, 10), new org.joml.Vector3f(0, 0, -1), false, 60, 1, 100)));
        assertThat(lists.camera().toArray()).containsExactly(1);
    }

    private static InstancedGeometry instanced(Geometry instance) {
        instance.setMaterial(new Material(assets(), Materials.UNSHADED));
        instance.getMaterial().setBoolean("UseInstancing", true);
        InstancedNode node = new InstancedNode("crowd");
        node.attachChild(instance);
        node.instance();
        node.updateGeometricState();
        return node.descendantMatches(InstancedGeometry.class).get(0);
    }

    private static AssetManager assets() {
        return new DesktopAssetManager(true);
    }

    private Comparison compare(BiConsumer<Aabb, Geometry> mover) {
        Geometry cube = cube();
        Aabb local = bounds(cube.getModelBound());
        scene.put(0, local, true);
        return Comparison.of(pose -> {
            Camera camera = camera(pose);
            Predicate<Box> recipe = box -> {
                mover.accept(local, place(cube, box));
                cull(camera);
                return lists.camera().size() == 1;
            };
            return new Cullers(recipe, box -> {
                // Otherwise it skips the planes that held the previous box.
                camera.setPlaneState(0);
                return camera.contains(place(cube, box).getWorldBound()) != Camera.FrustumIntersect.Outside;
            });
        });
    }

    private static Camera camera(Pose pose) {
        Camera camera = new Camera(64, 36);
        if (pose.orthographic()) {
            camera.setParallelProjection(true);
            camera.setFrustum(pose.near(), pose.far(), -32, 32, 18, -18);
        } else {
            camera.setFrustumPerspective(pose.degrees(), 16f / 9, pose.near(), pose.far());
        }
        camera.setLocation(vector(pose.eye()));
        camera.lookAtDirection(vector(pose.direction()), Vector3f.UNIT_Y);
        return camera;
    }

    private static Geometry cube() {
        return new Geometry("cube", new com.jme3.scene.shape.Box(1, 1, 1));
    }

    private static Geometry place(Geometry geometry, Box box) {
        geometry.setLocalTranslation(vector(box.center()));
        geometry.setLocalRotation(new Quaternion().fromAngles(box.center().x, box.center().y, box.center().z));
        geometry.setLocalScale(vector(box.half()));
        geometry.updateGeometricState();
        return geometry;
    }

    private static Vector3f vector(Vector3fc v) {
        return new Vector3f(v.x(), v.y(), v.z());
    }
}
