/**
 * Runs an Artemis-odb world inside a Phalanx one, so that a game can move over one system at a time. Start at
 * {@link dev.phalanx.artemis.ArtemisBridge}. Only this package needs Artemis-odb, which the game itself supplies.
 */
@NullMarked
package dev.phalanx.artemis;

import org.jspecify.annotations.NullMarked;
