package dev.phalanx.bench.report;

import java.util.Map;

/**
 * A workload with its results on each JVM.
 *
 * @param outcomes in the order of the report's columns
 */
public record Comparison(Workload workload, Map<Jvm, Outcome> outcomes) {
    public boolean meetsAllTargets() {
        return outcomes.values().stream().allMatch(Outcome::meetsAllTargets);
    }
}
