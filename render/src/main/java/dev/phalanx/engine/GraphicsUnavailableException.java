package dev.phalanx.engine;

import org.jspecify.annotations.Nullable;

/** The engine could not get OpenGL 3.3, or LWJGL's natives. The message says what to install or change. */
public final class GraphicsUnavailableException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    GraphicsUnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
