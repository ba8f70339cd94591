/**
 * Turns a world into a {@link dev.phalanx.render.pipeline.PackedFrame} in plain Java, with no OpenGL call.
 *
 * <p>Each view is written once, as a quad, in the order that the tables are visited. Sorting then moves only quad
 * numbers, and the vertex shader looks each quad up through them.
 */
@NullMarked
package dev.phalanx.render.pipeline;

import org.jspecify.annotations.NullMarked;
