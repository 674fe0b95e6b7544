package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.demo.Timeline.Tick;
import io.github.gaitwork.locomotion.CharacterState;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemoTest {
    private static final String HEADER = "minX,minY,minZ,maxX,maxY,maxZ,castsShadow,mesh\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @BeforeAll
    static void useNoDisplay() {
        System.setProperty("java.awt.headless", "true");
    }

    @Test
    void theScriptShowsEveryStateAndEachFeatureOnTime() {
        List<Tick> ticks = ScriptedScene.play().ticks();
        assertThat(ticks).extracting(Tick::locomotion).contains(CharacterState.values());
        assertThat(ticks).extracting(Tick::melee).contains(MeleeState.values());
        // A hit follows its move's start by the windup, and a chain by its opening time plus the hit-stop.
        assertThat(IntStream.range(0, ticks.size())
                        .boxed()
                        .flatMap(i -> ticks.get(i).notes().stream()
                                .filter(note -> !note.headline().isEmpty())
                                .map(note -> note.headline() + "@" + i)))
                .containsExactly(
                        "coyote jump@16",
                        "buffered jump@50",
                        "hit-stop@" + (156 + 7),
                        "combo@" + (156 + 13 + 5),
                        "hit-stop@" + (174 + 6),
                        "combo@" + (174 + 12 + 5),
                        "hit-stop@" + (191 + 10),
                        "feint@270");
    }

    @Test
    void theCityIsCulledAndDrawn() throws IOException {
        assertThat(run("")).isZero();
        assertThat(out.toString(UTF_8))
                .contains("coyote jump", "a generated city", "street lights", "Occlusion saves", "demo.png")
                .contains("microseconds a frame", "at a time: 0 of")
                .containsPattern("Shadow occlusion saves [1-9][0-9,.]* of [0-9,.]+ shadow draws .* light faces");
        assertThat(err.size()).isZero();

        BufferedImage picture = ImageIO.read(folder.resolve("target/demo.png").toFile());
        int mapsTop = ScreenPanels.HEIGHT + Panel.CAPTIONS;
        assertThat(colors(picture, 2, 0, ScreenPanels.HEIGHT))
                .contains(Color.BLACK)
                .hasSizeGreaterThan(100);
        assertThat(colors(picture, 0, mapsTop, MapPanels.HEIGHT)).contains(Palette.CAMERA, Palette.HIDDEN);
        assertThat(colors(picture, 1, mapsTop, MapPanels.HEIGHT)).contains(Palette.SHADOW_ONLY, Palette.DROPPED);
        assertThat(colors(picture, 2, mapsTop, MapPanels.HEIGHT))
                .contains(Palette.LIGHT)
                .containsAll(Palette.LEVELS);
    }

    @Test
    void occludersFromAFileHideWhatIsBehindThem() throws IOException {
        // A tower of 20 by 20 in the middle, with four boxes inside it, and two far out that give the scene its size.
        Path scene = Files.writeString(
                folder.resolve("tower.csv"),
                HEADER + "-1,0,-1,1,2,1,1,0\n".repeat(4) + "-50,0,-50,-50,2,-50,1,1\n50,0,50,50,2,50,1,1\n");
        Path walls = Files.writeString(folder.resolve("tower.obj"), """
                v -10 -50 -10
                v -10 -50 10
                v 10 -50 10
                v 10 -50 -10
                v -10 50 -10
                v -10 50 10
                v 10 50 10
                v 10 50 -10
                f 1 2 6 5
                f 2 3 7 6
                f 3 4 8 7
                f 4 1 5 8
                """);
        assertThat(run(scene.toString(), walls.toString())).isZero();
        assertThat(out.toString(UTF_8))
                .contains("6 objects, a camera and 4 shadow cascades; 1 occluder")
                .containsPattern(
                        "Occlusion saves ([1-4][.0-9]*) of the camera's \\1 draws in an average frame \\(100.0%\\)");
    }

    @Test
    void theObjectThatOwnsAFilesOccluderIsInNoCount() throws IOException {
        Path scene = Files.writeString(folder.resolve("one.csv"), HEADER + "0,0,0,1,1,1,1,0\n");
        Path floor = Files.writeString(folder.resolve("floor.obj"), "v -9 0 -9\nv 0 0 18\nv 9 0 -9\nf 1 2 3\n");
        assertThat(run(scene.toString(), floor.toString())).isZero();
        assertThat(out.toString(UTF_8))
                .contains("1 object, ", "saves 0 of the camera's 1 draws", "0 of 1 batches", "0 of 240 answers");
    }

    @Test
    void theCountsOfATinySceneAgreeWithTheirPercentages() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("three.csv"),
                HEADER + "-1,0,-1,1,2,1,1,0\n-50,0,-50,-50,2,-50,1,1\n50,0,50,50,2,50,1,1\n");
        Path wall = Files.writeString(
                folder.resolve("wall.obj"), "v -9 -50 5\nv 9 -50 5\nv 9 50 5\nv -9 50 5\nf 1 2 3 4\n");
        assertThat(run(scene.toString(), wall.toString())).isZero();
        List<MatchResult> savings = Pattern.compile("saves (\\S+) of \\D*(\\S+) .*\\((\\S+)%\\)")
                .matcher(out.toString(UTF_8))
                .results()
                .toList();
        assertThat(savings).hasSize(2);
        assertThat(Double.parseDouble(savings.get(0).group(3))).isStrictlyBetween(0.0, 50.0);
        for (MatchResult saving : savings) {
            assertThat(100 * Double.parseDouble(saving.group(1)) / Double.parseDouble(saving.group(2)))
                    .isCloseTo(Double.parseDouble(saving.group(3)), within(0.5));
        }
    }

    @Test
    void theDemoRunsEvenIfEveryFaceIsLeftOutAndSaysSo() throws IOException {
        Path scene = Files.writeString(folder.resolve("one.csv"), HEADER + "0,0,0,1,1,1,1,0\n");
        Path bowTie = Files.writeString(folder.resolve("tie.obj"), "v 0 0 0\nv 1 1 0\nv 1 0 0\nv 0 1 0\nf 1 2 3 4\n");
        assertThat(run(scene.toString(), bowTie.toString())).isZero();
        assertThat(err.toString(UTF_8).lines()).singleElement().asString().contains("left out 1 of 1 faces");
        assertThat(out.toString(UTF_8))
                .contains("1 object, ", "Occlusion saves 0 of the camera's 1 draws in an average frame (0.0%)");
    }

    @Test
    void aBadOccluderFileGetsOneLineAndNothingElse() throws IOException {
        Path scene = Files.writeString(folder.resolve("one.csv"), HEADER + "0,0,0,1,1,1,1,0\n");
        Path walls = Files.writeString(folder.resolve("bad.obj"), "v 0 0 0\nv 1 oops 0\n");
        assertThat(run(scene.toString(), walls.toString())).isOne();
        assertThat(err.toString(UTF_8).lines()).singleElement().asString().startsWith(walls + ":2: ");
        assertThat(out.size()).isZero();
        assertThat(folder.resolve("target")).doesNotExist();
    }

    @Test
    void occludersWithNoSceneAreRefused() {
        assertThat(run("", "walls.obj")).isOne();
        assertThat(err.toString(UTF_8).lines()).singleElement().asString().contains("needs -Dscene");
    }

    @Test
    void aSceneFileTakesThePlaceOfTheCity() throws IOException {
        Path file =
                Files.writeString(folder.resolve("pair.csv"), HEADER + "0,0,0,1,1,1,1,0\n5,0,5,6,1,6,0,999999999\n");
        assertThat(run(file.toString())).isZero();
        assertThat(out.toString(UTF_8)).contains("Culling pair.csv: 2 objects");
    }

    @Test
    void aBadSceneGetsOneLineAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.csv"), HEADER + "0,0,0,1,1,1,1,0\n1,2,3\n");
        assertThat(run(file.toString())).isOne();
        assertThat(err.toString(UTF_8).lines()).containsExactly(file + ":3: 3 values, but the header has 8");
        assertThat(out.size()).isZero();
        assertThat(folder.resolve("target")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, 1e-4", "0, 1e7", "-5e5, 20", "9e8, 1e6"})
    void theCameraSeesPartOfASceneOfAnySizeAndPlaceDespiteAStray(float origin, float spacing) {
        List<SceneObject> objects = new ArrayList<>(List.of(cube(1e9f, -1e9f, 1e9f, 0)));
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 20; column++) {
                objects.add(cube(origin + row * spacing, 0, origin + column * spacing, spacing / 2));
            }
        }
        Flight flight = new Flight(World.of("grid", objects, List.of()));
        for (int frame = 0; frame < Flight.FRAMES; frame++) {
            assertThat(flight.frame(frame).lists().camera().size()).isBetween(20, 350);
        }
    }

    @ParameterizedTest
    @CsvSource({"0", "1", "-1e9"})
    void aSceneOfOnePointIsSeen(float place) {
        Flight flight = new Flight(World.of("point", List.of(cube(place, place, place, 0)), List.of()));
        assertThat(flight.frame(0).lists().camera().toArray()).containsExactly(0);
    }

    private static SceneObject cube(float x, float y, float z, float side) {
        return new SceneObject(new Aabb(x, y, z, x + side, y + side, z + side), true, 0);
    }

    /** Those inside one of a row's three panels, without its legend. */
    private static Set<Color> colors(BufferedImage picture, int column, int top, int height) {
        Rectangle area = new Panel(new Canvas(1, 1), column, 3, top, height).area.getBounds();
        return IntStream.of(picture.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width))
                .distinct()
                .mapToObj(Color::new)
                .collect(Collectors.toSet());
    }

    private int run(String scene) {
        return run(scene, "");
    }

    private int run(String scene, String occluders) {
        return Demo.run(
                scene,
                occluders,
                folder.resolve("target/demo.png"),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }
}
