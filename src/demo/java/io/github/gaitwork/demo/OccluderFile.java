package io.github.gaitwork.demo;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import io.github.gaitwork.culling.Occluder;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Reads all the faces of a Wavefront OBJ file as one occluder. Normals, textures, groups and materials are skipped. */
public final class OccluderFile {
    private OccluderFile() {}

    /**
     * Returns an occluder of at least one face.
     *
     * @throws IllegalArgumentException with one line that names the file, the place in it if there is one, and the cause
     */
    public static Occluder read(Path file) {
        Obj obj = parse(file);
        try {
            return Occluder.mesh(positions(obj), indices(obj));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }

    private static Obj parse(Path file) {
        // The reader refuses a comment after a value, and lets one that ends in a backslash swallow the next line.
        String text = TextFile.read(file).replaceAll("#[^\r\n]*", "");
        LineNumberReader lines = new LineNumberReader(new StringReader(text));
        try {
            return ObjReader.read(lines);
        } catch (IOException | RuntimeException e) {
            String line =
                    text.lines().skip(lines.getLineNumber() - 1L).findFirst().orElse("");
            String cause = line.strip().startsWith("f")
                    ? "a face must list corners such as 7, 7//3 or 7/2/3, counting from 1"
                    : "a coordinate must be a number such as -12.5";
            throw new IllegalArgumentException(file + ":" + lines.getLineNumber() + ": " + cause, e);
        }
    }

    private static float[] positions(Obj obj) {
        float[] positions = new float[3 * obj.getNumVertices()];
        for (int i = 0; i < obj.getNumVertices(); i++) {
            FloatTuple vertex = obj.getVertex(i);
            if (vertex.getDimensions() < 3
                    || !IntStream.range(0, 3)
                            .allMatch(axis -> Math.abs(vertex.get(axis)) <= SceneFile.MAX_COORDINATE)) {
                throw new IllegalArgumentException(
                        "vertex " + (i + 1) + " must have three coordinates from -1e9 to 1e9");
            }
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = vertex.get(axis);
            }
        }
        return positions;
    }

    private static int[] indices(Obj obj) {
        if (obj.getNumFaces() == 0) {
            throw new IllegalArgumentException("no faces; it must be a Wavefront OBJ file, in UTF-8");
        }
        int vertices = obj.getNumVertices();
        IntStream.Builder indices = IntStream.builder();
        for (int i = 0; i < obj.getNumFaces(); i++) {
            ObjFace face = obj.getFace(i);
            int corners = face.getNumVertices();
            if (corners < 3) {
                throw new IllegalArgumentException("face " + (i + 1) + " has fewer than three corners");
            }
            if (IntStream.range(0, corners).map(face::getVertexIndex).anyMatch(v -> v < 0 || v >= vertices)) {
                throw new IllegalArgumentException("face " + (i + 1) + " names a vertex outside 1 to " + vertices);
            }
            int apex = corners == 3 ? 0 : fanApex(obj, face);
            if (apex < 0) {
                throw new IllegalArgumentException(
                        "face " + (i + 1) + " is too concave to split; export with \"Triangulated Mesh\" on");
            }
            for (int k = 1; k < corners - 1; k++) {
                indices.add(face.getVertexIndex(apex))
                        .add(face.getVertexIndex((apex + k) % corners))
                        .add(face.getVertexIndex((apex + k + 1) % corners));
            }
        }
        return indices.build().toArray();
    }

    /**
     * A corner from which a fan of triangles stays within the face, or -1. The OBJ library always fans out from the
     * first corner, which would wall up the notch of a concave face.
     */
    private static int fanApex(Obj obj, ObjFace face) {
        double[] whole = new double[3];
        for (int k = 1; k < face.getNumVertices() - 1; k++) {
            double[] part = normal(obj, face, 0, k);
            for (int axis = 0; axis < 3; axis++) {
                whole[axis] += part[axis];
            }
        }
        // Corners in a straight line give slivers, which rounding may turn over.
        double least = -1e-5 * dot(whole, whole);
        return IntStream.range(0, face.getNumVertices())
                .filter(apex -> IntStream.range(1, face.getNumVertices() - 1)
                        .allMatch(k -> dot(normal(obj, face, apex, k), whole) >= least))
                .findFirst()
                .orElse(-1);
    }

    /** Of the fan's triangle that starts {@code k} corners after the apex. Its length is twice the area. */
    private static double[] normal(Obj obj, ObjFace face, int apex, int k) {
        double[] u = edge(obj, face, apex, apex + k);
        double[] v = edge(obj, face, apex, apex + k + 1);
        return new double[] {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
    }

    private static double[] edge(Obj obj, ObjFace face, int from, int to) {
        FloatTuple a = obj.getVertex(face.getVertexIndex(from));
        FloatTuple b = obj.getVertex(face.getVertexIndex(to % face.getNumVertices()));
        return new double[] {(double) b.getX() - a.getX(), (double) b.getY() - a.getY(), (double) b.getZ() - a.getZ()};
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }
}
