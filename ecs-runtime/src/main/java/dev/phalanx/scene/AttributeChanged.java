package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An attribute has been given a value that does not equal its last.
 *
 * @param object the object
 * @param key the attribute
 * @param previous the old value
 * @param value the new value
 */
@Transient
public record AttributeChanged(GameObject object, Attribute<?> key, Object previous, Object value) {}
