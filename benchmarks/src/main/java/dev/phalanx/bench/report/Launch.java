package dev.phalanx.bench.report;

import java.util.List;

/**
 * What one JVM measured.
 *
 * @param cost in the workload's unit
 * @param garbage the bytes that a timed pass allocates
 */
public record Launch(double cost, double garbage) {
    /** The medians of a JVM's iterations. */
    static Launch ofIterations(List<Double> costs, List<Double> garbage) {
        return new Launch(Estimate.medianOf(costs), Estimate.medianOf(garbage));
    }
}
