package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has gained an attribute.
 *
 * @param object the object
 * @param key the attribute
 * @param value its value
 */
@Transient
public record AttributeAdded(GameObject object, Attribute<?> key, Object value) {}
