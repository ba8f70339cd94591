package dev.phalanx.widget;

/** A widget's callback threw. The message has its key path, the cause is what it threw, and the tree is whole. */
public final class WidgetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    WidgetException(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }

    WidgetException(String message) {
        super(message);
    }
}
