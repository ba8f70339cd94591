/** Save files that outlive the game's next version. Start at {@link dev.phalanx.save.SaveFormat}. */
@NullMarked
package dev.phalanx.save;

import org.jspecify.annotations.NullMarked;
