package dev.phalanx.bench.report;

/**
 * What one JVM measured.
 *
 * @param cost in the workload's unit
 * @param garbage the bytes that a timed pass allocates
 */
public record Launch(double cost, double garbage) {}
