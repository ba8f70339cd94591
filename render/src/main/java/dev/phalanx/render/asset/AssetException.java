package dev.phalanx.render.asset;

import java.util.Collection;
import java.util.stream.Collectors;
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

    /** Says that a file holds something other than what is {@code wanted}, such as "a font". */
    public static AssetException wrongKind(String path, Asset found, String wanted) {

        return new AssetException(path, "it is " + found.kind() + ", but " + wanted + " is needed", null);
    }

    /** Says that an atlas has no "region" or "clip" of a name, and lists the first of those that it has. */
    public static AssetException lacking(String path, String what, String name, Collection<String> names) {
        String some = names.stream().limit(12).collect(Collectors.joining(", "));
        String list = names.isEmpty() ? "none" : names.size() > 12 ? some + ", ..." : some;
        return new AssetException(path, "it has no " + what + " \"" + name + "\"; it has " + list, null);
    }

    /** Says that the graphics driver has refused the memory for a picture of a file. */
    public static AssetException noVideoMemory(String path, Pixels picture) {
        return new AssetException(
                path,
                "the graphics driver has no memory left for its " + picture.width() + " x " + picture.height()
                        + " pixels; unload it and the files that are not shown, or make them smaller",
                null);
    }

    /** The path as the game gave it. */
    public String path() {
        return path;
    }
}
