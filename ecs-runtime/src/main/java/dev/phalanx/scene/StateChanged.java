package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object's state has changed.
 *
 * @param object the object
 * @param previous the old state
 * @param state the new state
 */
@Transient
public record StateChanged(GameObject object, int previous, int state) {}
