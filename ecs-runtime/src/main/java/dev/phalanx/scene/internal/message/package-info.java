/** Delivers messages to behaviours and inboxes, and queues those that the scene itself sends. */
@NullMarked
package dev.phalanx.scene.internal.message;

import org.jspecify.annotations.NullMarked;
