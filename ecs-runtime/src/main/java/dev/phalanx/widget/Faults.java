package dev.phalanx.widget;

import org.jspecify.annotations.Nullable;

/** Holds what callbacks have thrown, so that one widget's failure costs the others nothing. */
final class Faults {
    private static final int MOST_KEPT = 16;

    private @Nullable Throwable first;
    private int kept;

    void add(Node<?, ?> node, String deed, Throwable thrown) {
        if (kept == MOST_KEPT) {
            return;
        }
        kept++;
        String message = "widget " + node + " failed " + deed;
        Throwable named = thrown;
        if (thrown instanceof Error) {
            thrown.addSuppressed(new WidgetException(message));
        } else {
            named = new WidgetException(message, thrown);
        }
        if (first == null) {
            first = named;
        } else if (!first.equals(named)) {
            first.addSuppressed(named);
        }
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
        kept = 0;
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (WidgetException) failure;
        }
    }
}
