package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;

/** A contestant at one size. */
public record Entry(Contestant contestant, int entities) {}
