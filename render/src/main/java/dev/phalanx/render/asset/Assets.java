package dev.phalanx.render.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The images of one game. A path is tried under the asset root, then on the class path. A sprite's image is loaded by
 * the first frame that meets it; {@link #load} does so earlier.
 */
public final class Assets {
    /** The longest side of an image, in pixels. */
    public static final int MAX_SIDE = 8192;

    /** The largest file. */
    public static final int MAX_FILE_BYTES = 64 << 20;

    private final Path root;
    private final Map<Image, Pixels> loaded = new HashMap<>();
    private Consumer<? super AssetException> onError =
            error -> System.getLogger(Assets.class.getName()).log(System.Logger.Level.ERROR, error.getMessage());

    /** Looks for files under this folder first. */
    public Assets(Path root) {
        this.root = Objects.requireNonNull(root, "the asset root is null");
    }

    /**
     * Loads a PNG or JPEG file now, unless it is loaded already.
     *
     * @throws AssetException if it is missing, damaged or too large
     */
    public Pixels load(String path) {
        return loaded.computeIfAbsent(Image.of(path), image -> ImageCodec.decode(image.path(), read(image.path())));
    }

    /**
     * Reads a UTF-8 file now, such as a shader's, and keeps nothing of it.
     *
     * @throws AssetException if it is missing or too large
     */
    public String readText(String path) {
        String text = new String(read(path), StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Offers a picture that the game made, under a name that sprites use as their path. */
    public void add(String name, Pixels pixels) {
        requireWithinLimit(name, pixels.width(), pixels.height());
        if (loaded.putIfAbsent(Image.of(name), pixels) != null) {
            throw new IllegalArgumentException("there is an image \"" + name + "\" already");
        }
    }

    /** An image that has been loaded or added, or null. */
    public @Nullable Pixels find(Image image) {
        return loaded.get(image);
    }

    /** Sets who hears of an image that a frame cannot load, once per image. By default it is logged. */
    public void onError(Consumer<? super AssetException> handler) {
        onError = Objects.requireNonNull(handler, "the handler is null");
    }

    /** Hands an error to the handler of {@link #onError}. */
    public void report(AssetException error) {
        onError.accept(error);
    }

    static void requireWithinLimit(String path, int width, int height) {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new AssetException(
                    path,
                    "it is " + width + " x " + height + " pixels, and the limit is " + MAX_SIDE + " a side",
                    null);
        }
    }

    private byte[] read(String path) {
        try {
            Path file = root.resolve(path);
            if (Files.isRegularFile(file)) {
                requireSmall(path, Files.size(file));
                return Files.readAllBytes(file);
            }
            ClassLoader loader = Objects.requireNonNullElse(
                    Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
            try (InputStream in = loader.getResourceAsStream(path.startsWith("/") ? path.substring(1) : path)) {
                if (in == null) {
                    throw new AssetException(
                            path, "there is no file " + file.toAbsolutePath() + ", and none on the class path", null);
                }
                byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
                requireSmall(path, bytes.length);
                return bytes;
            }
        } catch (IOException | InvalidPathException e) {
            throw new AssetException(path, e.toString(), e);
        }
    }

    private static void requireSmall(String path, long bytes) {
        if (bytes > MAX_FILE_BYTES) {
            throw new AssetException(path, "it is larger than the limit of 64 MiB", null);
        }
    }
}
