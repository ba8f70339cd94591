/** Runs the emitters of the kinds of view that a game has added. */
@NullMarked
package dev.phalanx.render.pipeline.emit;

import org.jspecify.annotations.NullMarked;
