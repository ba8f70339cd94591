package dev.phalanx.bench.report;

/** Measures entries, one JVM launch at a time. */
public interface Meter {
    /** How a launch is measured, in words. */
    String method();

    /** Runs one of the workload's entries in a new JVM. */
    Launch launch(Jvm jvm, Workload workload, Entry entry);

    /** An entry could not be measured. The message names it and the cause. */
    final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Failure(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
