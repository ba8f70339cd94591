package dev.phalanx.ecs;

import org.jspecify.annotations.Nullable;

/** A system threw. The message names it, the cause is what it threw, and the world is still usable. */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SystemException(String system, String deed, @Nullable Throwable cause) {
        super("system " + system + " failed " + deed + (cause == null ? "" : ": " + cause), cause);
    }
}
