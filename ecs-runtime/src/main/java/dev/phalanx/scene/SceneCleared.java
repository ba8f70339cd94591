package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * The scene is about to be cleared. It is sent while the behaviours still run, and no other built-in message is.
 *
 * @param object the stage
 */
@Transient
public record SceneCleared(GameObject object) {}
