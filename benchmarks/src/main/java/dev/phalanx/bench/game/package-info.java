/** A whole step of a shooter: steer, move, hit through a grid, replace the dead, and keep the score. */
@NullMarked
package dev.phalanx.bench.game;

import org.jspecify.annotations.NullMarked;
