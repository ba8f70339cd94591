package dev.phalanx.bench.report;

import java.util.Map;

/** Measures workloads. */
public interface Meter {
    /** How it measures, in words. */
    String method();

    /** A result for each of the workload's entries, in their order. */
    Map<Entry, Measurement> measure(Workload workload);
}
