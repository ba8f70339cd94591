/** Opens the window or the offscreen picture that frames go to, and paces the frames. */
@NullMarked
package dev.phalanx.engine.internal.screen;

import org.jspecify.annotations.NullMarked;
