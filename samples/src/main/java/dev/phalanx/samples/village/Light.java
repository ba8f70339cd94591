package dev.phalanx.samples.village;

/** Keeps the {@link Night} away from the ground around its entity. */
record Light(float radius) {}
