/** Ticks of ten thousand widgets, in which none, one or all are given a new prop. */
@NullMarked
package dev.phalanx.bench.widget;

import org.jspecify.annotations.NullMarked;
