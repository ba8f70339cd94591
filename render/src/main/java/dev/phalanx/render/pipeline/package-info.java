/**
 * Turns a world into a frame in plain Java, with no OpenGL call. {@link dev.phalanx.render.pipeline.FramePipeline} runs
 * the steps, and the packages below do them.
 *
 * <p>Each view is written once, as a quad, in the order that the tables are visited. Sorting then moves only quad
 * numbers, and the upload copies the quads in their order.
 */
@NullMarked
package dev.phalanx.render.pipeline;

import org.jspecify.annotations.NullMarked;
