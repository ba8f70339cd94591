package dev.phalanx.render.asset;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** PNG and JPEG, through stb. */
final class ImageCodec {
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};
    private static final byte[] JPEG = {(byte) 0xFF, (byte) 0xD8};

    private ImageCodec() {}

    static boolean recognises(byte[] file) {
        return startsWith(file, PNG) || startsWith(file, JPEG);
    }

    static Pixels decode(byte[] file) {
        // stb would also guess at formats that have no signature.
        if (!recognises(file)) {
            throw new BadFile("it is neither a PNG nor a JPEG file");
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            int[] channels = new int[1];
            if (!STBImage.stbi_info_from_memory(bytes, width, height, channels)) {
                throw new BadFile("its header is damaged, or describes a picture that is far too large");
            }
            requireWithinLimit(width[0], height[0]);
            if (startsWith(file, JPEG) && !hasJpegEnd(file)) {
                throw new BadFile("it is cut short");
            }
            ByteBuffer decoded = STBImage.stbi_load_from_memory(bytes, width, height, channels, 4);
            if (decoded == null) {
                throw new BadFile("it is damaged or cut short (" + STBImage.stbi_failure_reason() + ")");
            }
            try {
                IntBuffer rgba = decoded.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
                return Pixels.paint(width[0], height[0], (x, y) -> rgba.get(y * width[0] + x));
            } finally {
                STBImage.stbi_image_free(decoded);
            }
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    static byte[] encodePng(int width, int height, int[] rgba) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer bytes = MemoryUtil.memAlloc(rgba.length * 4).order(ByteOrder.BIG_ENDIAN);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            png.writeBytes(part);
        })) {
            bytes.asIntBuffer().put(rgba);
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, 4, bytes, width * 4)) {
                throw new OutOfMemoryError("no native memory to encode a PNG of " + width + " x " + height);
            }
            return png.toByteArray();
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    static void requireWithinLimit(int width, int height) {
        if (width > Assets.MAX_SIDE || height > Assets.MAX_SIDE) {
            throw new BadFile(
                    "it is " + width + " x " + height + " pixels, and the limit is " + Assets.MAX_SIDE + " a side");
        }
    }

    /** stb makes up the missing part of a JPEG without a word. Segments are skipped, as a thumbnail has an end too. */
    private static boolean hasJpegEnd(byte[] file) {
        int at = 2;
        while (at + 3 < file.length) {
            int marker = file[at] == (byte) 0xFF ? file[at + 1] & 0xFF : 0;
            if (marker == 0xD9) {
                return true;
            }
            boolean hasLength = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > 0xD8);
            at += hasLength ? 2 + ((file[at + 2] & 0xFF) << 8 | (file[at + 3] & 0xFF)) : 1;
        }
        for (; at + 1 < file.length; at++) {
            if (file[at] == (byte) 0xFF && file[at + 1] == (byte) 0xD9) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWith(byte[] file, byte[] signature) {
        return file.length >= signature.length
                && Arrays.equals(file, 0, signature.length, signature, 0, signature.length);
    }
}
