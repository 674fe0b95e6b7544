package io.github.gaitwork.demo;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Plays a short scripted scene, culls a city or the file that the property {@code scene} names, and draws both. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        int status = run(System.getProperty("scene", ""), Path.of("target", "demo.png"), System.out, System.err);
        if (status != 0) {
            // An exception would bury the one line under a page of Maven's own report.
            System.exit(status);
        }
    }

    /** Returns the exit status. An empty scene name means the city. */
    static int run(String scene, Path picture, PrintStream out, PrintStream err) {
        List<SceneObject> objects;
        try {
            objects = scene.isEmpty() ? City.generate() : SceneFile.read(Path.of(scene));
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return 1;
        }
        String name = scene.isEmpty()
                ? "a generated city"
                : Path.of(scene).getFileName().toString();

        Timeline timeline = ScriptedScene.play();
        timeline.print(out);
        Flight flight = new Flight(name, objects);
        flight.print(out);

        try {
            boolean labelled = Picture.write(flight, timeline, picture);
            out.printf("%nPicture: %s%s%n", picture, labelled ? "" : " (with no labels: this Java can load no font)");
            return 0;
        } catch (IOException e) {
            err.println(picture + ": cannot be written: " + e);
            return 1;
        }
    }
}
