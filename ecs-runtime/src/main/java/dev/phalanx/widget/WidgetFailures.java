package dev.phalanx.widget;

import dev.phalanx.internal.Failures;
import org.jspecify.annotations.Nullable;

/** Holds what callbacks have thrown, so that one widget's failure costs the others nothing. */
final class WidgetFailures {
    private @Nullable Throwable first;

    void add(WidgetNode<?, ?> node, String action, Throwable thrown) {
        if (Failures.isFull(first)) {
            return;
        }
        String message = "widget " + node + " failed " + action;
        if (thrown instanceof Error) {
            Failures.add(thrown, new WidgetException(message, null));
        }
        first = Failures.add(
                first, thrown instanceof Error ? thrown : new WidgetException(message + ": " + thrown, thrown));
    }

    void attempt(WidgetNode<?, ?> node, String action, Runnable task) {
        try {
            task.run();
        } catch (Throwable e) {
            add(node, action, e);
        }
    }

    /** Throws the first, with the later ones suppressed, and forgets them. */
    void rethrow() {
        Throwable failure = first;
        first = null;
        Failures.rethrow(failure);
    }
}
