package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has gained a tag.
 *
 * @param object the object
 * @param tag the tag
 */
@Transient
public record TagAdded(GameObject object, String tag) {}
