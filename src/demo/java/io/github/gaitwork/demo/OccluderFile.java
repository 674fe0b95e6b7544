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
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads all the faces of a Wavefront OBJ file as one occluder. Normals, textures, groups and materials are skipped. */
public final class OccluderFile {
    /**
     * Comments, normals, texture coordinates, and all of a corner from its first slash on. An occluder
     * needs none of them, and the reader refuses forms that exporters write, such as {@code vn nan nan nan} and
     * {@code 1//}. It also refuses tabs in a face.
     */
    private static final Pattern UNUSED = Pattern.compile("(?m)#.*|^ *v[nt] .*|(?<=\\d)/[-\\d/]*");

    private OccluderFile() {}

    /**
     * Returns an occluder of at least one face.
     *
     * @throws IllegalArgumentException with one line that names the file, the place in it if there is one, and the cause
     */
    public static Occluder read(Path file) {
        Obj obj = parse(file);
        try {
            float[] positions = positions(obj);
            return Occluder.mesh(positions, indices(obj, positions));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }

    private static Obj parse(Path file) {
        String text = UNUSED.matcher(TextFile.read(file).replace('\t', ' ')).replaceAll("");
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

    private static int[] indices(Obj obj, float[] positions) {
        if (obj.getNumFaces() == 0) {
            throw new IllegalArgumentException("no faces; it must be a Wavefront OBJ file, in UTF-8");
        }
        int vertices = obj.getNumVertices();
        IntStream.Builder indices = IntStream.builder();
        for (int i = 0; i < obj.getNumFaces(); i++) {
            ObjFace face = obj.getFace(i);
            int[] corners = IntStream.range(0, face.getNumVertices())
                    .map(face::getVertexIndex)
                    .toArray();
            if (corners.length < 3) {
                throw new IllegalArgumentException("face " + (i + 1) + " has fewer than three corners");
            }
            if (IntStream.of(corners).anyMatch(v -> v < 0 || v >= vertices)) {
                throw new IllegalArgumentException("face " + (i + 1) + " names a vertex outside 1 to " + vertices);
            }
            try {
                IntStream.of(FaceSplitter.triangles(positions, corners)).forEach(indices);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("face " + (i + 1) + " " + e.getMessage(), e);
            }
        }
        return indices.build().toArray();
    }
}
