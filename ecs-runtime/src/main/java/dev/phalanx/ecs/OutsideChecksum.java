package dev.phalanx.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a type, and its subtypes, out of checksums and diffs but not out of saves. Use it for what may differ between
 * two players of one game, such as a camera. For a type that is not yours, use {@link World.Builder#outsideChecksum}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OutsideChecksum {}
