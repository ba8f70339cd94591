package dev.phalanx.ecs.state;

/** A {@link WorldState} contradicts itself, or is past a limit of the world. The world has not changed. */
public final class InvalidStateException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The message names the thing and the cause. */
    public InvalidStateException(String message) {
        super(message);
    }
}
