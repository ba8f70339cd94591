/** Decides which receivers get a press, and turns it into the values of their actions for frames and fixed steps. */
@NullMarked
package dev.phalanx.input.internal.route;

import org.jspecify.annotations.NullMarked;
