/** The parts of the report: what is run, how it is measured and judged, and how it is written. */
@NullMarked
package dev.phalanx.bench.report;

import org.jspecify.annotations.NullMarked;
