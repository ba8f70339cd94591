/** Decides where on the texture pages each image, atlas frame and glyph lies. It uploads nothing. */
@NullMarked
package dev.phalanx.render.pipeline.pages;

import org.jspecify.annotations.NullMarked;
