/** Ordinary loops over whole records. */
@NullMarked
package dev.phalanx.bench.ordinary.records;

import org.jspecify.annotations.NullMarked;
