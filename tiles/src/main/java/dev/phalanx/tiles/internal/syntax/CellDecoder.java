package dev.phalanx.tiles.internal.syntax;

import dev.phalanx.render.NativeLibraries;
import dev.phalanx.render.asset.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a layer, chunk by chunk. It never expands more than the cells that are declared. */
public final class CellDecoder {
    private static final int PIECE = 4096;

    private final String layer;
    private final boolean csv;
    private final String compression;

    // Of the chunk in hand.
    private MapNode data;
    private int count;
    private IntConsumer out = cell -> {};
    private int done;

    /** {@code format} has the encoding and the compression, and {@code layer} is the name for errors. */
    public CellDecoder(MapNode format, String layer) {
        this.layer = layer;
        csv = format.word("encoding", "csv", "base64").equals("csv");
        compression = csv ? "none" : format.word("compression", "none", "zlib", "gzip", "zstd");
        data = format;
    }

    /** Gives exactly this many cells of a node to {@code taker}, or throws. */
    public void decode(MapNode chunk, int cells, IntConsumer taker) {
        data = chunk;
        count = cells;
        out = taker;
        done = 0;
        MapNode array = data.child("data");
        int[] listed = array != null ? array.cells : data.cells;
        String text = data.string("data", data.text);
        if (listed != null && listed.length > 0) {
            Arrays.stream(listed).forEach(this::add);
        } else if (csv) {
            readCsv(text);
        } else {
            readBinary(fromBase64(text));
        }
        if (done < count) {
            throw error("has only " + done + " of its " + count + " cells");
        }
    }

    private void add(int cell) {
        if (done++ == count) {
            throw tooMany();
        }
        out.accept(cell);
    }

    private AssetException tooMany() {
        return error("holds more than its " + count + " cells");
    }

    private AssetException error(String reason) {
        return data.error("the layer " + MapNode.quoted(layer) + " " + reason);
    }

    /** A line's end separates cells as a comma does, since people drop the last comma of a row. */
    private void readCsv(String text) {
        long cell = -1;
        boolean afterComma = true;
        for (int i = 0; i <= text.length(); i++) {
            char character = i < text.length() ? text.charAt(i) : '\n';
            if (character >= '0' && character <= '9') {
                cell = Math.max(cell, 0) * 10 + (character - '0');
                afterComma = false;
                if (cell > 0xFFFFFFFFL) {
                    throw error("has a number that is too large for a tile, in its cell " + done);
                }
            } else if (character == ',' ? afterComma : !Character.isWhitespace(character)) {
                throw error("has " + MapNode.quoted(character) + " in the place of a digit, after " + done + " cells");
            } else {
                afterComma |= character == ',';
                if (cell >= 0) {
                    add((int) cell);
                }
                cell = -1;
            }
        }
    }

    private byte[] fromBase64(String text) {
        byte[] digits = text.getBytes(StandardCharsets.ISO_8859_1);
        int length = 0;
        for (byte digit : digits) {
            digits[length] = digit;
            length += Character.isWhitespace(digit) ? 0 : 1;
        }
        try {
            return Base64.getDecoder().decode(Arrays.copyOf(digits, length));
        } catch (IllegalArgumentException e) {
            throw error("is not valid Base64: " + e.getMessage());
        }
    }

    private void readBinary(byte[] bytes) {
        try {
            switch (compression) {
                case "none" -> addAll(ByteBuffer.wrap(bytes));
                case "zstd" -> readZstd(bytes);
                default -> readDeflated(bytes);
            }
        } catch (IOException e) {
            throw error("has " + compression + " data that are damaged or cut short: "
                    + Objects.requireNonNullElse(e.getMessage(), "they end too early"));
        }
    }

    private void readZstd(byte[] bytes) throws IOException {
        try {
            if (!ZstdFrames.expand(bytes, count * Integer.BYTES, this::addAll)) {
                throw tooMany();
            }
        } catch (LinkageError e) {
            throw error("is compressed with Zstandard, whose library did not load; add that, or let Tiled use zlib. "
                    + NativeLibraries.explain("zstd", "lwjgl_zstd", e));
        }
    }

    /** As in Tiled, either header will do for gzip and zlib. */
    private void readDeflated(byte[] bytes) throws IOException {
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream in =
                bytes.length > 0 && bytes[0] == 0x1F ? new GzipMembers(packed) : new InflaterInputStream(packed)) {
            byte[] piece = new byte[PIECE];
            for (int length = PIECE; length == PIECE; ) {
                length = in.readNBytes(piece, 0, PIECE);
                addAll(ByteBuffer.wrap(piece, 0, length));
            }
        }
    }

    private void addAll(ByteBuffer bytes) {
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.remaining() >= Integer.BYTES) {
            add(bytes.getInt());
        }
        if (bytes.hasRemaining()) {
            throw error("ends within a cell, after " + done + " of its " + count);
        }
    }

    /** On JDK 17, {@code read} calls itself for each empty member of a file, until the stack overflows. */
    private static final class GzipMembers extends GZIPInputStream {
        private static final int MOST_EMPTY = 16;

        private int depth;

        GzipMembers(InputStream in) throws IOException {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (++depth > MOST_EMPTY) {
                throw new IOException("they are a row of empty parts");
            }
            int read = super.read(into, offset, length);
            depth--;
            return read;
        }
    }
}
