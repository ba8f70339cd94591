/** Keeps the voices, chooses those that are heard, and feeds them to a device or to an offscreen mix. */
@NullMarked
package dev.phalanx.audio.internal.mix;

import org.jspecify.annotations.NullMarked;
