package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.cube;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;

/**
 * Something that a game draws, in its own space and about 2 across.
 *
 * @param triangles what is drawn, as nine floats each
 */
@SuppressWarnings("ArrayRecordComponent") // Props are never compared.
record Prop(Aabb bounds, float[] triangles, boolean twoSided, Occluder occluder) {
    /** The solid box within a {@link #building}. */
    static final Aabb CORE = cube(0, 0, 0, 0.7f);

    private static final Aabb UNIT = cube(0, 0, 0, 1);

    /** One for each kind of occluder. */
    static List<Prop> ofEachKind() {
        float[] rock = Shapes.moved(Shapes.rock(5, 0.05f, 1), new Matrix4f().scaling(0.95f));
        float[] sheet = Arrays.copyOf(Shapes.cube(1), 18);
        Occluder mesh = Occluder.mesh(sheet, Shapes.indices(sheet));
        return List.of(
                building(Occluder.box(CORE)),
                building(Occluder.box(CORE).twoSided()),
                new Prop(UNIT, rock, false, Occluder.inside(rock, Shapes.indices(rock))),
                new Prop(mesh.bounds(), sheet, false, mesh),
                new Prop(mesh.bounds(), sheet, true, mesh.twoSided()),
                chunk(),
                ground());
    }

    static Prop building(Occluder core) {
        return new Prop(UNIT, Shapes.cube(1), false, core);
    }

    /** Two blocks each way, less one corner. */
    private static Prop chunk() {
        Occluder.Blocks blocks = (x, y, z) -> (x | y | z) >> 1 == 0 && x + y + z < 3;
        float[] faces = {};
        for (int block = 0; block < 7; block++) {
            int[] place = {block & 1, block >> 1 & 1, block >> 2};
            float[] sides = Shapes.moved(
                    Shapes.cube(1),
                    new Matrix4f()
                            .translation(place[0] + 0.5f, place[1] + 0.5f, place[2] + 0.5f)
                            .scale(0.5f));
            for (int side = 0; side < 6; side++) {
                int[] next = place.clone();
                next[side % 3] += side < 3 ? 1 : -1;
                if (!blocks.isOpaque(next[0], next[1], next[2])) {
                    faces = Shapes.join(faces, Arrays.copyOfRange(sides, 18 * side, 18 * side + 18));
                }
            }
        }
        return new Prop(cube(1, 1, 1, 1), faces, false, Occluder.voxels(blocks, 2, 2, 2));
    }

    /** It is level, so that its occluder is what is drawn and is safe from any eye. */
    private static Prop ground() {
        float[] top = {0, 0, 0, 0, 0, 2, 2, 0, 2, 2, 0, 2, 2, 0, 0, 0, 0, 0};
        return new Prop(new Aabb(0, 0, 0, 2, 0, 2), top, false, Occluder.heightMap(new float[9], 3, 3, 2));
    }
}
