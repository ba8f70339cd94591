/** Records the input of fixed steps, plays it back, and reads and writes its file. */
@NullMarked
package dev.phalanx.input.internal.replay;

import org.jspecify.annotations.NullMarked;
