/** Binds the game's classes to a save's contents. Start at {@code WorldEncoder} and {@code WorldDecoder}. */
@NullMarked
package dev.phalanx.save.internal.bind;

import org.jspecify.annotations.NullMarked;
