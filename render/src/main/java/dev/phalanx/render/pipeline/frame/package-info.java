/** The data of one frame: its quads, their order within each layer, and the batches that they are cut into. */
@NullMarked
package dev.phalanx.render.pipeline.frame;

import org.jspecify.annotations.NullMarked;
