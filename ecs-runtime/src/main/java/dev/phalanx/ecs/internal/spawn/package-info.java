/** Turns records and templates into new rows. */
@NullMarked
package dev.phalanx.ecs.internal.spawn;

import org.jspecify.annotations.NullMarked;
