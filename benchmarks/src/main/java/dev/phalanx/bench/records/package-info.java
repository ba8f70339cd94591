/** Moving a five-field pose by a two-field velocity, which Phalanx does with whole records. */
@NullMarked
package dev.phalanx.bench.records;

import org.jspecify.annotations.NullMarked;
