package dev.phalanx.save.internal.file;

import dev.phalanx.save.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The file or stream that a save is written to or read from. Exactly one of the three is given. */
public record SaveLocation(
        @Nullable Path path,
        @Nullable InputStream in,
        @Nullable OutputStream out) {
    public static SaveLocation of(Path path) {
        return new SaveLocation(Objects.requireNonNull(path, "the path is null"), null, null);
    }

    public static SaveLocation of(InputStream in) {
        return new SaveLocation(null, Objects.requireNonNull(in, "the stream is null"), null);
    }

    public static SaveLocation of(OutputStream out) {
        return new SaveLocation(null, null, Objects.requireNonNull(out, "the stream is null"));
    }

    /** Nothing is written unless the entire body can be laid out. */
    public void write(SaveContents contents) throws IOException {
        ByteSink body = BodyWriter.write(contents);
        if (path != null) {
            AtomicFile.write(path, file -> SaveEnvelope.write(body, file));
        } else {
            SaveEnvelope.write(body, Objects.requireNonNull(out));
        }
    }

    public SaveContents read() throws IOException {
        if (path == null) {
            return SaveEnvelope.read(Objects.requireNonNull(in));
        }
        try (InputStream file = Files.newInputStream(path)) {
            SaveContents contents = SaveEnvelope.read(file);
            if (file.read() >= 0) {
                throw SaveFailure.altered("bytes have been added after its end");
            }
            return contents;
        }
    }

    @Override
    public String toString() {
        return path != null ? path.toString() : "the stream";
    }
}
