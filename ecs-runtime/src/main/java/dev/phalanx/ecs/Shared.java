package dev.phalanx.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares that many holders may have the same object of a type or its subtypes, usually because it never changes.
 * Snapshots, templates and {@link Query#setAll} then share it where they would have to copy it. For a type that is not
 * yours, use {@link World.Builder#shared}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Shared {}
