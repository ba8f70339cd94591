package dev.phalanx.ecs.internal.classes;

/** Some code must be left as it is. The message gives the reason, for the game's author to read. */
public final class NotCompilable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NotCompilable(String reason) {
        super(reason, null, false, false);
    }

    public NotCompilable(String reason, Throwable cause) {
        super(reason + ": " + cause, cause, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
