/** Uploads pictures to the GPU, and frees them. */
@NullMarked
package dev.phalanx.render.gl.texture;

import org.jspecify.annotations.NullMarked;
