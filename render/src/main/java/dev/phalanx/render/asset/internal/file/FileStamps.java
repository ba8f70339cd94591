package dev.phalanx.render.asset.internal.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The size and time of each file on disk that one asset was read from, or looked for in vain. */
public final class FileStamps {
    private record Stamp(long size, FileTime modified) {}

    private static final Stamp MISSING = new Stamp(-1, FileTime.fromMillis(0));

    private final Map<Path, Stamp> stamps = new ConcurrentHashMap<>();

    /** Comes before the file is read, so that a write during the reading counts as a change. */
    void note(Path file) {
        stamps.computeIfAbsent(file, FileStamps::stampOf);
    }

    /** Goes on watching the files of an earlier reading that are gone, as those of the class path are in a rebuild. */
    public void keepMissing(FileStamps earlier) {
        earlier.stamps.keySet().stream().filter(Files::notExists).forEach(file -> stamps.putIfAbsent(file, MISSING));
    }

    /** Asks the file system about each. Any thread may call it. */
    public boolean anyHasChanged() {
        return stamps.entrySet().stream().anyMatch(entry -> !entry.getValue().equals(stampOf(entry.getKey())));
    }

    private static Stamp stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return MISSING;
        }
    }
}
