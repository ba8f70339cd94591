package dev.phalanx.render.asset.internal.image;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** The chunks of a PNG file: each is a length, a type of four letters, data, and a checksum of the type and data. */
public final class PngFile {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    /** What a chunk takes besides its data. */
    private static final int FRAMING = 12;

    private static final int HEADER_BYTES = 13;

    private PngFile() {}

    static boolean recognises(byte[] file) {
        return file.length >= 4 && Arrays.equals(file, 0, 4, SIGNATURE, 0, 4);
    }

    /** Rejects a file that is too large, cut short or damaged. stb reads no checksum. */
    static ImageOrientation check(byte[] file) {
        if (file.length < SIGNATURE.length + FRAMING + HEADER_BYTES) {
            throw new BadFile("its header is damaged or cut short");
        }
        if (!Arrays.equals(file, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw new BadFile("its header is damaged, as it is by a tool that changes line ends; copy it as binary");
        }
        ByteBuffer in = ByteBuffer.wrap(file);
        ImageOrientation orientation = ImageOrientation.TOP_LEFT;
        int damaged = 0;
        for (int at = SIGNATURE.length; ; at += FRAMING + in.getInt(at)) {
            if (at > file.length - 8) {
                throw new BadFile("it is damaged or cut short: it has no end");
            }
            String type = typeAt(file, at);
            if (type.equals("IEND")) {
                break;
            }
            int length = in.getInt(at);
            if (length < 0 || length > file.length - at - FRAMING) {
                throw new BadFile("it is damaged or cut short: the chunk at byte " + at + " reaches past its end");
            }
            if (type.equals("IHDR") && length == HEADER_BYTES) {
                ImageDecoder.requireWithinLimit(
                        Integer.toUnsignedLong(in.getInt(at + 8)), Integer.toUnsignedLong(in.getInt(at + 12)));
            } else if (type.equals("eXIf")) {
                orientation = ImageOrientation.ofExif(in.slice(at + 8, length));
            }
            if (damaged == 0 && checksum(in, at, length) != in.getInt(at + 8 + length)) {
                damaged = at;
            }
        }
        if (damaged != 0) {
            throw new BadFile("it is damaged: the checksum of the chunk " + BadFile.quoted(typeAt(file, damaged))
                    + " at byte " + damaged + " is wrong");
        }
        return orientation;
    }

    /** Writes 8-bit RGBA. stb's writer is of no use, as any part of a game can make it flip its pictures. */
    public static byte[] encode(int width, int height, int[] rgba) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            ByteBuffer row = ByteBuffer.allocate(1 + 4 * width);
            byte[] bytes = row.array();
            for (int y = 0; y < height; y++) {
                // Filter 1 stores each byte as its difference from the pixel to the left.
                row.clear().put((byte) 1).asIntBuffer().put(rgba, y * width, width);
                for (int i = bytes.length - 1; i > 4; i--) {
                    bytes[i] -= bytes[i - 4];
                }
                out.write(bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putInt(width).putInt(height);
        ByteBuffer png = ByteBuffer.allocate(SIGNATURE.length + 3 * FRAMING + HEADER_BYTES + packed.size());
        png.put(SIGNATURE);
        putChunk(png, "IHDR", header.put((byte) 8).put((byte) 6).array());
        putChunk(png, "IDAT", packed.toByteArray());
        putChunk(png, "IEND", new byte[0]);
        return png.array();
    }

    private static void putChunk(ByteBuffer png, String type, byte[] data) {
        int at = png.position();
        png.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        png.putInt(checksum(png, at, data.length));
    }

    private static String typeAt(byte[] file, int chunk) {
        return new String(file, chunk + 4, 4, StandardCharsets.US_ASCII);
    }

    private static int checksum(ByteBuffer file, int chunk, int length) {
        CRC32 crc = new CRC32();
        crc.update(file.slice(chunk + 4, 4 + length));
        return (int) crc.getValue();
    }
}
