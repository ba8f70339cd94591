package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has been destroyed, or has left with a detached subtree.
 *
 * @param object the object
 * @param destroyed whether it is dead, and not just detached
 */
@Transient
public record ObjectRemoved(GameObject object, boolean destroyed) {}
