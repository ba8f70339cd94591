package dev.phalanx.save;

import dev.phalanx.save.internal.file.SaveFailure;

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

    SaveException(String context, Exception failure) {
        this(SaveFailure.within(context, Reason.IO, failure));
    }

    private SaveException(SaveFailure failure) {
        super(failure.getMessage(), failure.getCause());
        reason = failure.reason;
    }

    /** The kind of failure. */
    public Reason reason() {
        return reason;
    }
}
