package dev.phalanx.ecs;

/** A system threw. The message names it, the cause is what it threw, and the world is still usable. */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SystemException(String system, String deed, Throwable cause) {
        super("system " + system + " failed " + deed + ": " + cause, cause);
    }

    SystemException(String system, String deed) {
        super("system " + system + " failed " + deed);
    }
}
