/**
 * A world, its input and its renderer, joined to a window and a game loop. Start at {@link dev.phalanx.engine.Engine}.
 */
@NullMarked
package dev.phalanx.engine;

import org.jspecify.annotations.NullMarked;
