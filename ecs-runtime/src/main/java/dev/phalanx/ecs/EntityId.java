package dev.phalanx.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code long} field of a record as a link to an entity. Merging a save gives it the new id. A link may hold
 * the placeholder of a
 * {@link Commands#spawn(Object...) queued spawn}, which becomes the real id when the commands are carried out.
 *
 * <pre>{@code
 * record Target(@EntityId long entity) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER}) // Kotlin can mark only the constructor's parameter
public @interface EntityId {}
