package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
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
import java.util.function.Function;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JMonkeyEngineTest {
    static Frustum frustum(Camera camera) {
        float[] rows = new float[16];
        camera.getViewProjectionMatrix().get(rows);
        return Frustum.fromMatrix(Mat4.fromRowMajor(rows), DepthRange.MINUS_ONE_TO_ONE);
    }

    static Aabb bounds(BoundingVolume world) {
        Vector3f center = world.getCenter();
        return Aabb.fromCenterAndHalfSize(new Vec3(center.x, center.y, center.z), halfSize(world));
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
        CullingScene scene = new CullingScene();
        scene.put(7, bounds(sky.getWorldBound()), false);

        Pose farAwayWithItsBackTurned =
                new Pose(new org.joml.Vector3f(5_000, 0, 0), new org.joml.Vector3f(1, 0, 0), false, 60, 1, 100);
        DrawLists lists = new DrawLists();
        scene.cull(CullingView.of(frustum(camera(farAwayWithItsBackTurned)), List.of()), lists);
        assertThat(lists.camera().toArray()).containsExactly(7);
    }

    @Test
    void keepsWhatContainsKeeps() {
        compare(JMonkeyEngineTest::frustum).assertAgreement();
    }

    @Test
    void readingTheRowsAsColumnsCullsVisibleBoxes() {
        Comparison transposed = compare(camera -> {
            float[] rows = new float[16];
            camera.getViewProjectionMatrix().get(rows);
            return Frustum.fromMatrix(Mat4.fromColumnMajor(rows), DepthRange.MINUS_ONE_TO_ONE);
        });
        assertThat(transposed.wronglyCulled()).isPositive();
    }

    private static Comparison compare(Function<Camera, Frustum> recipe) {
        return Comparison.of(pose -> {
            Camera camera = camera(pose);
            Frustum frustum = recipe.apply(camera);
            return new Cullers(box -> frustum.intersects(bounds(volume(box))), box -> {
                // Otherwise it skips the planes that held the previous box.
                camera.setPlaneState(0);
                return camera.contains(volume(box)) != Camera.FrustumIntersect.Outside;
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

    private static BoundingBox volume(Box box) {
        return new BoundingBox(vector(box.center()), box.half().x, box.half().y, box.half().z);
    }

    private static Vector3f vector(Vector3fc v) {
        return new Vector3f(v.x(), v.y(), v.z());
    }
}
