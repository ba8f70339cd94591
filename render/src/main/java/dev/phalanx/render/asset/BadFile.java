package dev.phalanx.render.asset;

/** Why a file cannot be used. {@link AssetReader} adds the path. */
final class BadFile extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadFile(String reason) {
        super(reason);
    }

    /** A piece of a file for a message, which must stay short whatever the file holds. */
    static String quoted(Object piece) {
        String text = piece.toString();
        return '"' + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + '"';
    }
}
