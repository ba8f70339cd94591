/** Reads WAV and Ogg Vorbis files, and writes WAV files. */
@NullMarked
package dev.phalanx.audio.internal.format;

import org.jspecify.annotations.NullMarked;
