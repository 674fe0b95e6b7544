package io.github.gaitwork.samples.teavm;

import java.util.LinkedHashMap;
import java.util.Map;

/** Plays all three packages from fixed seeds and prints one {@code name=value} line a finding. */
public final class Script {
    private Script() {}

    public static void main(String[] args) {
        run().forEach((name, value) -> System.out.println(name + "=" + value));
    }

    static Map<String, String> run() {
        Map<String, String> report = new LinkedHashMap<>();
        LocomotionRun.play(report);
        CombatRun.play(report);
        CullingRun.play(report);
        OcclusionRun.play(report);
        FactoryRun.play(report);
        SearchRun.play(report);
        Rounding.probe(report);
        return report;
    }
}
