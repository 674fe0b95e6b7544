package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import java.util.ArrayList;
import java.util.List;

/** Draws a list of props with one instanced call for each mesh in it. */
final class Instancer implements Disposable {
    private final Props props;
    private final List<Mesh> meshes = new ArrayList<>();
    private final InstanceBatches batches = new InstanceBatches();
    private final FloatArray instances = new FloatArray();
    private final IntArray batchOfId = new IntArray();
    private final IntArray grouped = new IntArray();

    /** Sizes the instance buffers for the props that there are now. */
    Instancer(Props props) {
        this.props = props;
        for (Shape shape : Shape.values()) {
            int count = (int)
                    props.byId.stream().filter(prop -> prop.shape() == shape).count();
            for (int level = 0; level < Shape.LEVELS; level++) {
                Mesh mesh = shape.build(level).end();
                mesh.enableInstancedRendering(
                        false, count, vec4("i_x"), vec4("i_y"), vec4("i_z"), vec4("i_origin"), vec4("i_color"));
                meshes.add(mesh);
            }
        }
        batchOfId.setSize(props.byId.size());
    }

    /** Gives each listed prop the mesh of its level of detail. All passes share it, so a shadow fits its caster. */
    void chooseMeshes(DrawLists lists) {
        chooseMeshes(lists.camera(), lists);
        chooseMeshes(lists.shadowOnly(), lists);
    }

    private void chooseMeshes(IdList ids, DrawLists lists) {
        for (int i = 0; i < ids.size(); i++) {
            int id = ids.get(i);
            batchOfId.set(id, props.byId.get(id).shape().batch(lists.lod(id)));
        }
    }

    void draw(IdList ids, ShaderProgram shader) {
        batches.group(ids, batchOfId.items);
        batches.ids().copyTo(grouped.setSize(ids.size()), 0);
        for (int batch = 0; batch < batches.count(); batch++) {
            instances.clear();
            for (int i = batches.start(batch); i < batches.end(batch); i++) {
                append(props.byId.get(grouped.items[i]));
            }
            // The shadow passes have no such uniform, and OpenGL ignores the location -1.
            Shape shape = props.byId.get(grouped.items[batches.start(batch)]).shape();
            shader.setUniformi(shader.getUniformLocation("u_finish"), shape.finish());
            Mesh mesh = meshes.get(batches.batch(batch));
            mesh.setInstanceData(instances.items, 0, instances.size);
            mesh.render(shader, GL20.GL_TRIANGLES);
        }
    }

    private void append(Prop prop) {
        Color color = prop.color();
        instances.addAll(prop.transform().val);
        instances.add(color.r, color.g, color.b, color.a);
    }

    private static VertexAttribute vec4(String name) {
        return new VertexAttribute(VertexAttributes.Usage.Generic, 4, name);
    }

    @Override
    public void dispose() {
        meshes.forEach(Mesh::dispose);
    }
}
