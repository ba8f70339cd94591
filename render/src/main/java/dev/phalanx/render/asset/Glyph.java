package dev.phalanx.render.asset;

/**
 * The picture of a character. Distances are in its pixels.
 *
 * @param pixels white, unless the font has colours of its own
 * @param left from the pen to its left edge
 * @param top from the top of the line to its top edge
 */
public record Glyph(Pixels pixels, float left, float top) {}
