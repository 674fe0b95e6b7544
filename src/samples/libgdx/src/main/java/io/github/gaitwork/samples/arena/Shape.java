package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.ConeShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CylinderShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;

/** The meshes, each within a unit cube about the origin. Batches are drawn in this order, so water blends last. */
enum Shape {
    BOX,
    WALL,
    RAMP,
    POST,
    CONE,
    PINE,
    BALL,
    BOULDER,
    FLAME,
    GLOBE,
    WATER;

    /** Each shape has a mesh for each level of detail, from 0 for the finest. */
    static final int LEVELS = 3;

    /** The shapes in order, and each one's levels in order. */
    @SuppressWarnings("EnumOrdinal")
    int batch(int level) {
        return LEVELS * ordinal() + level;
    }

    /** For {@code u_finish} in lit.frag: 0 is plain, 1 has courses of stone, and 2 glows. */
    int finish() {
        return switch (this) {
            case WALL -> 1;
            case FLAME, GLOBE -> 2;
            default -> 0;
        };
    }

    /** Needs no OpenGL until {@link MeshBuilder#end} makes the mesh. */
    MeshBuilder build(int level) {
        MeshBuilder builder = new MeshBuilder();
        // The shader ignores the normals, but without them libGDX builds boxes inside out.
        builder.begin(VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal, GL20.GL_TRIANGLES);
        int sides = 8 - 2 * level;
        switch (this) {
            case BOX, WALL, WATER -> BoxShapeBuilder.build(builder, 1, 1, 1);
            // Its occluder fits inside this one mesh, and might stick out of a coarser one.
            case BOULDER -> Boulder.build(builder);
            case RAMP -> ramp(builder);
            case POST -> CylinderShapeBuilder.build(builder, 1, 1, 1, sides);
            case CONE, FLAME -> ConeShapeBuilder.build(builder, 1, 1, 1, sides);
            case PINE -> pine(builder, LEVELS - level, sides);
            case BALL, GLOBE -> SphereShapeBuilder.build(builder, 1, 1, 1, sides, 5 - level);
        }
        return builder;
    }

    /** Cones that overlap, and narrow towards the top. */
    private static void pine(MeshBuilder builder, int tiers, int sides) {
        float height = 2f / (tiers + 1);
        for (int tier = 0; tier < tiers; tier++) {
            float width = 1 - 0.7f * tier / tiers;
            builder.setVertexTransform(new Matrix4().setToTranslation(0, height * (tier + 1) / 2 - 0.5f, 0));
            ConeShapeBuilder.build(builder, width, height, width, sides);
        }
    }

    /** A box whose top edge at +X is pressed down to the bottom. */
    private static void ramp(MeshBuilder builder) {
        Vector3[] at = new Vector3[8];
        for (int i = 0; i < at.length; i++) {
            at[i] = new Vector3(i / 2 % 2, i % 4 == 1 ? 1 : 0, i < 4 ? 0 : 1).sub(0.5f);
        }
        BoxShapeBuilder.build(builder, at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]);
    }
}
