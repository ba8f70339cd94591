package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An attribute has been taken from an object.
 *
 * @param object the object
 * @param key the attribute
 * @param value the value that it had
 */
@Transient
public record AttributeRemoved(GameObject object, Attribute<?> key, Object value) {}
