package dev.phalanx.ecs.internal.snapshot;

import org.jspecify.annotations.Nullable;

/** One thing that counts towards a checksum: its name, its hash, and its value for people to read. */
record ChecksumTerm(String name, long hash, @Nullable Object value) {}
