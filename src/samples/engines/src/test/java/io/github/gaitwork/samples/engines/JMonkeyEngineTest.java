package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.util.SkyFactory;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JMonkeyEngineTest {
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final float[] columns = new float[16];

    void move(int id, Aabb local, Geometry geometry) {
        geometry.getWorldMatrix().get(columns, false); // false: by columns
        scene.move(id, local, columns, 0);
    }

    void cull(Camera camera) {
        Mat4 viewProjection = matrix(camera.getProjectionMatrix()).multiply(matrix(camera.getViewMatrix()));
        scene.cull(CullingView.of(Frustum.fromMatrix(viewProjection, DepthRange.MINUS_ONE_TO_ONE), List.of()), lists);
    }

    static Mat4 matrix(Matrix4f matrix) {
        float[] rows = new float[16];
        matrix.get(rows);
        return Mat4.fromRowMajor(rows);
    }

    static Aabb bounds(BoundingVolume volume) {
        Vector3f center = volume.getCenter();
        return Aabb.fromCenterAndHalfSize(new Vec3(center.x, center.y, center.z), halfSize(volume));
    }

    static Vec3 halfSize(BoundingVolume volume) {
        if (volume instanceof BoundingBox box) {
            return new Vec3(box.getXExtent(), box.getYExtent(), box.getZExtent());
        }
        float radius = volume instanceof BoundingSphere sphere ? sphere.getRadius() : Float.POSITIVE_INFINITY;
        return new Vec3(radius, radius, radius);
    }

    @Test
    void aSphereBecomesTheBoxAroundIt() {
        assertThat(bounds(new BoundingSphere(2, new Vector3f(10, 20, 30)))).isEqualTo(new Aabb(8, 18, 28, 12, 22, 32));
    }

    @Test
    void aSkyIsDrawnFromAnywhere() {
        DesktopAssetManager assets = new DesktopAssetManager();
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3md");
        Texture2D texture = new Texture2D(1, 1, Image.Format.RGBA8);
        Spatial sky = SkyFactory.createSky(assets, texture, SkyFactory.EnvMapType.EquirectMap);
        sky.updateGeometricState();
        scene.put(7, bounds(sky.getWorldBound()), false);

        Pose farAwayWithItsBackTurned =
                new Pose(new org.joml.Vector3f(5_000, 0, 0), new org.joml.Vector3f(1, 0, 0), false, 60, 1, 100);
        cull(camera(farAwayWithItsBackTurned));
        assertThat(lists.camera().toArray()).containsExactly(7);

        move(7, bounds(((Geometry) sky).getModelBound()), (Geometry) sky);
        cull(camera(farAwayWithItsBackTurned));
        assertThat(lists.camera().toArray()).containsExactly(7);
    }

    @Test
    void keepsWhatContainsKeepsAfterAMove() {
        compare((local, geometry) -> move(0, local, geometry)).assertAgreement();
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
    void movingMakesNoGarbage() {
        Geometry cube = cube();
        Aabb local = bounds(cube.getModelBound());
        scene.put(0, local, true);
        assertThat(Garbage.bytesPerCall(i -> {
                    cube.setLocalTranslation(i, 0, 0);
                    cube.updateGeometricState();
                    move(0, local, cube);
                }))
                .isZero();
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
