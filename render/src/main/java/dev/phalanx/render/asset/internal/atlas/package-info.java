/** Reads TexturePacker, Aseprite and libGDX atlases, and finds the images that a descriptor names. */
@NullMarked
package dev.phalanx.render.asset.internal.atlas;

import org.jspecify.annotations.NullMarked;
