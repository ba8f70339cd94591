package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.Glyph;
import dev.phalanx.render.asset.Pixels;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMaps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The built-in font. Each line of its file is a character, then its rows of five pixels from the top. */
public final class DefaultFont {
    private static final int SIZE = 8;
    private static final int WIDTH = 5;
    private static final int LINE_HEIGHT = 10;

    private DefaultFont() {}

    public static BitmapFontData read() {
        Int2DoubleMap advances = new Int2DoubleOpenHashMap();
        Int2ObjectMap<Glyph> glyphs = new Int2ObjectOpenHashMap<>();
        advances.put(' ', WIDTH + 1f);
        try (InputStream in = Objects.requireNonNull(DefaultFont.class.getResourceAsStream("default-font.txt"))) {
            new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().forEach(line -> {
                String[] rows = line.substring(2).split(" ", -1);
                Pixels pixels = Pixels.paint(WIDTH, rows.length, (x, y) -> rows[y].charAt(x) == '#' ? -1 : 0);
                advances.put(line.charAt(0), WIDTH + 1f);
                glyphs.put(line.charAt(0), new Glyph(pixels, 0, 1));
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new BitmapFontData(SIZE, LINE_HEIGHT, SIZE, advances, glyphs, Long2DoubleMaps.EMPTY_MAP);
    }
}
