package io.github.gaitwork.demo;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.ShadowLight;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a few frames of a flight as a table, and what the whole lap adds up to. */
final class Report {
    private static final int PRINTED_FRAMES = 8;

    /** The most that {@link Lods} allows. */
    private static final int MAX_LEVELS = 8;

    private record Column(String title, Function<Frame, String> cell) {}

    /** A count before and after some culling, as the mean of a lap's frames. */
    private static final class Saving {
        private double totalBefore;
        private double totalSaved;

        void add(int before, int after) {
            totalBefore += before;
            totalSaved += before - after;
        }

        String before() {
            return mean(totalBefore);
        }

        String saved() {
            return mean(totalSaved);
        }

        /** A small mean keeps three digits, or it would contradict the percentage beside it. */
        private static String mean(double total) {
            double mean = total / Flight.FRAMES;
            return mean >= 100
                    ? format("%,.0f", mean)
                    : new BigDecimal(mean, new MathContext(3))
                            .stripTrailingZeros()
                            .toPlainString();
        }

        double percent() {
            return 100 * totalSaved / Math.max(1, totalBefore);
        }
    }

    private final Flight flight;
    private final World world;
    private final PrintStream out;

    /** By id, with the meshes numbered from 0 without gaps, which leaves room to add a level. */
    private final int[] meshes;

    private final InstanceBatches batches = new InstanceBatches();

    Report(Flight flight, PrintStream out) {
        this.flight = flight;
        this.out = out;
        world = flight.world;
        int[] distinct = world.objects().stream()
                .mapToInt(SceneObject::mesh)
                .distinct()
                .sorted()
                .toArray();
        meshes = world.objects().stream()
                .mapToInt(object -> Arrays.binarySearch(distinct, object.mesh()))
                .toArray();
    }

    /** Returns whether the lists passed the {@link CrossCheck}. */
    boolean print() {
        out.println();
        line(
                "Culling %s: %s, a camera and %d shadow cascades%s%s",
                world.name(),
                counted(world.objects(), "object"),
                flight.camera.shadows.count(),
                part(world.lights(), "street light"),
                part(world.occluders(), "occluder"));
        long[] nanos = flight.timeWarmLap();
        out.println();
        printTable(columns(nanos));
        out.println();
        boolean agrees = printTotals();
        Arrays.sort(nanos);
        line(
                "Median of %d frames, once warm: %,.1f microseconds a frame to %s",
                Flight.FRAMES,
                nanos[Flight.FRAMES / 2] / 1e3,
                flight.hasOccluders()
                        ? format("render a %d x %d occlusion buffer and cull", Camera.WIDTH, Camera.HEIGHT)
                        : "cull");
        return agrees;
    }

    private static String part(List<?> things, String noun) {
        return things.isEmpty() ? "" : "; " + counted(things, noun);
    }

    private static String counted(List<?> things, String noun) {
        return format("%,d %s%s", things.size(), noun, things.size() == 1 ? "" : "s");
    }

    private List<Column> columns(long[] nanos) {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("frame", frame -> counts(frame.number())));
        if (flight.hasOccluders()) {
            columns.add(new Column("in frustum", frame -> counts(frame.inFrustum().length)));
            columns.add(new Column("hidden", frame -> counts(frame.hiddenCount())));
        }
        columns.add(new Column("camera", frame -> counts(frame.drawn().length)));
        if (!world.lodsOfMesh().isEmpty()) {
            columns.add(new Column(
                    "at levels 0, 1, 2",
                    frame -> counts(
                            IntStream.range(0, 3).map(frame::cameraCountAt).toArray())));
        }
        columns.add(new Column("batches", frame -> counts(batchCount(frame.lists()))));
        columns.add(new Column(
                "shadow only", frame -> counts(frame.lists().shadowOnly().size())));
        columns.add(new Column(
                "casters in each cascade",
                frame -> counts(IntStream.range(0, frame.lists().cascadeCount())
                        .map(i -> frame.lists().cascade(i).size())
                        .toArray())));
        columns.add(new Column(
                "shadow draws",
                frame -> format(
                        "%,d of %,5d", frame.maps().draws(), frame.allMaps().draws())));
        if (!world.lights().isEmpty()) {
            columns.add(new Column(
                    "light faces",
                    frame -> format(
                            "%d of %d",
                            frame.maps().neededFaces().size(),
                            frame.pose().lights().stream()
                                    .mapToInt(ShadowLight::faces)
                                    .sum())));
        }
        columns.add(new Column("microseconds", frame -> format("%,.1f", nanos[frame.number()] / 1e3)));
        return columns;
    }

    private void printTable(List<Column> columns) {
        List<Frame> frames = IntStream.range(0, PRINTED_FRAMES)
                .mapToObj(row -> flight.frame(row * Flight.FRAMES / PRINTED_FRAMES))
                .toList();
        String[] lines = new String[1 + frames.size()];
        Arrays.fill(lines, "");
        for (Column column : columns) {
            List<String> cells = Stream.concat(
                            Stream.of(column.title()), frames.stream().map(column.cell()))
                    .toList();
            int width = 2 + cells.stream().mapToInt(String::length).max().orElseThrow();
            Arrays.setAll(lines, row -> lines[row] + format("%" + width + "s", cells.get(row)));
        }
        Stream.of(lines).forEach(out::println);
    }

    private boolean printTotals() {
        Saving draws = new Saving();
        Saving instanced = new Saving();
        Saving shadowDraws = new Saving();
        Saving faces = new Saving();
        long disagreements = 0;
        for (int number = 0; number < Flight.FRAMES; number++) {
            Frame frame = flight.frame(number);
            draws.add(frame.inFrustum().length, frame.drawn().length);
            instanced.add(batchCount(frame.unoccluded()), batchCount(frame.lists()));
            shadowDraws.add(frame.allMaps().draws(), frame.maps().draws());
            faces.add(
                    frame.allMaps().neededFaces().size(),
                    frame.maps().neededFaces().size());
            disagreements += CrossCheck.disagreements(world, frame);
        }
        if (flight.hasOccluders()) {
            line(
                    "Occlusion saves %s of the camera's %s draws in an average frame (%.1f%%); with instancing, %s of %s batches",
                    draws.saved(), draws.before(), draws.percent(), instanced.saved(), instanced.before());
        }
        line(
                "Shadow occlusion saves %s of %s shadow draws in an average frame (%.1f%%)%s",
                shadowDraws.saved(),
                shadowDraws.before(),
                shadowDraws.percent(),
                world.lights().isEmpty() ? "" : format(", and %s of %s light faces", faces.saved(), faces.before()));
        line(
                "Checked against the decision for one object at a time: %,d of %,d answers differ",
                disagreements, (long) Flight.FRAMES * world.objects().size());
        return disagreements == 0;
    }

    /** An instanced draw takes one level of one mesh. */
    private int batchCount(DrawLists lists) {
        int[] objects = world.objectsIn(lists.camera());
        int[] batchOfId = new int[meshes.length + world.scenery().size()];
        // The scenery gets a batch of its own, which is not counted.
        Arrays.fill(batchOfId, Integer.MAX_VALUE);
        for (int id : objects) {
            batchOfId[id] = meshes[id] * MAX_LEVELS + lists.lod(id);
        }
        batches.group(lists.camera(), batchOfId);
        return batches.count() - (objects.length < lists.camera().size() ? 1 : 0);
    }

    private static String counts(int... counts) {
        return IntStream.of(counts).mapToObj(count -> format("%,5d", count)).collect(Collectors.joining(" "));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The demo does without Error Prone's annotations.
    private void line(String pattern, Object... values) {
        out.println(format(pattern, values));
    }

    /** The same in every locale. */
    @SuppressWarnings("AnnotateFormatMethod")
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
