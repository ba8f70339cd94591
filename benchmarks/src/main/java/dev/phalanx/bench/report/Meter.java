package dev.phalanx.bench.report;

import java.util.Map;

/** Measures workloads. */
public interface Meter {
    /** How it measures, in words. */
    String method();

    /** A result for each of the workload's entries, in their order. */
    Map<Entry, Measurement> measure(Workload workload);

    /** A workload could not be measured. The message names it and the cause. */
    final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Failure(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
