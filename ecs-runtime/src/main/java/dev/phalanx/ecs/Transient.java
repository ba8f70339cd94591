package dev.phalanx.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a type, and its subtypes, out of every checksum and save: as a component, resource, event or a field's value.
 * Snapshots still hold it, and share it if they cannot copy it. As a resource that is not a record, it is not rewound.
 * For a type that is not yours, use {@link World.Builder#transientType}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Transient {}
