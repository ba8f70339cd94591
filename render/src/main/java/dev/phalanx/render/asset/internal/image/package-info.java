/** Checks and decodes PNG, JPEG and TGA files, and writes PNG. */
@NullMarked
package dev.phalanx.render.asset.internal.image;

import org.jspecify.annotations.NullMarked;
