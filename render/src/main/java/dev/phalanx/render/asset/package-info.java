/** Finding and decoding images. Nothing here needs an OpenGL context. */
@NullMarked
package dev.phalanx.render.asset;

import org.jspecify.annotations.NullMarked;
