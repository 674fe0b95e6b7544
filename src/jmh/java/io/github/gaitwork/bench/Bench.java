package io.github.gaitwork.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with its usual command line, then prints each time as a multiple of Gaitwork's and draws the chart. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws CommandLineOptionException, RunnerException, IOException {
        CommandLineOptions given = new CommandLineOptions(args);
        if (asksForAListing(given)) {
            Main.main(args);
            return;
        }
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
        boolean hasBistro = !System.getProperty("scene", "").isEmpty();
        if (hasBistro) {
            ShadowDraws.print(Workload.BISTRO.world());
        } else if (!given.getParameter("workload").hasValue()) {
            options.param(
                    "workload",
                    Arrays.stream(Workload.values())
                            .filter(workload -> workload != Workload.BISTRO)
                            .map(Workload::name)
                            .toArray(String[]::new));
        }
        if (System.getProperty("occluders", "").isEmpty()) {
            options.exclude(CastleBenchmark.class.getSimpleName());
        }

        Map<String, Double> overJoml = new LinkedHashMap<>();
        Map<String, Map<String, Double>> rows = rows(new Runner(options.build()).run());
        Map<String, Double> frame = rows.getOrDefault("Frame ", Map.of());
        if (frame.containsKey("gaitwork") && frame.containsKey("joml")) {
            overJoml.put("A whole frame: 8,192 moving by matrices", frame.get("joml") / frame.get("gaitwork"));
        }
        System.out.println("\nMedian times in the units above, and in brackets as a multiple of Gaitwork's:");
        rows.forEach((row, times) -> {
            Double ours = times.get("gaitwork");
            System.out.printf("%-26s", row);
            times.forEach((method, time) -> {
                System.out.printf("  %s %,.2f", method, time);
                if (ours != null && !method.equals("gaitwork")) {
                    System.out.printf(" (%.2f)", time / ours);
                }
            });
            System.out.println();
            if (row.startsWith("Cull ") && ours != null && times.containsKey("joml")) {
                overJoml.put(Workload.valueOf(row.substring("Cull ".length())).title, times.get("joml") / ours);
            }
        });
        if (!overJoml.isEmpty()) {
            Files.writeString(Path.of("target", "culling-speed.svg"), Chart.svg(overJoml));
        }
    }

    /** A {@link Runner} ignores these options, and would run every benchmark. */
    private static boolean asksForAListing(CommandLineOptions given) {
        return given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats();
    }

    /** By class and parameters, then by method. The median shrugs off the moments when a shared machine is busy. */
    private static Map<String, Map<String, Double>> rows(Collection<RunResult> results) {
        Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
        for (RunResult result : results) {
            BenchmarkParams params = result.getParams();
            String[] name = params.getBenchmark().split("\\.", -1);
            String row = name[name.length - 2].replace("Benchmark", " ")
                    + params.getParamsKeys().stream().map(params::getParam).collect(Collectors.joining(" "));
            rows.computeIfAbsent(row, unused -> new LinkedHashMap<>())
                    .put(
                            name[name.length - 1],
                            result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return rows;
    }
}
