package dev.phalanx.save;

import dev.phalanx.internal.Failures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces a file so that, whenever the process or the power stops, it is complete: the old one or the new. It
 * suits a game's own files too, such as its settings.
 */
public final class AtomicFile {
    private static final Pattern TEMPORARY = Pattern.compile("\\.phalanx-(\\d{1,18})-[0-9a-f]{1,16}\\.tmp");
    private static final int MOST_LINKS = 40;
    private static final long FIRST_PAUSE_MILLIS = 10;
    private static final int MOST_RETRIES = 7;

    /** The names of this process's temporary files. Any other with its id is from an earlier one, as in a container. */
    private static final Set<String> WRITING = ConcurrentHashMap.newKeySet();

    private AtomicFile() {}

    /** Writes a file's contents. It must not close the stream. */
    @FunctionalInterface
    public interface Contents {
        /** If this throws, the old file stays. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** The wait before another try. */
    interface Pause {
        void forMillis(long millis) throws InterruptedException;
    }

    /**
     * Makes or replaces a file in a folder that exists. A link stays a link, and a file keeps its permissions. While
     * another program holds the file, as a virus scanner may on Windows, this goes on trying for about 1.3 seconds.
     */
    public static void write(Path path, Contents contents) throws IOException {
        write(path, contents, Thread::sleep);
    }

    static void write(Path path, Contents contents, Pause pause) throws IOException {
        Path target = followLinks(path.toAbsolutePath());
        Path folder = requireReplaceable(target);
        removeLeftovers(folder);
        String name = ".phalanx-" + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
        WRITING.add(name);
        try {
            replace(target, folder.resolve(name), contents, pause);
        } finally {
            WRITING.remove(name);
        }
        forceRename(folder);
    }

    private static void replace(Path target, Path temporary, Contents contents, Pause pause) throws IOException {
        FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                copyPermissions(target, temporary);
                contents.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            move(temporary, target, pause);
        } catch (IOException | RuntimeException | Error e) {
            try {
                Files.deleteIfExists(temporary);
            } catch (IOException also) {
                Failures.add(e, also);
            }
            throw e;
        }
    }

    /** Windows reports a held file as denied access or with no type of its own, so nearly all causes are retried. */
    private static void move(Path temporary, Path target, Pause pause) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
                return;
            } catch (AtomicMoveNotSupportedException | NoSuchFileException hopeless) {
                throw hopeless;
            } catch (FileSystemException e) {
                if (retries == MOST_RETRIES || !waited(pause, FIRST_PAUSE_MILLIS << retries)) {
                    throw e;
                }
            }
        }
    }

    private static boolean waited(Pause pause, long millis) {
        try {
            pause.forMillis(millis);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** A link stays a link, even one to a file that is not there yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Returns its folder. */
    private static Path requireReplaceable(Path target) throws IOException {
        Path folder = target.getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new FileSystemException(target.toString(), null, "it is a folder or a device, not a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString(), null, "there is no such folder");
        }
        // A rename would replace a read-only file too.
        if (!Files.isWritable(folder) || (Files.exists(target) && !Files.isWritable(target))) {
            throw new AccessDeniedException(
                    (Files.isWritable(folder) ? target : folder).toString(), null, "no permission to write");
        }
        return folder;
    }

    private static void copyPermissions(Path from, Path to) {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            if (view != null && Files.exists(from)) {
                view.setPermissions(Files.getPosixFilePermissions(from));
            }
        } catch (IOException unsupported) {
            // A memory card has no permissions to keep.
        }
    }

    /** Deletes the temporary files of processes that were killed while saving. */
    private static void removeLeftovers(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".phalanx-*.tmp")) {
            for (Path file : files) {
                Matcher name = TEMPORARY.matcher(String.valueOf(file.getFileName()));
                if (name.matches() && !isInUse(name.group(), Long.parseLong(name.group(1)))) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException | DirectoryIteratorException untidy) {
            // That is no reason to lose this save.
        }
    }

    private static boolean isInUse(String name, long process) {
        return process == ProcessHandle.current().pid()
                ? WRITING.contains(name)
                : ProcessHandle.of(process).isPresent();
    }

    private static void forceRename(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is complete either way.
        }
    }
}
