package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccluderFileTest {
    private static final String SQUARE = "v 0 0 -1\nv 4 0 -1\nv 4 2 -1\nv 0 2 -1\n";
    private static final String TWISTED =
            "v -2.37 1.03 4.85\nv -2.33 1.01 4.81\nv -2.37 1.15 4.92\nv -2.39 1.10 4.85\n";
    private static final String LOWER_HALF = "..../..../####/####";

    private static final String BLENDER = """
            # Blender 4.2.0
            # www.blender.org
            mtllib level.mtl
            o Wäll
            v 0.000000 0.000000 -1.000000 0.8000 0.1000 0.1000
            v 4.000000 0.000000 -1.000000 0.8000 0.1000 0.1000
            v 4.000000 1.000000 -1.000000 0.8000 0.1000 0.1000
            v 0.000000 1.000000 -1.000000 0.8000 0.1000 0.1000
            vn -0.0000 -0.0000 1.0000
            vt 0.000000 0.000000
            s 0
            g Wall_Stone
            usemtl Stone wall
            f 1/1/1 2/1/1 3/1/1 4/1/1
            o Wall.001
            v 0.000000 1.000000 -1.000000
            v 4.000000 1.000000 -1.000000
            v 4.000000 2.000000 -1.000000
            v 0.000000 2.000000 -1.000000
            s off
            usemtl
            f 5//1 6//1 7//1 8//1
            l 1 8
            """;

    @TempDir
    Path folder;

    @Test
    void readsAFileAsBlenderWritesIt() throws IOException {
        assertThat(picture(write(BLENDER))).isEqualTo(LOWER_HALF);
        assertThat(OccluderFile.read(write(BLENDER)).bounds()).isEqualTo(new Aabb(0, 0, -1, 4, 2, -1));
        assertThat(picture(Files.write(folder.resolve("latin.obj"), BLENDER.getBytes(ISO_8859_1))))
                .isEqualTo(LOWER_HALF);
    }

    @Test
    void otherWaysOfSavingGiveTheSameResult() throws IOException {
        for (String text : List.of(
                SQUARE + "f 1 2 3\nf 1 3 4",
                "\uFEFF" + SQUARE + "f 1 2 3 4\n",
                (SQUARE + "\nf 1 2 3 4 \n").replace("\n", "\r\n"),
                SQUARE.replace(' ', '\t') + "f -4 -3 -2 -1\n",
                SQUARE.replace("\n", " # a corner\r\n") + "usemtl #25\nf 1 2 3 4# the wall",
                "# From C:\\levels\\\n" + SQUARE + "v 0 9 -1\nf 1 2 3 4\n",
                SQUARE + "f\t1\t2\t3\t4\t\n",
                SQUARE.replace(' ', '\u00A0') + "F 1 2 3 4\n\0",
                SQUARE + "f 1// 2// 3//\nf 1/ 3/ 4/\n",
                SQUARE + "f 1/0/0 2/0/0 3/-1/-1 4/1/\n",
                SQUARE + "vn nan nan nan\nvn -nan(ind) -nan(ind) -nan(ind)\nf 1//1 2//1 3//2 4//2\n",
                SQUARE + "  vt\t1.#QNAN inf\r\nvn -1.#IND00 0 0\r\nf 1/1/1 2/1/1 3/1/1 4/1/1\r\n",
                SQUARE + "v 1 0.000001 -1\nv 3 0.000001 -1\nf 1 2 3 4\nf 1 2 5 6\n",
                SQUARE + "v -0 2 -1\nf 1 2 2 3 4 5 1\n",
                SQUARE + "v 2 0 -1\nf 1 5 2 3 4\nf 1 5 2 5\nf 3 3 3 3\n",
                SQUARE + "f 1 2 \\\n3 4\n")) {
            assertThat(picture(write(text))).as(text).isEqualTo(LOWER_HALF);
        }
    }

    @Test
    void aBackslashJoinsTheLinesOfAVertexOrAFaceAndLosesNothing() throws IOException {
        for (String text : List.of(
                SQUARE + "f 1 2 3\\\n4\n",
                SQUARE + "f 1/1/1 2/1/1 3/1/1\\\r\n4/1/1\r\n",
                SQUARE + "f\\\n1\\ \n\\\n\t2\\\t\n3 \\ # one more\n4\n",
                SQUARE + "f 1 2 3 4\\",
                SQUARE.replace("v 4 2 -1", "v 4\\\n2\\\n-1") + "f 1 2 3 4\n",
                "mtllib C:\\levels\\\n" + SQUARE + "o wall\\\nf 1 2 3 4\n",
                SQUARE + "vn 0\\\n0 1\ng north \\\nwall\nf 1 2 3 4\n")) {
            assertThat(picture(write(text))).as(text).isEqualTo(LOWER_HALF);
        }
    }

    @Test
    void aFaceThatCannotBeSplitIsLeftOutAndCounted() throws IOException {
        List<String> notes = new ArrayList<>();
        OccluderFile.read(write(BLENDER), notes::add);
        assertThat(notes).isEmpty();

        Path file = write(SQUARE + TWISTED + "f 1 2 3 4\nf 5 6 7 8\nf 1 2 4 3\n");
        assertThat(OccluderFile.read(file, notes::add).bounds()).isEqualTo(new Aabb(0, 0, -1, 4, 2, -1));
        assertThat(picture(file)).isEqualTo(LOWER_HALF);
        assertThat(notes)
                .containsExactly(
                        file + ": left out 2 of 3 faces as too twisted or crossed to split; the first is face 2");
        assertThat(OccluderFile.read(write(TWISTED + "f 1 2 3 4")).polygonCount())
                .isZero();
    }

    /** Corners on a coarse grid often coincide or line up, which is what splitting finds hardest. */
    @Test
    void noTangleOfCornersSpoilsTheFile() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(SQUARE + "f 1 2 3 4\n");
        for (int face = 0; face < 2000; face++) {
            StringBuilder corners = new StringBuilder("f");
            for (int left = random.nextInt(4, 12); left > 0; left--) {
                text.append("v " + random.nextInt(5, 10) + " " + random.nextInt(5) + " " + random.nextInt(3) + "\n");
                corners.append(" " + -left);
            }
            text.append(corners).append('\n');
        }
        assertThat(picture(write(text.toString()))).isEqualTo(LOWER_HALF);
    }

    @Test
    void aFaceKeepsItsWinding() throws IOException {
        assertThat(picture(write(SQUARE + "f 4 3 2 1\n"))).doesNotContain("#");
    }

    @Test
    void theNotchOfAConcaveFaceStaysOpen() throws IOException {
        String corners = "v 4 0 -1\nv 4 1 -1\nv 1 1 -1\nv 1 4 -1\nv 0 4 -1\nv 0 0 -1\n";
        assertThat(picture(write(corners + "f 1 2 3 4 5 6\n"))).isEqualTo("#.../#.../#.../####");
    }

    @ParameterizedTest
    @CsvSource({
        "'0 0,1 0,1 3,3 3,3 0,4 0,4 4,0 4', ####/#..#/#..#/#..#",
        "'0 0,4 0,4 4,0 4,0 0,1 1,1 3,3 3,3 1,1 1', ####/#..#/#..#/####",
        "'0 0,4 0,4 4,3 4,3 1,2 1,2 3,1 3,1 1,0 1', ...#/.#.#/.#.#/####"
    })
    void aDoorwayOrAWindowInOneFaceStaysOpen(String outline, String expected) throws IOException {
        List<String> corners = new ArrayList<>(List.of(outline.split(",")));
        for (int start = 0; start < corners.size(); start++) {
            Collections.rotate(corners, 1);
            // Leaning makes the face largest as seen along each of the three axes in turn.
            for (int[] lean : new int[][] {{0, 0}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}}) {
                assertThat(picture(write(face(corners, lean)))).isEqualTo(expected);
                Collections.reverse(corners);
                assertThat(picture(write(face(corners, lean)))).doesNotContain("#");
                Collections.reverse(corners);
            }
        }
    }

    @Test
    void aBadFileGetsOneLineThatNamesTheCause() throws IOException {
        assertRefused(folder.resolve("missing.obj"), ": no such file");
        assertRefused(folder, ": is a folder");
        assertRefused(write(""), ": no faces");
        assertRefused(write("minX,minY\n1,2\n"), ": no faces");
        assertRefused(Files.write(folder.resolve("wide.obj"), BLENDER.getBytes(UTF_16)), "in UTF-8");
        assertRefused(write("# cut\nv 1,5 0 0\n"), ":2: a coordinate must be a number");
        assertRefused(write(SQUARE + "f 1 2 5\n"), ": face 1 names a vertex outside 1 to 4");
        assertRefused(write(SQUARE + "f 0 1 2\n"), ":5: a face must list");
        assertRefused(write(SQUARE + "f 1 2 -9\n"), ": face 1 names a vertex outside 1 to 4");
        assertRefused(write(SQUARE + "f 1 2 x\n"), ":5: a face must list");
        assertRefused(write(SQUARE + "f 1 2 3\nf 1 2"), ": face 2 has fewer than three corners");
        assertRefused(write(SQUARE + "v 1 2\nf 1 2 3\n"), ": vertex 5 must have three coordinates");
        for (String z : List.of("1e99", "NaN", "-3e38", "1.1e9")) {
            assertRefused(write(SQUARE + "v 1 2 " + z + "\nf 1 2 5\n"), "three coordinates from -1e9 to 1e9");
        }
        assertRefused(write(SQUARE + "f 1\\\n2\\\n3\nf 1 2\\\nx\n"), ":8: a face must list");
        assertRefused(write(SQUARE + "f 1 2 3\\\nf 1 3 4\n"), ":5: a face must list");
    }

    /** One face through these pairs of x and y, whose z changes by {@code lean} for each unit of them. */
    private static String face(List<String> corners, int[] lean) {
        StringBuilder vertices = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < corners.size(); i++) {
            String xy = corners.get(i);
            int z = lean[0] * (xy.charAt(0) - '0') + lean[1] * (xy.charAt(2) - '0') - 10;
            vertices.append("v " + xy + " " + z + "\n");
            face.append(" " + (i + 1));
        }
        return vertices.append(face).toString();
    }

    private static void assertRefused(Path file, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OccluderFile.read(file))
                .withMessageStartingWith(file.toString())
                .withMessageContaining(cause)
                .withMessageNotContaining("\n");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("level.obj"), text);
    }

    /** The unit squares from (0, 0) to (4, 4) as seen from +Z, top row first, with # for a covered one. */
    private static String picture(Path file) {
        OccluderSet set = new OccluderSet();
        set.put(0, OccluderFile.read(file), Mat4.IDENTITY);
        OcclusionBuffer buffer = new OcclusionBuffer();
        DepthRange depth = DepthRange.ZERO_TO_ONE;
        buffer.render(set, CullingCamera.of(Mat4.IDENTITY, Mat4.orthographic(0, 4, 0, 4, 0, 20, depth), depth, 4, 4));
        StringBuilder picture = new StringBuilder();
        for (int i = 0; i < 16; i++) {
            picture.append(i > 0 && i % 4 == 0 ? "/" : "");
            picture.append(Float.isFinite(buffer.depthAt(i % 4, 3 - i / 4)) ? '#' : '.');
        }
        return picture.toString();
    }
}
