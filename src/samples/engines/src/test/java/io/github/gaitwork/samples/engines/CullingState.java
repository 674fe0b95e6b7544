package io.github.gaitwork.samples.engines;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.effect.ParticleEmitter;
import com.jme3.material.RenderState;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.util.function.Predicate;

class CullingState extends BaseAppState {
    final OccluderSet occluders = new OccluderSet();
    final OcclusionBuffer buffer = new OcclusionBuffer();
    private final Node level;
    private Predicate<Geometry> otherFilter;

    CullingState(Node level) {
        this.level = level;
    }

    @Override
    public void render(RenderManager manager) {
        buffer.render(occluders, camera(getApplication().getCamera()));
    }

    static CullingCamera camera(Camera camera) {
        Mat4 viewMatrix = matrix(camera.getViewMatrix());
        Mat4 projection = matrix(camera.getProjectionMatrix());
        return CullingCamera.of(
                viewMatrix, projection, DepthRange.MINUS_ONE_TO_ONE, camera.getWidth(), camera.getHeight());
    }

    boolean hides(Geometry geometry) {
        return buffer.hides(bounds(geometry.getWorldBound()));
    }

    private boolean mayHide(Geometry geometry) {
        Bucket bucket = geometry.getQueueBucket();
        RenderState state = geometry.getMaterial().getAdditionalRenderState();
        return getApplication().getRenderManager().getCurrentCamera()
                        == getApplication().getCamera()
                && geometry.hasAncestor(level)
                && geometry.getCullHint() != CullHint.Never
                // These may be drawn over a wall.
                && (bucket == Bucket.Opaque || bucket == Bucket.Transparent)
                && state.isDepthTest()
                && state.getDepthFunc() == RenderState.TestFunction.LessOrEqual
                // These may reach beyond their bounds.
                && geometry.getWorldBound() != null
                && !(geometry instanceof ParticleEmitter)
                && !geometry.getMesh().isAnimated()
                && !geometry.getMesh().hasMorphTargets();
    }

    @Override
    protected void onEnable() {
        RenderManager manager = getApplication().getRenderManager();
        otherFilter = manager.getRenderFilter();
        Predicate<Geometry> filter = geometry -> !(mayHide(geometry) && hides(geometry));
        manager.setRenderFilter(otherFilter == null ? filter : otherFilter.and(filter));
    }

    @Override
    protected void onDisable() {
        getApplication().getRenderManager().setRenderFilter(otherFilter);
    }

    @Override
    protected void initialize(Application application) {}

    @Override
    protected void cleanup(Application application) {}

    static Mat4 matrix(Matrix4f matrix) {
        float[] columns = new float[16];
        matrix.get(columns, false); // false: by columns
        return Mat4.fromColumnMajor(columns);
    }

    static Aabb bounds(BoundingVolume volume) {
        Vector3f center = volume.getCenter();
        float radius = volume instanceof BoundingSphere sphere ? sphere.getRadius() : Float.POSITIVE_INFINITY;
        Vec3 halfSize = volume instanceof BoundingBox box
                ? new Vec3(box.getXExtent(), box.getYExtent(), box.getZExtent())
                : new Vec3(radius, radius, radius);
        return Aabb.fromCenterAndHalfSize(new Vec3(center.x, center.y, center.z), halfSize);
    }
}
