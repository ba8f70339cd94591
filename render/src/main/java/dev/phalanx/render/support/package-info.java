/** What several of the renderer's packages need: interning names, and loading LWJGL's native libraries. */
@NullMarked
package dev.phalanx.render.support;

import org.jspecify.annotations.NullMarked;
