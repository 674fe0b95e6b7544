package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.Animation;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;

/** Builds libGDX models from parts that need no OpenGL. */
final class GdxModels {
    static final String SLIDE = "slide";

    private GdxModels() {}

    static Model model(Node... roots) {
        Model model = new Model();
        model.nodes.addAll(roots);
        model.calculateTransforms();
        return model;
    }

    static Node joint(String id, float x) {
        Node node = new Node();
        node.id = id;
        node.translation.x = x;
        return node;
    }

    /** A node whose mesh spans -1 to 1 on each axis. Like any part made from a finished mesh, it is not yet measured. */
    static Node crate(String id, float x) {
        Mesh mesh = new Mesh(Mesh.VertexDataType.VertexArray, true, 3, 0, VertexAttribute.Position());
        mesh.setVertices(new float[] {-1, -1, -1, 1, 1, -1, 1, -1, 1});
        Node node = joint(id, x);
        node.parts.add(new NodePart(new MeshPart(id, mesh, 0, 3, GL20.GL_TRIANGLES), new Material()));
        return node;
    }

    /** Binds the node's mesh to joints that stand at the origin. */
    static Node skinned(Node node, Node... joints) {
        NodePart part = node.parts.first();
        part.invBoneBindTransforms = new ArrayMap<>(Node.class, Matrix4.class);
        for (Node joint : joints) {
            part.invBoneBindTransforms.put(joint, new Matrix4());
        }
        return node;
    }

    /** Adds an animation that takes the node from the origin to x = 100 in a second. */
    static Model sliding(Model model, Node node) {
        NodeAnimation track = new NodeAnimation();
        track.node = node;
        track.translation = new Array<>();
        track.translation.add(new NodeKeyframe<>(0, new Vector3()));
        track.translation.add(new NodeKeyframe<>(1, new Vector3(100, 0, 0)));
        Animation animation = new Animation();
        animation.id = SLIDE;
        animation.duration = 1;
        animation.nodeAnimations.add(track);
        model.animations.add(animation);
        return model;
    }
}
