package io.github.gaitwork.culling;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Meshes for the tests of {@link Occluder#inside}. Each is nine floats a triangle, and closed unless it says not. */
public final class Shapes {
    private interface Surface {
        Vector3f at(int u, int v);
    }

    private Shapes() {}

    public static int[] indices(float[] shape) {
        return IntStream.range(0, shape.length / 3).toArray();
    }

    /** The cube from -1 to 1, with this many squares along each edge. */
    public static float[] cube(int cells) {
        float[] shape = {};
        for (int side = 0; side < 6; side++) {
            int axis = side % 3;
            int sign = side < 3 ? 1 : -1;
            shape = join(
                    shape,
                    sheet(
                            cells,
                            cells,
                            (u, v) -> new Vector3f()
                                    .setComponent(axis, sign)
                                    .setComponent((axis + 1) % 3, sign * (2f * u - cells) / cells + 0f)
                                    .setComponent((axis + 2) % 3, (2f * v - cells) / cells)));
        }
        return shape;
    }

    /** A ball whose radius is 1, give or take the roughness. */
    public static float[] rock(int cells, float roughness, long seed) {
        float[] shape = cube(cells);
        for (int at = 0; at < shape.length; at += 3) {
            Vector3f point = new Vector3f(shape[at], shape[at + 1], shape[at + 2]);
            float bump = new Random(seed + Arrays.hashCode(Arrays.copyOfRange(shape, at, at + 3))).nextFloat(-1, 1);
            set(shape, at, point.normalize(1 + roughness * bump));
        }
        return shape;
    }

    /** A ring of radius 1 about the z axis. A tube that is thicker than that crosses itself. */
    public static float[] torus(float tube) {
        return sheet(16, 8, (u, v) -> {
            double around = Math.PI * (u % 16) / 8;
            double across = Math.PI * (v % 8) / 4;
            double radius = 1 + tube * Math.cos(across);
            return new Vector3f((float) (radius * Math.cos(around)), (float) (radius * Math.sin(around)), (float)
                    (tube * Math.sin(across)));
        });
    }

    public static float[] moved(float[] shape, Matrix4f matrix) {
        float[] moved = new float[shape.length];
        for (int at = 0; at < shape.length; at += 3) {
            set(moved, at, matrix.transformPosition(new Vector3f(shape[at], shape[at + 1], shape[at + 2])));
        }
        return moved;
    }

    public static float[] insideOut(float[] shape) {
        float[] reversed = new float[shape.length];
        for (int at = 0; at < shape.length; at += 3) {
            System.arraycopy(shape, at, reversed, shape.length - 3 - at, 3);
        }
        return reversed;
    }

    /** Open, since it lacks one triangle. */
    public static float[] without(float[] shape, int triangle) {
        return join(Arrays.copyOf(shape, 9 * triangle), Arrays.copyOfRange(shape, 9 * triangle + 9, shape.length));
    }

    public static float[] join(float[] first, float[] second) {
        float[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** One of the kinds of mesh that could mislead {@code inside}, a few units across. */
    public static float[] awkward(int kind, Random random) {
        float[] rock = rock(4, random.nextFloat(0.3f), random.nextLong());
        Matrix4f aside = new Matrix4f().translation(random.nextFloat(1.2f), random.nextFloat(0.5f), 0);
        Matrix4f turn = new Matrix4f().rotationXYZ(random.nextFloat(3), random.nextFloat(3), random.nextFloat(3));
        float[] core = moved(rock, new Matrix4f().scaling(random.nextFloat(0.2f, 0.9f)));
        return switch (kind % 10) {
            case 0 -> moved(rock, turn.scale(1, 2, 0.5f));
            case 1 -> join(rock, insideOut(core));
            case 2 -> without(rock, random.nextInt(rock.length / 9));
            case 3 -> insideOut(rock);
            case 4 -> join(rock, moved(core, aside));
            case 5 -> join(rock, insideOut(moved(core, aside)));
            case 6 -> moved(torus(random.nextFloat(0.1f, 1.6f)), turn);
            case 7 -> join(moved(cube(1), turn.scale(1.5f, 1.5f, 0.4f)), core);
            case 8 -> join(moved(cube(1), new Matrix4f().translation(0, -1, 0).scale(2, 0.5f, 2)), rock);
            default -> rock(4, 0.9f, random.nextLong());
        };
    }

    private static float[] sheet(int columns, int rows, Surface surface) {
        float[] shape = new float[18 * columns * rows];
        int at = 0;
        for (int u = 0; u < columns; u++) {
            for (int v = 0; v < rows; v++) {
                for (int corner : new int[] {0, 1, 3, 3, 2, 0}) {
                    set(shape, at, surface.at(u + corner % 2, v + corner / 2));
                    at += 3;
                }
            }
        }
        return shape;
    }

    private static void set(float[] shape, int at, Vector3f point) {
        shape[at] = point.x;
        shape[at + 1] = point.y;
        shape[at + 2] = point.z;
    }
}
