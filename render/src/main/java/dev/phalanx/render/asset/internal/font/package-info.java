/** Reads BMFont's four formats, and uses TrueType fonts through FreeType and HarfBuzz. */
@NullMarked
package dev.phalanx.render.asset.internal.font;

import org.jspecify.annotations.NullMarked;
