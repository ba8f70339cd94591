/**
 * A game with no system of its own: behaviours that talk by messages, objects from the builder, and chains and tweens
 * for all that takes time. Start reading at {@code Breakout}, then {@code News} and {@code Referee}.
 */
@NullMarked
package dev.phalanx.samples.breakout;

import org.jspecify.annotations.NullMarked;
