package dev.phalanx.ecs.state;

import org.jspecify.annotations.Nullable;

/** A {@link WorldState} contradicts itself, or is past a limit of the world. The world has not changed. */
public final class InvalidStateException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final boolean contradiction;

    private InvalidStateException(String message, boolean contradiction, @Nullable Throwable cause) {
        super(message, cause);
        this.contradiction = contradiction;
    }

    /** For a state that no world could have given. */
    public static InvalidStateException contradiction(String message) {
        return new InvalidStateException(message, true, null);
    }

    /** For a state that is past a limit, or whose values throw when given their new links. */
    public static InvalidStateException misfit(String message, @Nullable Throwable cause) {
        return new InvalidStateException(message, false, cause);
    }

    /** Whether no world could have given the state. */
    public boolean isContradiction() {
        return contradiction;
    }
}
