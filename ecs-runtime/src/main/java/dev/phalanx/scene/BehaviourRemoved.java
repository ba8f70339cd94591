package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * A behaviour that had started has finished.
 *
 * @param object the behaviour's owner
 * @param behaviour the behaviour
 */
@Transient
public record BehaviourRemoved(GameObject object, Behaviour behaviour) {}
