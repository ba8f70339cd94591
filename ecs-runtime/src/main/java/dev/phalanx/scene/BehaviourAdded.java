package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * A behaviour has started, or its owner has been attached again.
 *
 * @param object the behaviour's owner
 * @param behaviour the behaviour
 */
@Transient
public record BehaviourAdded(GameObject object, Behaviour behaviour) {}
