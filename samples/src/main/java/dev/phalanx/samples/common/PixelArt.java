package dev.phalanx.samples.common;

import dev.phalanx.render.asset.Pixels;
import java.util.List;
import java.util.Map;

/** Pictures that are drawn as text, one letter a pixel. */
public final class PixelArt {
    private final Map<Character, Integer> palette;

    /** Gives each letter its {@code 0xRRGGBBAA}. A dot is always clear. */
    public PixelArt(Map<Character, Integer> palette) {
        this.palette = Map.copyOf(palette);
    }

    /** Paints the lines of a text block. Spaces are skipped, so they can set the frames of a sheet apart. */
    public Pixels paint(String drawing) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        int width = rows.get(0).length();
        for (String row : rows) {
            if (row.length() != width) {
                throw new IllegalArgumentException("the row " + row + " is not " + width + " wide, as the first is");
            }
        }
        return Pixels.paint(width, rows.size(), (x, y) -> colorOf(rows.get(y).charAt(x)));
    }

    private int colorOf(char letter) {
        Integer color = letter == '.' ? Integer.valueOf(0) : palette.get(letter);
        if (color == null) {
            throw new IllegalArgumentException("the palette has no '" + letter + "'");
        }
        return color;
    }
}
