package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import java.util.ArrayList;
import java.util.List;

/** Draws a list of props with one instanced call for each shape in it. */
final class Instancer implements Disposable {
    private final Props props;
    private final List<Mesh> meshes = new ArrayList<>();
    private final InstanceBatches batches = new InstanceBatches();
    private final FloatArray instances = new FloatArray();

    /** Sizes the instance buffers for the props that there are now. */
    Instancer(Props props) {
        this.props = props;
        for (Shape shape : Shape.values()) {
            Mesh mesh = shape.mesh();
            mesh.enableInstancedRendering(
                    false, props.byId.size(), vec4("i_x"), vec4("i_y"), vec4("i_z"), vec4("i_origin"), vec4("i_color"));
            meshes.add(mesh);
        }
    }

    void draw(IdList ids, ShaderProgram shader) {
        batches.group(ids, props.batchOfId.items);
        for (int batch = 0; batch < batches.count(); batch++) {
            instances.clear();
            for (int i = batches.start(batch); i < batches.end(batch); i++) {
                append(props.byId.get(batches.ids().get(i)));
            }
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
