package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * A restore or load has replaced the entities. It stands for all other built-in messages about that.
 *
 * @param object the stage
 */
@Transient
public record SceneRestored(GameObject object) {}
