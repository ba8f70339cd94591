package dev.phalanx.ecs;

import java.io.Serializable;
import java.util.function.Consumer;

/**
 * The body of a loop. A lambda or method reference that is written in the call has this type by itself; name it only
 * to keep a body in a variable. It is serializable so that the loop compiler can ask which method it calls. Nothing is
 * ever serialized.
 */
@FunctionalInterface
public interface RowBody extends Consumer<Row>, Serializable {}
