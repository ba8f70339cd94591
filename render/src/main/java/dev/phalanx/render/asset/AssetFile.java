package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.asset.internal.file.XmlFiles;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file that an {@link AssetLoader} is given. When files are {@linkplain Assets#setReloading reloaded}, the asset
 * follows this one and all that were read {@link #beside} it. Each method throws an {@link AssetException} if it fails.
 */
public final class AssetFile {
    private final AssetFiles files;
    private final String asset;
    private final String path;
    private final byte[] bytes;
    private @Nullable String text;

    /** What a loader makes of a file's XML. */
    @FunctionalInterface
    public interface XmlReading<T> {
        /** Gets the parser at the start of the root element, and need not read to the end. */
        T read(XMLStreamReader xml) throws XMLStreamException;
    }

    AssetFile(AssetFiles files, String asset, String path, byte[] bytes) {
        this.files = files;
        this.asset = asset;
        this.path = path;
        this.bytes = bytes;
    }

    /** The path, as {@link Assets} knows it. */
    public String path() {
        return path;
    }

    /** Whether its name ends in a dot and one of these, in any letter case. */
    public boolean hasExtension(String... extensions) {
        return Arrays.stream(extensions).anyMatch(FilenameUtils.getExtension(path)::equalsIgnoreCase);
    }

    /** The contents, which must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /**
     * The contents as UTF-8, or in the encoding that a byte-order mark or an XML declaration names. The error for an
     * invalid byte has its line.
     */
    public String text() {
        String known = text;
        if (known == null) {
            known = checked(() -> {
                TextFiles.requireValid(bytes);
                return TextFiles.textOf(bytes);
            });
            text = known;
        }
        return known;
    }

    /**
     * Parses the {@link #text()} as XML, with no namespaces, DTD or external entities. The error for bad XML has its
     * line. Elements may be nested 100 deep, and have 200 attributes.
     */
    public <T> T xml(XmlReading<T> reading) {
        return checked(() -> XmlFiles.read(text(), reading));
    }

    /** The contents as a PNG, JPEG or TGA image. */
    public Pixels image() {
        return checked(() -> ImageDecoder.decode(bytes));
    }

    /** Reads a file that this one names. It is looked for as {@link #pathBeside} says. */
    public AssetFile beside(String name) {
        String found = pathBeside(name);
        return new AssetFile(files, asset, found, checked(() -> files.read(found)));
    }

    /**
     * The path of a file that this one names, without reading it. The name is taken as relative to this file. If there
     * is nothing there, its last part is tried in this file's folder, since tools write paths of the artist's machine.
     */
    public String pathBeside(String name) {
        return checked(() -> files.pathBeside(path, name));
    }

    /** The exception to throw for a bad file. The reason should name the place in it, as in "line 3: ...". */
    public AssetException error(String reason) {
        return new AssetException(asset, path.equals(asset) ? reason : "in \"" + path + "\", " + reason, null);
    }

    private <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadFile e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
