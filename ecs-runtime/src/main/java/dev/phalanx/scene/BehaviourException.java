package dev.phalanx.scene;

import org.jspecify.annotations.Nullable;

/**
 * A behaviour's callback threw the cause. The message names the behaviour and its owner. The scene stays usable.
 */
public final class BehaviourException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BehaviourException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
