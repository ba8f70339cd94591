package dev.phalanx.render.asset;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Writes images in the formats that the library only reads. */
final class ImageFixtures {
    static final int FROM_TOP = 0x20;
    static final int FROM_RIGHT = 0x10;

    private ImageFixtures() {}

    /** With 8 bits it stores the red channel as grey. The flags are the header's last byte. */
    static byte[] tga(Pixels picture, int bits, boolean runs, int flags) {
        int width = picture.width();
        int height = picture.height();
        ByteBuffer out = ByteBuffer.allocate(21 + 5 * width * height).order(ByteOrder.LITTLE_ENDIAN);
        out.put(new byte[] {3, 0, (byte) ((bits == 8 ? 3 : 2) + (runs ? 8 : 0))})
                .position(12);
        out.putShort((short) width).putShort((short) height).put((byte) bits).put((byte) flags);
        out.put(new byte[] {'i', 'd', '!'});
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels,
                i -> picture.rgba(
                        (flags & FROM_RIGHT) == 0 ? i % width : width - 1 - i % width,
                        (flags & FROM_TOP) == 0 ? height - 1 - i / width : i / width));
        for (int i = 0, count; i < pixels.length; i += count) {
            count = 1;
            while (runs && count < 128 && i + count < pixels.length && pixels[i + count] == pixels[i]) {
                count++;
            }
            if (runs) {
                out.put((byte) (count == 1 ? 0 : 0x7F + count));
            }
            int rgba = pixels[i];
            byte[] bgra = {(byte) (rgba >> 8), (byte) (rgba >> 16), (byte) (rgba >> 24), (byte) rgba};
            out.put(bgra, bits == 8 ? 2 : 0, bits / 8);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    static byte[] jpeg(Pixels picture) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer bytes = MemoryUtil.memAlloc(4 * picture.width() * picture.height());
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            file.writeBytes(part);
        })) {
            bytes.order(ByteOrder.BIG_ENDIAN);
            for (int i = 0; i < bytes.limit() / 4; i++) {
                bytes.putInt(4 * i, picture.rgba(i % picture.width(), i / picture.width()));
            }
            STBImageWrite.stbi_write_jpg_to_func(sink, 0, picture.width(), picture.height(), 4, bytes, 100);
            return file.toByteArray();
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    /** One directory, with a width before the orientation. */
    static byte[] exif(int orientation, ByteOrder order) {
        ByteBuffer out = ByteBuffer.allocate(38).order(order);
        out.putShort((short) (order == ByteOrder.BIG_ENDIAN ? 0x4D4D : 0x4949)).putShort((short) 42);
        out.putInt(8).putShort((short) 2);
        out.putShort((short) 0x100).putShort((short) 4).putInt(1).putInt(3);
        out.putShort((short) 0x112).putShort((short) 3).putInt(1).putShort((short) orientation);
        return out.array();
    }

    static byte[] jpegWithExif(byte[] jpeg, byte[] exif) {
        ByteBuffer segment = ByteBuffer.allocate(10 + exif.length);
        segment.putShort((short) 0xFFE1).putShort((short) (8 + exif.length));
        return inserted(
                jpeg,
                2,
                segment.put("Exif\0\0".getBytes(StandardCharsets.US_ASCII)).put(exif));
    }

    static byte[] pngWithChunk(byte[] png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length).putInt(data.length);
        CRC32 crc = new CRC32();
        crc.update(chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(data).array(), 4, 4 + data.length);
        return inserted(png, 33, chunk.putInt((int) crc.getValue()));
    }

    private static byte[] inserted(byte[] file, int at, ByteBuffer piece) {
        return ByteBuffer.allocate(file.length + piece.capacity())
                .put(file, 0, at)
                .put(piece.array())
                .put(file, at, file.length - at)
                .array();
    }
}
