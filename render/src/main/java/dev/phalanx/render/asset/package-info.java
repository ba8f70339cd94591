/** Finding and decoding images, atlases and fonts. Nothing here needs an OpenGL context. */
@NullMarked
package dev.phalanx.render.asset;

import org.jspecify.annotations.NullMarked;
