/** Joins the voices to a game: to its files, its entities, its camera and its rollbacks. */
@NullMarked
package dev.phalanx.audio.internal.game;

import org.jspecify.annotations.NullMarked;
