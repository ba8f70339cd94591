/** Pairs the entities of the two worlds, and copies components between them. */
@NullMarked
package dev.phalanx.artemis.internal.mirror;

import org.jspecify.annotations.NullMarked;
