package dev.phalanx.bench.frame;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * A square map of three layers: a ground with no gaps, details on half of the cells and a top on a fifth. They use 256
 * tiles of one image, and one cell in 32 is flipped.
 */
record TileLevel(int side) {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final int LAYERS = 3;
    static final int TILE = 32;
    static final int SHEET_COLUMNS = 16;
    static final int SHEET_SIDE = SHEET_COLUMNS * TILE;

    private static final int[] PERCENT_FILLED = {100, 50, 20};

    /** The map with this many cells in all layers together. */
    static TileLevel ofCells(int cells) {
        return new TileLevel((int) Math.round(Math.sqrt((double) cells / LAYERS)));
    }

    /** As Tiled stores it. */
    int cell(int layer, int column, int row) {
        SplittableRandom random = new SplittableRandom((long) layer << 40 | (long) row << 20 | column);
        if (random.nextInt(100) >= PERCENT_FILLED[layer]) {
            return 0;
        }
        return (1 + random.nextInt(SHEET_COLUMNS * SHEET_COLUMNS)) | (random.nextInt(32) == 0 ? 1 << 31 : 0);
    }

    /** The camera goes to and fro across all of the map. */
    float cameraX(int frame) {
        return WIDTH / 2f + toAndFro(6.25f * frame, side * TILE - WIDTH);
    }

    float cameraY(int frame) {
        return HEIGHT / 2f + toAndFro(4.75f * frame, side * TILE - HEIGHT);
    }

    /** Writes it as Tiled would, with compressed layers. */
    void write(Path file) throws IOException {
        StringBuilder text = new StringBuilder(String.format(Locale.ROOT, """
                <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="%2$d" tileheight="%2$d">
                <tileset firstgid="1" tilewidth="%2$d" tileheight="%2$d">
                <image source="tiles.png" width="%3$d" height="%3$d"/></tileset>
                """, side, TILE, SHEET_SIDE));
        for (int layer = 0; layer < LAYERS; layer++) {
            ByteBuffer cells = ByteBuffer.allocate(side * side * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < side * side; i++) {
                cells.putInt(cell(layer, i % side, i / side));
            }
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            Deflater quick = new Deflater(Deflater.BEST_SPEED);
            try (OutputStream out = new DeflaterOutputStream(packed, quick)) {
                out.write(cells.array());
            } finally {
                quick.end();
            }
            text.append("<layer><data encoding=\"base64\" compression=\"zlib\">")
                    .append(Base64.getEncoder().encodeToString(packed.toByteArray()))
                    .append("</data></layer>\n");
        }
        Files.writeString(file, text.append("</map>\n"));
    }

    private static float toAndFro(float way, float room) {
        return room - Math.abs(way % (2 * room) - room);
    }
}
