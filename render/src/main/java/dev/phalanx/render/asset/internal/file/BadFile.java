package dev.phalanx.render.asset.internal.file;

import dev.phalanx.render.asset.AssetException;

/** Why a file cannot be used. Whoever knows its path turns this into an {@link AssetException}. */
public final class BadFile extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadFile(String reason) {
        super(reason);
    }

    public AssetException in(String path) {
        return new AssetException(path, String.valueOf(getMessage()), null);
    }

    /** A part of a file for a message, which must stay short whatever the file holds. */
    public static String quoted(Object part) {
        String text = part.toString();
        return '"' + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + '"';
    }
}
