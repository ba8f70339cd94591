/** Sounds and music, on OpenAL Soft. */
@NullMarked
package dev.phalanx.audio;

import org.jspecify.annotations.NullMarked;
