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
                HEADER + ",,\n" + FIRST + ",,\n" + SECOND + ",,\n",
                HEADER + "\n \"-1.50\" , 0, +2, 3, 4, 5E0, TRUE, 7.0\n0,0,0,0,0,1000000000,False,00",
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
                "0,,0,1,1,1,1,0 | minY must be a number such as -12.5, but is \"\"",
                "0,0,0,\"1,5\",1,1,1,0 | maxX must be a number such as -12.5, but is \"1,5\"",
                "0,0,0,1,1,NaN,1,0 | maxZ must be a number such as -12.5, but is \"NaN\"",
                "0,0,0,1,5d,1,1,0 | maxY must be a number such as -12.5, but is \"5d\"",
                "'0,0,0,\"1\n2\",1,1,1,0' | maxX must be a number such as -12.5, but is \"1<U+000A>2\"",
                "\u22121,0,0,1,1,1,1,0 | minX must be a number such as -12.5, but is \"<U+2212>1\"",
                "-1e39,0,0,1,1,1,1,0 | minX must be from -1e9 to 1e9, but is \"-1e39\"",
                "0,0,2,1,1,1,1,0 | minZ 2.0 is above maxZ 1.0",
                "0,0,0,1,1,1,2,0 | castsShadow must be 1, 0, true or false, but is \"2\"",
                "0,0,0,1,1,1,1,-1 | mesh must be a whole number from 0 to 999999999, but is \"-1\"",
                "0,0,0,1,1,1,1,1.000 | mesh must be a whole number from 0 to 999999999, but is \"1.000\"",
                "0,0,0,\"1,1,1,1,0 | a quoted value does not end properly"
            })
    void aBadRowIsNamedByFileLineAndCause(String row, String cause) throws IOException {
        refused(HEADER + "\r\n\r\n" + FIRST + "\r\n" + row + "\r\n" + SECOND, ":4: " + cause);
        refused(HEADER + "\n" + row, ":2: " + cause);
    }

    @Test
    void aBadHeaderIsShownBesideTheRightOne() throws IOException {
        String advice = "; the first row must be the header " + HEADER + ", with commas, in UTF-8";
        refused("minX;minY\n", ":1: no column minX in \"minX;minY\"" + advice);
        refused("minX\tminY\n", ":1: no column minX in \"minX\\tminY\"" + advice);
        refused("\n" + FIRST, ":2: no column minX in \"" + FIRST + "\"" + advice);
        refused(HEADER + ",MESH", ":1: the header names mesh more than once");
        Files.writeString(file(), HEADER + "\n" + FIRST, UTF_16);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneFile.read(file()))
                .withMessageEndingWith(advice);
    }

    @Test
    void aFileWithNoObjectIsRefused() throws IOException {
        refused("", ":1: the file ends before its first object");
        refused(HEADER + "\n", ":2: the file ends before its first object");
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
