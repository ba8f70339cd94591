package dev.phalanx.widget;

import dev.phalanx.ecs.Shared;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The way to change another widget's state. A parent hands its {@link Widget#updater()} to its children.
 *
 * @param <S> the owner's state
 */
@FunctionalInterface
@Shared
public interface Updater<S extends @Nullable Object> {
    /**
     * Queues a change from the old state to the new. Changes apply after a tick's updates, in the order sent, and are
     * dropped if the owner has gone by then.
     */
    void send(UnaryOperator<S> change);
}
