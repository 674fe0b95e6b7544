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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads all the faces of a Wavefront OBJ file as one occluder. Normals, textures, groups and materials are skipped. */
public final class OccluderFile {
    /** The start of a vertex or a face. The reader refuses other lines that exporters write, such as {@code vn nan}. */
    private static final Predicate<String> NEEDED =
            Pattern.compile("(?i)^[vf](?:$|[ \\\\])").asPredicate();

    /** Comments, and all of a corner from its first slash on, since the reader refuses forms such as {@code 1//}. */
    private static final Pattern UNUSED = Pattern.compile("(?s)#.*|(?<=\\d)/[-\\d/]*");

    /** The reader splits at plain spaces alone. */
    private static final Pattern SPACE = Pattern.compile("\\h");

    private OccluderFile() {}

    /** As {@link #read(Path, Consumer)}, for a caller that need not hear of faces that are left out. */
    public static Occluder read(Path file) {
        return read(file, note -> {});
    }

    /**
     * Leaves out each face that cannot be split into triangles, which is safe, since the occluder then only hides less.
     *
     * @param notes gets one line that says how many faces were left out, if any were
     * @throws IllegalArgumentException with one line that names the file, the place in it if there is one, and the cause
     */
    static Occluder read(Path file, Consumer<String> notes) {
        Obj obj = parse(file);
        try {
            float[] positions = positions(obj);
            return Occluder.mesh(positions, indices(obj, positions, note -> notes.accept(file + ": " + note)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }

    /**
     * Only the vertices and faces, each whole on the line where it starts. The reader's own joining of lines loses the
     * character before the backslash, and lets a name that ends in one swallow the next vertex.
     */
    private static String statements(String text) {
        StringBuilder statements = new StringBuilder();
        Iterator<String> lines = text.lines()
                .map(line -> UNUSED.matcher(line).replaceAll(""))
                .map(line -> SPACE.matcher(line).replaceAll(" ").trim())
                .iterator();
        while (lines.hasNext()) {
            String line = lines.next();
            int count = 1;
            if (NEEDED.test(line)) {
                for (; line.endsWith("\\"); count++) {
                    statements.append(line, 0, line.length() - 1).append(' ');
                    line = lines.hasNext() ? lines.next() : "";
                }
                statements.append(line);
            }
            statements.append("\n".repeat(count));
        }
        return statements.toString();
    }

    private static Obj parse(Path file) {
        String text = statements(TextFile.read(file));
        LineNumberReader lines = new LineNumberReader(new StringReader(text));
        try {
            return ObjReader.read(lines);
        } catch (IOException | RuntimeException e) {
            String line =
                    text.lines().skip(lines.getLineNumber() - 1L).findFirst().orElse("");
            String cause = line.regionMatches(true, 0, "f", 0, 1)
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

    private static int[] indices(Obj obj, float[] positions, Consumer<String> notes) {
        if (obj.getNumFaces() == 0) {
            throw new IllegalArgumentException("no faces; it must be a Wavefront OBJ file, in UTF-8");
        }
        int vertices = obj.getNumVertices();
        IntStream.Builder indices = IntStream.builder();
        List<Integer> leftOut = new ArrayList<>();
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
            int number = i + 1;
            FaceSplitter.triangles(positions, corners)
                    .ifPresentOrElse(triangles -> IntStream.of(triangles).forEach(indices), () -> leftOut.add(number));
        }
        if (!leftOut.isEmpty()) {
            notes.accept(Report.format(
                    "left out %,d of %,d faces as too twisted or crossed to split; the first is face %d",
                    leftOut.size(), obj.getNumFaces(), leftOut.get(0)));
        }
        return indices.build().toArray();
    }
}
