package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has been spawned, or has come back with an attached subtree.
 *
 * @param object the object
 */
@Transient
public record ObjectAdded(GameObject object) {}
