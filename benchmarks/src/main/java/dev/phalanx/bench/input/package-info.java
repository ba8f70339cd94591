/** Reading input, and not reading it. */
@NullMarked
package dev.phalanx.bench.input;

import org.jspecify.annotations.NullMarked;
