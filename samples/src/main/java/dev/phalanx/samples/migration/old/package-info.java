/** The game as it was written for Artemis-odb, less its movement and drawing. It knows nothing of Phalanx. */
@NullMarked
package dev.phalanx.samples.migration.old;

import org.jspecify.annotations.NullMarked;
