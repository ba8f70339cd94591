/** Draws a frame with OpenGL. Start at {@link dev.phalanx.render.gl.FramePainter}. */
@NullMarked
package dev.phalanx.render.gl;

import org.jspecify.annotations.NullMarked;
