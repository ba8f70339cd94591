package dev.phalanx.render.asset;

import dev.phalanx.internal.IoCauses;
import dev.phalanx.render.asset.internal.image.PngFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An immutable picture: {@code 0xRRGGBBAA} values with straight alpha, from the top left. */
public final class Pixels implements Asset {
    /** Gives the colour of each pixel of a new picture. */
    @FunctionalInterface
    public interface Painter {
        /** The colour at a position, as {@code 0xRRGGBBAA}. */
        int rgba(int x, int y);
    }

    private final int width;
    private final int height;
    private final int[] values;

    private Pixels(int width, int height, int[] values) {
        this.width = width;
        this.height = height;
        this.values = values;
    }

    /** Paints a picture. */
    public static Pixels paint(int width, int height, Painter painter) {
        if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / 4) {
            throw new IllegalArgumentException(
                    "a picture of " + width + " x " + height + " is empty or larger than 2 GiB");
        }
        int[] values = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[y * width + x] = painter.rgba(x, y);
            }
        }
        return new Pixels(width, height, values);
    }

    @Override
    public String kind() {
        return "an image";
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The colour at a position. */
    public int rgba(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException(
                    "(" + x + ", " + y + ") is outside a picture of " + width + " x " + height);
        }
        return values[y * width + x];
    }

    /**
     * Writes a PNG file, and its folder if that is missing.
     *
     * @throws UncheckedIOException with the path and the cause
     */
    public void savePng(Path path) {
        try {
            byte[] png = PngFile.encode(width, height, values);
            Path folder = path.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(path, png);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path + ": " + IoCauses.of(e), e);
        }
    }
}
