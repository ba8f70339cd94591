package dev.phalanx.bench.report;

/** What one pass of a workload costs: its time, and the bytes that it allocates. */
public record Measurement(Estimate micros, double garbage) {}
