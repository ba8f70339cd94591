/** The components and set-up that the workloads share. */
@NullMarked
package dev.phalanx.bench.common;

import org.jspecify.annotations.NullMarked;
