/** Every call of OpenAL. */
@NullMarked
package dev.phalanx.audio.internal.device;

import org.jspecify.annotations.NullMarked;
