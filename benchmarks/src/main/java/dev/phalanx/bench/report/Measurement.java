package dev.phalanx.bench.report;

/**
 * One entry's result.
 *
 * @param cost in the workload's unit
 * @param garbage the bytes that a timed pass allocates
 */
public record Measurement(Estimate cost, double garbage) {}
