package dev.phalanx.save;

import dev.phalanx.ecs.state.InvalidStateException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file or a stream that a save is written to or read from. Failures name it. */
final class Place {
    private final String name;
    private final @Nullable Path path;
    private final @Nullable InputStream in;
    private final @Nullable OutputStream out;

    private Place(String name, @Nullable Path path, @Nullable InputStream in, @Nullable OutputStream out) {
        this.name = name;
        this.path = path;
        this.in = in;
        this.out = out;
    }

    static Place of(Path path) {
        return new Place(Objects.requireNonNull(path, "the path is null").toString(), path, null, null);
    }

    static Place of(InputStream in) {
        return new Place("the stream", null, Objects.requireNonNull(in, "the stream is null"), null);
    }

    static Place of(OutputStream out) {
        return new Place("the stream", null, null, Objects.requireNonNull(out, "the stream is null"));
    }

    /** Nothing is written unless the whole file can be made. */
    void write(Supplier<SaveFile> contents) {
        try {
            ByteSink body = BodyWriter.write(contents.get());
            if (path != null) {
                AtomicFile.write(path, file -> Envelope.write(body, file));
            } else {
                Envelope.write(body, Objects.requireNonNull(out));
            }
        } catch (IOException | SaveException e) {
            throw SaveException.within("cannot save to " + name, SaveException.Reason.IO, e);
        }
    }

    /** Reads the file and makes something of it. */
    <T> T read(Spares spares, Function<SaveFile, T> decode) {
        try {
            return decode.apply(
                    path != null ? readFile(path, spares) : Envelope.read(Objects.requireNonNull(in), spares));
        } catch (IOException | SaveException e) {
            throw SaveException.within("cannot load " + name, SaveException.Reason.IO, e);
        }
    }

    /** For a state that the world has refused to give. */
    SaveException unsavable(InvalidStateException refused) {
        return new SaveException(
                SaveException.Reason.UNSAVABLE,
                "cannot save to " + name + ": " + refused.getMessage(),
                refused.getCause());
    }

    /** For a state that the world has refused to take. */
    SaveException unloadable(InvalidStateException refused) {
        SaveException failure = refused.isContradiction()
                ? SaveException.altered(String.valueOf(refused.getMessage()))
                : new SaveException(
                        SaveException.Reason.INCOMPATIBLE, String.valueOf(refused.getMessage()), refused.getCause());
        return SaveException.within("cannot load " + name, failure.reason(), failure);
    }

    private static SaveFile readFile(Path path, Spares spares) throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            SaveFile contents = Envelope.read(file, spares);
            if (file.read() >= 0) {
                throw SaveException.altered("bytes have been added after its end");
            }
            return contents;
        }
    }
}
