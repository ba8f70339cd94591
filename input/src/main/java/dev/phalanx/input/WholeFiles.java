package dev.phalanx.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;

/** Whole small files, read and written in one piece. */
final class WholeFiles {
    private static final String TEMPORARY = ".phalanx-input-";
    private static final int MOST_LINKS = 40;

    private WholeFiles() {}

    /** UTF-16 if it begins with that byte-order mark, as Notepad's "Unicode" does, and otherwise UTF-8. */
    static String decode(byte[] bytes) {
        int mark = bytes.length < 2
                ? 0
                : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        return new String(bytes, mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    /**
     * Whenever the process or the power stops, the path holds the old bytes or the new. A link stays a link, and a file
     * keeps its permissions.
     */
    static void replace(Path path, byte[] bytes) throws IOException {
        Path target = behindLinks(path.toAbsolutePath());
        Path folder = target.getParent();
        boolean exists = Files.exists(target);
        if (folder == null || (exists && !Files.isRegularFile(target))) {
            throw new FileSystemException(path.toString(), null, "it is a folder or a device, not a file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path.toString());
        }
        removeLeftovers(folder);
        Path temporary = folder.resolve(
                TEMPORARY + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyPermissions(target, temporary);
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(temporary);
        }
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder, and the rename is whole without this.
        }
    }

    /** The last link may lead to a file that is still to be made. */
    private static Path behindLinks(Path path) throws IOException {
        Path at = path;
        for (int left = MOST_LINKS; left > 0; left--) {
            if (!Files.isSymbolicLink(at)) {
                return at;
            }
            at = at.resolveSibling(Files.readSymbolicLink(at));
        }
        throw new FileSystemException(path.toString(), null, "its links go round in a circle");
    }

    private static void copyPermissions(Path from, Path to) {
        try {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        } catch (IOException | UnsupportedOperationException none) {
            // The file is new, or its file system has no such thing.
        }
    }

    /** A writer that was killed leaves its temporary file. No living one takes an hour. */
    private static void removeLeftovers(Path folder) {
        Instant limit = Instant.now().minus(Duration.ofHours(1));
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, TEMPORARY + "*.tmp")) {
            for (Path leftover : leftovers) {
                if (Files.getLastModifiedTime(leftover).toInstant().isBefore(limit)) {
                    Files.delete(leftover);
                }
            }
        } catch (IOException | DirectoryIteratorException untidy) {
            // Writing matters more than tidying.
        }
    }

    /** Some of these exceptions have only a path for a message. */
    static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return failure instanceof FileSystemException known && known.getReason() != null
                ? known.getReason()
                : String.valueOf(failure.getMessage());
    }
}
