package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.viewport.Viewport;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/** Culls the node parts of libGDX's model instances, for a {@code ModelBatch} and a {@code DirectionalShadowLight}. */
final class GdxCuller {
    private static final float INFINITY = Float.POSITIVE_INFINITY;
    private static final Aabb EVERYWHERE = new Aabb(-INFINITY, -INFINITY, -INFINITY, INFINITY, INFINITY, INFINITY);

    /** Takes layers and distance ranges by {@link Part#id}. */
    final CullingScene scene = new CullingScene();

    final DrawLists lists = new DrawLists();

    private final IdentityHashMap<ModelInstance, Entry> instances = new IdentityHashMap<>();
    private final IntMap<Part> parts = new IntMap<>();
    private final BitSet ids = new BitSet();
    private final BitSet occluding = new BitSet();
    private final BitSet seenThroughWalls = new BitSet();

    private final Renderable renderable = new Renderable();
    private final BoundingBox box = new BoundingBox();
    private final BoundingBox skinnedBox = new BoundingBox();
    private final Matrix4 matrix = new Matrix4();

    /** The parts are in the order in which the instance draws them. */
    private record Entry(ModelInstance instance, boolean castsShadow, List<Part> parts) {}

    /** For a camera that fills the window. The back buffer is larger than the window on a dense display. */
    static CullingCamera camera(Camera camera) {
        return camera(camera, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }

    /** For a split screen or a letterbox. */
    static CullingCamera camera(Viewport viewport) {
        int width = HdpiUtils.toBackBufferX(viewport.getScreenWidth());
        return camera(viewport.getCamera(), width, HdpiUtils.toBackBufferY(viewport.getScreenHeight()));
    }

    /** For a frame buffer of this many pixels. */
    static CullingCamera camera(Camera camera, int width, int height) {
        boolean minimised = !(camera.viewportWidth > 0 && camera.viewportHeight > 0);
        Mat4 viewMatrix = Mat4.fromColumnMajor(camera.view.val);
        Mat4 projection = Mat4.fromColumnMajor(camera.projection.val);
        return CullingCamera.of(viewMatrix, projection, DepthRange.MINUS_ONE_TO_ONE, minimised ? 0 : width, height);
    }

    /** A part's own triangles, or null if it is not a list of triangles. Instances of one model can share the result. */
    static Occluder occluder(MeshPart part) {
        if (part.primitiveType != GL20.GL_TRIANGLES || part.size < 3 || !hasFloatPositions(part.mesh, 3)) {
            return null;
        }
        Mesh mesh = part.mesh;
        ShortBuffer shorts = mesh.getNumIndices() > 0 ? mesh.getIndicesBuffer(false) : null;
        int[] indices = new int[part.size / 3 * 3];
        Arrays.setAll(
                indices, i -> shorts == null ? part.offset + i : Short.toUnsignedInt(shorts.get(part.offset + i)));

        // A level's parts share one mesh, so copy only the vertices that this one spans.
        int first = Arrays.stream(indices).min().orElseThrow();
        int last = Arrays.stream(indices).max().orElseThrow();
        Arrays.setAll(indices, i -> indices[i] - first);
        int stride = mesh.getVertexSize() / Float.BYTES;
        int position = mesh.getVertexAttribute(Usage.Position).offset / Float.BYTES;
        float[] vertices = mesh.getVertices(first * stride + position, new float[(last - first + 1) * stride]);
        return Occluder.mesh(vertices, stride, indices);
    }

    /** Adds an instance, or starts it afresh, and returns its parts. */
    List<Part> put(ModelInstance instance, boolean castsShadow) {
        remove(instance);
        Entry entry = new Entry(instance, castsShadow, new ArrayList<>());
        instances.put(instance, entry);
        update(instance);
        return parts(instance);
    }

    /** As of the last {@link #update}. A part that has left the instance and come back is a new one. */
    List<Part> parts(ModelInstance instance) {
        return List.copyOf(entry(instance).parts);
    }

    /** Follows a change to an instance's transform, pose, nodes or materials. Moving and animating make no garbage. */
    void update(ModelInstance instance) {
        Entry entry = entry(instance);
        int count = 0;
        for (int i = 0; i < instance.nodes.size; i++) {
            count = update(entry, instance.nodes.get(i), count);
        }
        truncate(entry.parts, count);
    }

    /** Follows new vertices or indices in every instance that draws the mesh, and takes those parts' occluders off. */
    void meshChanged(Mesh mesh) {
        for (Part part : parts.values()) {
            if (part.nodePart.meshPart.mesh == mesh) {
                part.measure();
                part.place();
            }
        }
    }

    void remove(ModelInstance instance) {
        Entry entry = instances.remove(instance);
        if (entry != null) {
            truncate(entry.parts, 0);
        }
    }

    /** Fills {@link #visible}. */
    void cull(CullingView view) {
        for (int id = occluding.nextSetBit(0); id >= 0; id = occluding.nextSetBit(id + 1)) {
            parts.get(id).chooseOccluder();
        }
        // The batch's own sort leaves ties as they come, and layers at one depth would flicker.
        scene.cull(view.withOrder(DrawOrder.BY_ID), lists);
    }

    /**
     * Fills {@link #casters} too, for this camera alone. Call it after the sun's {@code begin}, which places its map. It
     * refuses a sun that points exactly along its own camera's {@code up}, for which libGDX makes no map.
     */
    void cull(CullingView view, DirectionalShadowLight sun) {
        Vector3 light = sun.getCamera().direction;
        Mat4 map = Mat4.fromColumnMajor(sun.getProjViewTrans().val);
        int size =
                Math.min(sun.getFrameBuffer().getWidth(), sun.getFrameBuffer().getHeight());
        cull(view.withSunMaps(new Vec3(light.x, light.y, light.z), List.of(map), size)
                .withShadowOcclusion(seenThroughWalls.isEmpty()));
    }

    RenderableProvider visible() {
        return (out, pool) -> provide(lists.camera(), out, pool);
    }

    RenderableProvider casters() {
        return (out, pool) -> provide(lists.cascade(0), out, pool);
    }

    private Entry entry(ModelInstance instance) {
        Entry entry = instances.get(instance);
        if (entry == null) {
            throw new IllegalArgumentException("instance must be put first");
        }
        return entry;
    }

    private void provide(IdList list, Array<Renderable> out, Pool<Renderable> pool) {
        for (int i = 0; i < list.size(); i++) {
            Part part = parts.get(list.get(i));
            if (part != null && part.nodePart.enabled) {
                out.add(part.instance.getRenderable(pool.obtain(), part.node, part.nodePart));
            }
        }
    }

    /** Puts the parts of a node and its children at {@code next} and after, and returns where they end. */
    private int update(Entry entry, Node node, int next) {
        List<Part> known = entry.parts;
        for (int i = 0; i < node.parts.size; i++, next++) {
            NodePart nodePart = node.parts.get(i);
            int at = next;
            while (at < known.size() && !(known.get(at).node == node && known.get(at).nodePart == nodePart)) {
                at++;
            }
            if (at == known.size()) {
                known.add(next, new Part(entry, node, nodePart));
            } else if (at > next) {
                known.set(at, known.set(next, known.get(at)));
            }
            known.get(next).place();
        }
        for (int i = 0; i < node.getChildCount(); i++) {
            next = update(entry, node.getChild(i), next);
        }
        return next;
    }

    private void truncate(List<Part> known, int size) {
        while (known.size() > size) {
            int id = known.remove(known.size() - 1).id;
            scene.remove(id);
            parts.remove(id);
            ids.clear(id);
            occluding.clear(id);
            seenThroughWalls.clear(id);
        }
    }

    private static boolean hasFloatPositions(Mesh mesh, int leastComponents) {
        VertexAttribute position = mesh.getVertexAttribute(Usage.Position);
        return position != null
                && position.type == GL20.GL_FLOAT
                && position.numComponents >= leastComponents
                && position.numComponents <= 3;
    }

    private static boolean showsThroughWalls(Material material) {
        return material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute depth
                && ((depth.depthFunc != GL20.GL_LEQUAL && depth.depthFunc != GL20.GL_LESS)
                        || depth.depthRangeNear != 0
                        || depth.depthRangeFar != 1);
    }

    private static boolean isOpaque(Material material) {
        return !material.has(BlendingAttribute.Type)
                && !material.has(FloatAttribute.AlphaTest)
                && !showsThroughWalls(material)
                && !(material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute depth && !depth.depthMask);
    }

    /** One node part of one instance, which is one draw and one object of the scene. */
    final class Part {
        final int id = ids.nextClearBit(0);
        final ModelInstance instance;
        final Node node;
        final NodePart nodePart;

        private final MeshPart measured = new MeshPart();
        private Aabb local = EVERYWHERE;
        private boolean mirrored;
        private Occluder oneSided;
        private Occluder twoSided;
        private Occluder inScene;

        private Part(Entry entry, Node node, NodePart nodePart) {
            this.instance = entry.instance;
            this.node = node;
            this.nodePart = nodePart;
            ids.set(id);
            parts.put(id, this);
            scene.put(id, Aabb.EMPTY, entry.castsShadow);
        }

        /** It hides things only while the part is enabled, opaque and rigid. Null takes it off. */
        void setOccluder(Occluder occluder) {
            if (parts.get(id) != this) {
                throw new IllegalStateException("this part of " + node.id + " has been removed");
            }
            oneSided = occluder;
            twoSided = occluder == null ? null : occluder.twoSided();
            occluding.set(id, occluder != null);
            chooseOccluder();
        }

        private void chooseOccluder() {
            Material material = nodePart.material;
            int culled = material.get(IntAttribute.CullFace) instanceof IntAttribute face ? face.value : GL20.GL_BACK;
            Occluder chosen = null;
            if (nodePart.enabled && nodePart.bones == null && !local.equals(EVERYWHERE) && isOpaque(material)) {
                // libGDX does not turn the winding of a mirrored part, so it draws that part's other side.
                boolean drawsFront = culled == (mirrored ? GL20.GL_FRONT : GL20.GL_BACK);
                chosen = culled == GL20.GL_NONE ? twoSided : drawsFront ? oneSided : null;
            }
            if (chosen != inScene) {
                inScene = chosen;
                scene.setOccluder(id, chosen, Mat4.fromColumnMajor(transform().val));
            }
        }

        /** A {@code MeshPart}'s own bounds are a copy of the model's, and may be older than the mesh. */
        private void measure() {
            measured.set(nodePart.meshPart);
            if (measured.size == 0) {
                local = Aabb.EMPTY;
            } else if (measured.mesh.isInstanced() || !hasFloatPositions(measured.mesh, 1)) {
                local = EVERYWHERE; // only its shader knows where it is
            } else {
                measured.mesh.calculateBoundingBox(box, measured.offset, measured.size);
                local = new Aabb(box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
            }
            setOccluder(null);
        }

        private void place() {
            if (!measured.equals(nodePart.meshPart)) {
                measure();
            }
            Matrix4 transform = transform();
            mirrored = transform.det3x3() < 0;
            seenThroughWalls.set(id, showsThroughWalls(nodePart.material));
            if (seenThroughWalls.get(id) || local.equals(EVERYWHERE)) {
                scene.move(id, EVERYWHERE, transform.val, 0);
            } else if (nodePart.bones == null || local.isEmpty()) {
                scene.move(id, local, transform.val, 0);
            } else {
                placeSkinned(transform);
            }
        }

        /** Each vertex is a blend of where its bones put it, so it stays within the box around them all. */
        private void placeSkinned(Matrix4 transform) {
            box.min.set(local.minX(), local.minY(), local.minZ());
            box.max.set(local.maxX(), local.maxY(), local.maxZ());
            BoundingBox all = skinnedBox.inf();
            for (Matrix4 bone : nodePart.bones) {
                all.ext(box, matrix.set(transform).mul(bone));
            }
            scene.move(id, all.min.x, all.min.y, all.min.z, all.max.x, all.max.y, all.max.z);
        }

        private Matrix4 transform() {
            return instance.getRenderable(renderable, node, nodePart).worldTransform;
        }
    }
}
