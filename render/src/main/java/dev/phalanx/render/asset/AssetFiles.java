package dev.phalanx.render.asset;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a file under the asset root or on the class path. Any thread may use it. */
final class AssetFiles {
    private final Path root;
    private final ClassLoader loader;

    /** Uses the class path of the calling thread, whichever thread reads. */
    AssetFiles(Path root) {
        this.root = root;
        loader = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    }

    /** The one spelling of a path that the game gave. */
    static String normal(String path) {
        if (path.isBlank()) {
            throw new IllegalArgumentException("a file's path is blank");
        }
        if (path.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("a file's path has a zero character: " + path.replace('\0', '?'));
        }
        return path.replace('\\', '/');
    }

    byte[] read(String path) {
        byte[] bytes = find(path);
        if (bytes == null) {
            throw missing(path);
        }
        return bytes;
    }

    /**
     * Reads a file that a descriptor names. Tools often write a path of the artist's machine, so the bare name is
     * tried too.
     */
    byte[] readBeside(String descriptor, String name) {
        String folder = descriptor.substring(0, descriptor.lastIndexOf('/') + 1);
        String path = name.replace('\\', '/');
        String bare = folder + path.substring(path.lastIndexOf('/') + 1);
        String first = path.startsWith("/") || path.indexOf(':') == 1 ? bare : folder + path;
        byte[] bytes = find(first);
        if (bytes == null && !bare.equals(first)) {
            bytes = find(bare);
        }
        if (bytes == null) {
            throw missing(first);
        }
        return bytes;
    }

    private BadFile missing(String path) {
        Path file = root.resolve(path).toAbsolutePath();
        return new BadFile(
                Files.isDirectory(file)
                        ? file + " is a folder"
                        : "there is no file " + file + ", and none on the class path");
    }

    private byte @Nullable [] find(String path) {
        try {
            Path file = root.resolve(path);
            if (Files.isRegularFile(file)) {
                requireSmall(Files.size(file));
                try (InputStream in = Files.newInputStream(file)) {
                    return readAll(in);
                }
            }
            URL resource = Files.isDirectory(file) ? null : loader.getResource(resourceName(path));
            if (resource == null) {
                return null;
            }
            URLConnection connection = resource.openConnection();
            try (InputStream in = connection.getInputStream()) {
                requireSmall(connection.getContentLengthLong());
                return readAll(in);
            }
        } catch (IOException | InvalidPathException e) {
            throw new BadFile(e.toString());
        }
    }

    /** In small pieces: to read a file at once, the JDK keeps a native buffer of its size for as long as the thread. */
    private static byte[] readAll(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Assets.MAX_FILE_BYTES + 1);
        requireSmall(bytes.length);
        return bytes;
    }

    /** A jar knows no "." or "..". */
    private static String resourceName(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private static void requireSmall(long bytes) {
        if (bytes > Assets.MAX_FILE_BYTES) {
            throw new BadFile("it is larger than the limit of 64 MiB");
        }
    }
}
