/** Draws a world's views with OpenGL 3.3. Most games reach the renderer through {@code dev.phalanx.engine.Engine}. */
@NullMarked
package dev.phalanx.render;

import org.jspecify.annotations.NullMarked;
