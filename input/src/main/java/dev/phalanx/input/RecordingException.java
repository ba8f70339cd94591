package dev.phalanx.input;

import org.jspecify.annotations.Nullable;

/** A recording could not be written or read. The message names the file and the cause. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecordingException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
