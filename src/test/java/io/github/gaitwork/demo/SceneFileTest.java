package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gaitwork.culling.Aabb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final String HEADER = "minX,minY,minZ,maxX,maxY,maxZ,castsShadow,mesh";
    private static final String SEMICOLONS = "minX;minY;minZ;maxX;maxY;maxZ;castsShadow;mesh";
    private static final String TABS = "minX\tminY\tminZ\tmaxX\tmaxY\tmaxZ\tcastsShadow\tmesh";
    private static final String FIRST = "-1.5,0,2,3,4,5,1,7";
    private static final String SECOND = "0,0,0,0,0,1e9,0,0";
    private static final List<SceneObject> OBJECTS = List.of(
            new SceneObject(new Aabb(-1.5f, 0, 2, 3, 4, 5), true, 7),
            new SceneObject(new Aabb(0, 0, 0, 0, 0, 1e9f), false, 0));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "\n" + FIRST + "\n" + SECOND + "\n",
                "\uFEFF" + HEADER + "\r\n" + FIRST + "\r\n" + SECOND,
                HEADER + "\r" + FIRST + "\r" + SECOND + "\r",
                "\n" + HEADER + "\n\n" + FIRST + "\n,,,,,,,\n  \n" + SECOND + "\n\n",
                "Castle,,,,,,,\n# Exported: 2026-01-05\n\n" + HEADER + "\n" + FIRST + "\n" + SECOND,
                "sep=;\r\n" + SEMICOLONS + "\r\n\u22121,5;0;2;3;4;5;1;7\r\n0;0;0;0;0;1e9;0;0",
                "Min X;Min Y;Min Z;max_x;max_y;max_z;Casts Shadow;Mesh\n-1,5;0;2;3;4;5;1;7\n0;0;0;0;0;1e9;0;0",
                HEADER + ",,\n" + FIRST + ",,\n" + SECOND + ",,\n",
                HEADER + "\n \"-1.50\" , 0, +2, 3, 4, 5E0, TRUE, 7.0\n0,0,0,0,0,1000000000,False,00",
                HEADER + "\n-1.5,0,2,3,4,5,1.000000,7.000\n0,0,0,0,0,1.0e+09,0.000000,-0.0",
                HEADER + "\n-1.5e+00,0,2,3,4,5,1.0e+00,7.0e+00\n0,0,0,0,0,1e9,0.0e+00,0.0e+00",
                HEADER + "\n\"-1,5\",0,2,3,4,5,1,7\n" + SECOND,
                SEMICOLONS + "\r\n-1,5;0;2;3;4;5;1;7\r\n;;;;;;;\r\n0;0;0;0;0;1,00E+09;0;0\r\n",
                SEMICOLONS + "\n-1,500;0;2,000;3;4;5;1,000;7,000\n0;0;0;0;0;1e9;0;0",
                SEMICOLONS + "\n-1.500;0;2;3;4;5;1;7\n0.000;0;0;0;0;1e9;0;0",
                "name, or id;" + SEMICOLONS + "\n0.5;-1,5;0;2;3;4;5;1;7\na,b;0;0;0;0;0;1e9;0;0",
                TABS + "\n-1.500\t0\t2\t3\t4\t5\t1\t7\n0\t0\t0\t0\t0\t1e9\t0\t0",
                "name\t" + TABS + "\tnote\n\t-1,5\t0\t2\t3\t4\t5\t1\t7\t\nb\t0\t0\t0\t0\t0\t1e9\t0\t0\t",
                "mesh;castsShadow;maxZ;maxY;maxX;minZ;minY;\"MINX\"\r\n7;1;5;4;3;2;0;-1,5\r\n0;0;1e9;0;0;0;0;0",
                "Mesh,name,CASTSSHADOW,maxX,maxY,maxZ,minX,minY,minZ\n7,\"a,\nb\",1,3,4,5,-1.5,0,2\n0,,0,0,0,1e9,0,0,0"
            })
    void theSameSceneSavedAnotherWayReadsTheSame(String text) throws IOException {
        assertThat(SceneFile.read(Files.writeString(file(), text))).isEqualTo(OBJECTS);
    }

    @Test
    void theEncodingOfAColumnThatIsSkippedDoesNotMatter() throws IOException {
        Files.writeString(file(), HEADER + ",name\n" + FIRST + ",caf\u00e9\n" + SECOND + ",", ISO_8859_1);
        assertThat(SceneFile.read(file())).isEqualTo(OBJECTS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0,0,1,1,1,1 | 7 values, but the header has 8",
                "0,5,0,0,1,1,1,1,1 | 9 values, but the header has 8",
                "0,,0,1,1,1,1,0 | minY must be a number such as -1234.5, but is \"\"",
                "0.5,0,0,\"1,5\",1,1,1,0 | maxX must be a number such as -1234.5, but is \"1,5\"",
                "0,0,0,\"1,500\",1,1,1,0 | maxX must be a number such as -1234.5, but is \"1,500\"",
                "0,0,0,1,1,NaN,1,0 | maxZ must be a number such as -1234.5, but is \"NaN\"",
                "0,0,0,1,5d,1,1,0 | maxY must be a number such as -1234.5, but is \"5d\"",
                "'0,0,0,\"1\n2\",1,1,1,0' | maxX must be a number such as -1234.5, but is \"1<U+000A>2\"",
                "\u20131,0,0,1,1,1,1,0 | minX must be a number such as -1234.5, but is \"<U+2013>1\"",
                "-1e39,0,0,1,1,1,1,0 | minX must be from -1e9 to 1e9, but is \"-1e39\"",
                "0,0,2,1,1,1,1,0 | minZ 2.0 is above maxZ 1.0",
                "0,0,0,1,1,1,2,0 | castsShadow must be 1, 0, true or false, but is \"2\"",
                "0,0,0,1,1,1,1,-1 | mesh must be a whole number from 0 to 999999999, but is \"-1\"",
                "0,0,0,1,1,1,1,1.5 | mesh must be a whole number from 0 to 999999999, but is \"1.5\"",
                "0,0,0,1,1,1,1,1e9 | mesh must be a whole number from 0 to 999999999, but is \"1e9\"",
                "0,0,0,1,1,1,0.5,0 | castsShadow must be 1, 0, true or false, but is \"0.5\"",
                "0,0,0,\"1,1,1,1,0 | a quoted value does not end properly"
            })
    void aBadRowIsNamedByFileLineAndCause(String row, String cause) throws IOException {
        refused(HEADER + "\r\n\r\n" + FIRST + "\r\n" + row + "\r\n" + SECOND, ":4: " + cause);
        refused(HEADER + "\n" + row, ":2: " + cause);
    }

    @Test
    void aThousandsSeparatorIsNeverTakenForADecimalMark() throws IOException {
        String comma = "maxX must be a number such as -1234,5, but is ";
        refused(SEMICOLONS + "\n0;0;0;1.500;1;1;1;0", ":2: " + comma + "\"1.500\"");
        refused(SEMICOLONS + "\n0;0;0;1.500,5;1;1;1;0", ":2: " + comma + "\"1.500,5\"");
        refused(TABS + "\n0\t0\t0\t1.500\t1\t1\t1\t0\n0,5\t0\t0\t1\t1\t1\t1\t0", ":2: " + comma + "\"1.500\"");
        refused(TABS + "\n0\t0\t0\t1,500\t1\t1\t1\t0", ":2: maxX must be a number such as -1234.5, but is \"1,500\"");
        refused(
                SEMICOLONS + "\n0,5;0;0;1;1;1;1;1.000",
                ":2: mesh must be a whole number from 0 to 999999999, but is \"1.000\"");
    }

    @Test
    void aBadHeaderIsShownBesideTheRightOne() throws IOException {
        String advice = "; the header must be " + HEADER;
        refused("minX|minY\n", ":1: no column minX in \"minX|minY\"" + advice);
        refused("x\ty\n", ":1: no column minX in \"x\\ty\"" + advice);
        refused("minX;minY\n", ":1: no column minZ in \"minX,minY\"" + advice);
        refused("\n" + FIRST, ":2: no column minX in \"" + FIRST + "\"" + advice);
        refused(FIRST + "\n" + HEADER + "\n" + SECOND, ":1: no column minX in \"" + FIRST + "\"" + advice);
        refused("Castle\nminX,minY\n", ":2: no column minZ in \"minX,minY\"" + advice);
        refused(HEADER + ",MESH", ":1: the header names mesh more than once");
    }

    @Test
    void whatIsQuotedIsShortHoweverUnreadableItIs() throws IOException {
        String cut = "\"" + "<U+FFFD>".repeat(4) + "...\"";
        refused("\uFFFD".repeat(300), ":1: no column minX in " + cut + "; the header must be " + HEADER);
        refused(
                HEADER + "\n0,0,0,1,1,1," + "\uFFFD".repeat(300) + ",0",
                ":2: castsShadow must be 1, 0, true or false, but is " + cut);
    }

    @Test
    void aFileThatIsNotPlainTextIsNamedAsSuch() throws IOException {
        byte[] workbook = {'P', 'K', 3, 4, 20, 0, 6, 0, ',', '"', -100, 8};
        for (byte[] bytes : List.of((HEADER + "\n" + FIRST).getBytes(UTF_16), workbook)) {
            Files.write(file(), bytes);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SceneFile.read(file()))
                    .withMessage(file() + ": is not plain text in UTF-8; save or export it as that");
        }
    }

    @Test
    void aFileWithNoObjectIsRefused() throws IOException {
        refused("", ":1: the file ends before its first object");
        refused(HEADER + "\n", ":1: the file ends before its first object");
    }

    @Test
    void aPathThatIsNoFileIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneFile.read(file()))
                .withMessage(file() + ": no such file");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneFile.read(folder))
                .withMessage(folder + ": is a folder");
    }

    private Path file() {
        return folder.resolve("scene.csv");
    }

    private void refused(String text, String message) throws IOException {
        Files.writeString(file(), text);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneFile.read(file()))
                .withMessage(file() + message);
    }
}
