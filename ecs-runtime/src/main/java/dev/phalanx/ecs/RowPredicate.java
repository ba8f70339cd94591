package dev.phalanx.ecs;

import java.io.Serializable;
import java.util.function.Predicate;

/** The {@link RowBody} of {@link Query#forEachWhile}, which returns false to end the loop. */
@FunctionalInterface
public interface RowPredicate extends Predicate<Row>, Serializable {}
