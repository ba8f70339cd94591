/** Loading LWJGL's native libraries. It is not exported. */
@NullMarked
package dev.phalanx.render.natives;

import org.jspecify.annotations.NullMarked;
