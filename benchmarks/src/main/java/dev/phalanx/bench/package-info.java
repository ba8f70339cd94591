/**
 * JMH benchmarks of Phalanx beside its peers and beside bare arrays, and the {@link dev.phalanx.bench.Report} command.
 */
@NullMarked
package dev.phalanx.bench;

import org.jspecify.annotations.NullMarked;
