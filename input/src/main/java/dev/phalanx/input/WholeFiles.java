package dev.phalanx.input;

import dev.phalanx.save.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Whole small files, read and written in one piece. */
final class WholeFiles {

    private WholeFiles() {}

    /** UTF-16 if it begins with that byte-order mark, as Notepad's "Unicode" does, and otherwise UTF-8. */
    static String decode(byte[] bytes) {
        int mark = bytes.length < 2
                ? 0
                : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        return new String(bytes, mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    static void replace(Path path, byte[] bytes) throws IOException {
        AtomicFile.write(path, out -> out.write(bytes));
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
