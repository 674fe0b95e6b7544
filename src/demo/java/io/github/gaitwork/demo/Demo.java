package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Occluder;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Plays a short scripted scene, culls a city, and draws both. The property {@code scene} names a file to cull in place of
 * the city, and {@code occluders} an OBJ file of its walls.
 */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        String scene = System.getProperty("scene", "");
        String occluders = System.getProperty("occluders", "");
        int status = run(scene, occluders, Path.of("target", "demo.png"), System.out, System.err);
        if (status != 0) {
            // An exception would bury the one line under a page of Maven's own report.
            System.exit(status);
        }
    }

    /** Returns the exit status. A file name is empty if none was given. */
    static int run(String scene, String occluders, Path picture, PrintStream out, PrintStream err) {
        World world;
        try {
            world = load(scene, occluders, err);
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return 1;
        }

        Timeline timeline = ScriptedScene.play();
        timeline.print(out);
        Flight flight = new Flight(world);
        boolean agrees = new Report(flight, out).print();

        try {
            boolean labelled = Picture.write(flight, timeline, picture);
            out.printf("%nPicture: %s%s%n", picture, labelled ? "" : " (with no labels: this Java can load no font)");
            return agrees ? 0 : 1;
        } catch (IOException e) {
            err.println(picture + ": cannot be written: " + e);
            return 1;
        }
    }

    private static World load(String scene, String occluders, PrintStream err) {
        if (scene.isEmpty()) {
            if (!occluders.isEmpty()) {
                throw new IllegalArgumentException("-Doccluders needs -Dscene too: the city has occluders of its own");
            }
            return City.generate();
        }
        List<SceneObject> objects = SceneFile.read(Path.of(scene));
        List<Occluder> walls =
                occluders.isEmpty() ? List.of() : List.of(OccluderFile.read(Path.of(occluders), err::println));
        return World.of(Path.of(scene).getFileName().toString(), objects, walls);
    }
}
