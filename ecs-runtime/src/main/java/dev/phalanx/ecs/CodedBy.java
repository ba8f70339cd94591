package dev.phalanx.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the {@link Codec} of a type and its subtypes. A codec given to {@link World.Builder#codec} comes first. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CodedBy {
    /** A class with a constructor that takes nothing. Neither need be public. */
    Class<? extends Codec<?, ?>> value();
}
