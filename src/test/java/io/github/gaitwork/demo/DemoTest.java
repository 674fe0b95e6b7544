package io.github.gaitwork.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.demo.Timeline.Tick;
import io.github.gaitwork.locomotion.CharacterState;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        assertThat(out.toString(UTF_8)).contains("coyote jump", "a generated city", "microseconds a frame", "demo.png");
        assertThat(err.size()).isZero();
        BufferedImage picture = ImageIO.read(folder.resolve("target/demo.png").toFile());
        int[] map = picture.getRGB(0, 0, picture.getWidth(), MapPanel.SIDE, null, 0, picture.getWidth());
        assertThat(IntStream.of(map).distinct().toArray())
                .contains(MapPanel.CAMERA.getRGB(), MapPanel.SHADOW_ONLY.getRGB());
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
        Flight flight = new Flight("grid", objects);
        for (int frame = 0; frame < Flight.FRAMES; frame++) {
            assertThat(flight.cull(frame).camera().size()).isBetween(20, 350);
        }
    }

    @ParameterizedTest
    @CsvSource({"0", "1", "-1e9"})
    void aSceneOfOnePointIsSeen(float place) {
        Flight flight = new Flight("point", List.of(cube(place, place, place, 0)));
        assertThat(flight.cull(0).camera().toArray()).containsExactly(0);
    }

    private static SceneObject cube(float x, float y, float z, float side) {
        return new SceneObject(new Aabb(x, y, z, x + side, y + side, z + side), true, 0);
    }

    private int run(String scene) {
        return Demo.run(
                scene,
                folder.resolve("target/demo.png"),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }
}
