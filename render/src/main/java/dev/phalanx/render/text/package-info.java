/** Breaks text into lines, and shapes them into glyphs with their places. */
@NullMarked
package dev.phalanx.render.text;

import org.jspecify.annotations.NullMarked;
