package io.github.gaitwork.samples.engines;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.effect.ParticleEmitter;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.function.Predicate;

/** Keeps jMonkeyEngine from drawing, through one camera, the geometries of a level that its walls hide. */
class CullingState extends BaseAppState {
    private final Node level;
    private final Camera camera;

    /** It holds only the walls, since the engine keeps the bounds of everything else. */
    private final CullingScene scene = new CullingScene();

    private final DrawLists lists = new DrawLists();
    private final IdentityHashMap<Geometry, Wall> walls = new IdentityHashMap<>();
    private final BitSet ids = new BitSet();
    private final BitSet solid = new BitSet();
    private final float[] columns = new float[16];
    private Filter filter;

    /** A detached state gets no {@code render}, yet its filter stays until the next update. */
    private boolean culledThisFrame;

    private record Wall(int id, Geometry geometry, Mesh mesh, Aabb local) {}

    CullingState(Node level, Camera camera) {
        this.level = level;
        this.camera = camera;
    }

    /**
     * Lets a geometry hide things while it is drawn opaque in the level, wherever it moves. Null forgets the geometry.
     *
     * @param occluder in the space of the geometry's present mesh
     */
    void setOccluder(Geometry geometry, Occluder occluder) {
        Wall old = walls.remove(geometry);
        if (old != null) {
            scene.remove(old.id);
            ids.clear(old.id);
        }
        if (occluder != null) {
            BoundingVolume bound = geometry.getModelBound();
            Aabb local = bound == null ? occluder.bounds() : bounds(bound);
            Wall wall = new Wall(ids.nextClearBit(0), geometry, geometry.getMesh(), local);
            walls.put(geometry, wall);
            ids.set(wall.id);
            scene.put(wall.id, wall.local, false);
            scene.setOccluder(wall.id, occluder, Mat4.IDENTITY);
        }
    }

    @Override
    public void render(RenderManager manager) {
        Predicate<Geometry> drawn = manager.getRenderFilter();
        for (Wall wall : walls.values()) {
            wall.geometry.getWorldMatrix().get(columns, false); // false: by columns
            scene.move(wall.id, wall.local, columns, 0);
            solid.set(wall.id, isSolid(wall) && (drawn == null || drawn.test(wall.geometry)));
        }
        scene.cull(CullingView.of(camera(camera)).withCameraFilter(solid::get), lists);
        culledThisFrame = true;
    }

    @Override
    public void postRender() {
        culledThisFrame = false;
    }

    boolean hides(Geometry geometry) {
        return lists.occlusion().hides(bounds(geometry.getWorldBound()));
    }

    private boolean mayHide(Geometry geometry) {
        // Shadow maps are drawn through other cameras, and need what this one does not see.
        return culledThisFrame
                && getApplication().getRenderManager().getCurrentCamera() == camera
                && isOrdinary(geometry);
    }

    private boolean isOrdinary(Geometry geometry) {
        Bucket bucket = geometry.getQueueBucket();
        RenderState state = geometry.getMaterial().getAdditionalRenderState();
        return geometry.hasAncestor(level)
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

    private boolean isSolid(Wall wall) {
        Geometry geometry = wall.geometry;
        for (Spatial spatial = geometry; spatial != null; spatial = spatial.getParent()) {
            if (spatial.getLocalCullHint() == CullHint.Always) {
                return false;
            }
        }
        return geometry.getMesh() == wall.mesh
                && geometry.getMaterial() != null
                && isOrdinary(geometry)
                && !geometry.isIgnoreTransform()
                && geometry.getQueueBucket() == Bucket.Opaque
                && hasOpaqueFront(geometry.getMaterial());
    }

    private static boolean hasOpaqueFront(Material material) {
        RenderState state = material.getAdditionalRenderState();
        FaceCullMode culled = state.getFaceCullMode();
        return (culled == FaceCullMode.Off || culled == FaceCullMode.Back)
                && state.getBlendMode() == BlendMode.Off
                && state.isDepthWrite()
                && !state.isWireframe()
                && material.getParam("AlphaDiscardThreshold") == null;
    }

    @Override
    protected void onEnable() {
        RenderManager manager = getApplication().getRenderManager();
        filter = new Filter(this, manager.getRenderFilter());
        manager.setRenderFilter(filter);
    }

    @Override
    protected void onDisable() {
        RenderManager manager = getApplication().getRenderManager();
        filter.state = null;
        manager.setRenderFilter(Filter.withoutDisabled(manager.getRenderFilter()));
    }

    @Override
    protected void initialize(Application application) {}

    @Override
    protected void cleanup(Application application) {}

    /** It has the size of the camera's viewport, rounded as the engine rounds it. */
    static CullingCamera camera(Camera camera) {
        int width = pixels(camera.getViewPortLeft(), camera.getViewPortRight(), camera.getWidth());
        int height = pixels(camera.getViewPortBottom(), camera.getViewPortTop(), camera.getHeight());
        Mat4 viewMatrix = matrix(camera.getViewMatrix());
        Mat4 projection = matrix(camera.getProjectionMatrix());
        return CullingCamera.of(viewMatrix, projection, DepthRange.MINUS_ONE_TO_ONE, width, height);
    }

    private static int pixels(float from, float to, int size) {
        return (int) (to * size) - (int) (from * size);
    }

    /** A mesh's own triangles, or null if it is not a list of triangles. Geometries with one mesh can share the result. */
    static Occluder occluder(Mesh mesh) {
        VertexBuffer position = mesh.getBuffer(VertexBuffer.Type.Position);
        if (mesh.getMode() != Mesh.Mode.Triangles
                || position.getNumComponents() != 3
                || !(position.getData() instanceof FloatBuffer floats)) {
            return null;
        }
        float[] positions = new float[floats.limit()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = floats.get(i);
        }
        IndexBuffer list = mesh.getIndicesAsList();
        int[] indices = new int[list.size() / 3 * 3];
        Arrays.setAll(indices, list::get);
        return Occluder.mesh(positions, indices);
    }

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

    /** The engine holds one filter, so each state's links to the one before, and any link can leave the chain. */
    private static final class Filter implements Predicate<Geometry> {
        /** Null once the state is disabled. */
        private CullingState state;

        private Predicate<Geometry> earlier;

        private Filter(CullingState state, Predicate<Geometry> earlier) {
            this.state = state;
            this.earlier = earlier;
        }

        @Override
        public boolean test(Geometry geometry) {
            return (earlier == null || earlier.test(geometry))
                    && !(state != null && state.mayHide(geometry) && state.hides(geometry));
        }

        private static Predicate<Geometry> withoutDisabled(Predicate<Geometry> chain) {
            if (!(chain instanceof Filter link)) {
                return chain;
            }
            link.earlier = withoutDisabled(link.earlier);
            return link.state == null ? link.earlier : link;
        }
    }
}
