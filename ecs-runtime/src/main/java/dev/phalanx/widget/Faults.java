package dev.phalanx.widget;

import dev.phalanx.internal.Failures;
import org.jspecify.annotations.Nullable;

/** Holds what callbacks have thrown, so that one widget's failure costs the others nothing. */
final class Faults {
    private @Nullable Throwable first;

    void add(Node<?, ?> node, String deed, Throwable thrown) {
        if (Failures.isFull(first)) {
            return;
        }
        String message = "widget " + node + " failed " + deed;
        if (thrown instanceof Error) {
            Failures.add(thrown, new WidgetException(message));
        }
        first = Failures.add(first, thrown instanceof Error ? thrown : new WidgetException(message, thrown));
    }

    void attempt(Node<?, ?> node, String deed, Runnable task) {
        try {
            task.run();
        } catch (Throwable e) {
            add(node, deed, e);
        }
    }

    /** Throws the first, with the later ones suppressed, and forgets them. */
    void rethrow() {
        Throwable failure = first;
        first = null;
        Failures.rethrow(failure);
    }
}
