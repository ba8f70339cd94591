/**
 * Sounds and music, on OpenAL Soft. {@link dev.phalanx.audio.Audio} plays a {@link dev.phalanx.audio.Sound}, which
 * names a file whose samples are a {@link dev.phalanx.audio.Waveform}.
 */
@NullMarked
package dev.phalanx.audio;

import org.jspecify.annotations.NullMarked;
