/** Running a sample from the command line, with or without a window. */
@NullMarked
package dev.phalanx.samples.common;

import org.jspecify.annotations.NullMarked;
