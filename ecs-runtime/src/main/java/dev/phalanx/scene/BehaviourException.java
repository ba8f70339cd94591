package dev.phalanx.scene;

import org.jspecify.annotations.Nullable;

/**
 * A behaviour's callback threw. The message names it and its owner, the cause is what it threw, and the scene is whole.
 */
public final class BehaviourException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BehaviourException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
