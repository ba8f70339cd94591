/** Finds an animation's clip, and the frame that it shows at a time. */
@NullMarked
package dev.phalanx.render.view.internal.animation;

import org.jspecify.annotations.NullMarked;
