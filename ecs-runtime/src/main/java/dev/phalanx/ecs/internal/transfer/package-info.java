/** Turns images into plain data and back. {@link SnapshotService} is the way to that and to snapshots. */
@NullMarked
package dev.phalanx.ecs.internal.transfer;

import org.jspecify.annotations.NullMarked;
