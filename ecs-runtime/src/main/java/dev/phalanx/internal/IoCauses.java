package dev.phalanx.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Says in plain words why a file could not be read or written. Some exceptions have only a path for a message. */
public final class IoCauses {
    private IoCauses() {}

    public static String of(IOException failure) {
        if (failure instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        return failure instanceof AccessDeniedException
                ? "permission is denied"
                : Objects.requireNonNullElse(failure.getMessage(), ClassNames.of(failure.getClass()));
    }
}
