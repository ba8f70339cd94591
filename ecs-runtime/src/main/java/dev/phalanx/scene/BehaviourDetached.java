package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * A behaviour has gone to sleep, because its owner or an ancestor was detached.
 *
 * @param object the behaviour's owner
 * @param behaviour the behaviour
 */
@Transient
public record BehaviourDetached(GameObject object, Behaviour behaviour) {}
