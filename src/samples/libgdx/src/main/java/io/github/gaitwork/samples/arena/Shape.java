package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.ConeShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CylinderShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.math.Vector3;

/** The meshes, each within a unit cube about the origin. Batches are drawn in this order, so water blends last. */
enum Shape {
    BOX,
    RAMP,
    POST,
    CONE,
    BALL,
    WATER;

    @SuppressWarnings("EnumOrdinal")
    int batch() {
        return ordinal();
    }

    Mesh mesh() {
        MeshBuilder builder = new MeshBuilder();
        // The shader ignores the normals, but without them libGDX builds boxes inside out.
        builder.begin(VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal, GL20.GL_TRIANGLES);
        switch (this) {
            case BOX, WATER -> BoxShapeBuilder.build(builder, 1, 1, 1);
            case RAMP -> ramp(builder);
            case POST -> CylinderShapeBuilder.build(builder, 1, 1, 1, 6);
            case CONE -> ConeShapeBuilder.build(builder, 1, 1, 1, 7);
            case BALL -> SphereShapeBuilder.build(builder, 1, 1, 1, 6, 4);
        }
        return builder.end();
    }

    /** A box whose top edge at +X is pressed down to the bottom. */
    private static void ramp(MeshBuilder builder) {
        Vector3[] corners = new Vector3[8];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Vector3(i / 2 % 2, i % 4 == 1 ? 1 : 0, i < 4 ? 0 : 1).sub(0.5f);
        }
        BoxShapeBuilder.build(
                builder,
                corners[0],
                corners[1],
                corners[2],
                corners[3],
                corners[4],
                corners[5],
                corners[6],
                corners[7]);
    }
}
