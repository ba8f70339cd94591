package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has lost a tag.
 *
 * @param object the object
 * @param tag the tag
 */
@Transient
public record TagRemoved(GameObject object, String tag) {}
