package dev.phalanx.render.asset;

import org.jspecify.annotations.Nullable;

/** A file could not be found, read or decoded. The message has its path and the cause. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;

    /** Says why a file cannot be used. */
    public AssetException(String path, String reason, @Nullable Throwable cause) {
        super("cannot load \"" + path + "\": " + reason, cause);
        this.path = path;
    }

    /** The path as the game gave it. */
    public String path() {
        return path;
    }
}
