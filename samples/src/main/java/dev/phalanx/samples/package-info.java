/** The launcher of the sample games, and what they share. They use the public API alone. */
@NullMarked
package dev.phalanx.samples;

import org.jspecify.annotations.NullMarked;
