/** Turns {@code SaveContents} into bytes and back, with no class of the game's. Start at {@code SaveLocation}. */
@NullMarked
package dev.phalanx.save.internal.file;

import org.jspecify.annotations.NullMarked;
