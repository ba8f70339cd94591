package dev.phalanx.save;

import org.jspecify.annotations.Nullable;

/** A save could not be written or read. The world, and any older file, are as they were. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong, for a game that tells its player. */
    public enum Reason {
        /** The file ends too soon. */
        CUT,

        /** The file has been changed since it was written, or contradicts itself. */
        ALTERED,

        /** The file is no save. */
        FOREIGN,

        /** The file, or a type in it, is of a later version than this program knows. */
        NEWER,

        /** The file does not fit this game's types, or this world's limits. */
        INCOMPATIBLE,

        /** The world holds something that the format cannot store. */
        UNSAVABLE,

        /** The file or stream could not be read or written. The cause is an {@link java.io.IOException}. */
        IO
    }

    private final Reason reason;

    SaveException(Reason reason, String message) {
        this(reason, message, null);
    }

    SaveException(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** The kind of failure. */
    public Reason reason() {
        return reason;
    }

    static SaveException altered(String evidence) {
        return new SaveException(Reason.ALTERED, "it has been altered or damaged: " + evidence);
    }

    /** Puts what was being done in front of a failure. One that is not ours gets the given reason. */
    static SaveException within(String context, Reason otherwise, Exception failure) {
        if (failure instanceof SaveException ours) {
            return new SaveException(ours.reason, context + ": " + ours.getMessage(), ours.getCause());
        }
        return new SaveException(otherwise, context + ": " + failure, failure);
    }
}
