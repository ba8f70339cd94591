package dev.phalanx.bench.report;

import java.util.List;

/**
 * One entry's result.
 *
 * @param cost in the workload's unit
 * @param garbage the bytes that a timed pass allocates
 */
public record Measurement(Estimate cost, Estimate garbage) {
    static Measurement of(List<Launch> launches) {
        return new Measurement(
                new Estimate(launches.stream().map(Launch::cost).toList()),
                new Estimate(launches.stream().map(Launch::garbage).toList()));
    }
}
