package dev.phalanx.widget;

import org.jspecify.annotations.Nullable;

/** A widget's callback threw the cause. The message has the widget's key path. The tree stays usable. */
public final class WidgetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    WidgetException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
