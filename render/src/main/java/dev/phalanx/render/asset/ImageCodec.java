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

    static Pixels decode(String path, byte[] file) {
        // stb would also guess at formats that have no signature.
        if (!startsWith(file, PNG) && !startsWith(file, JPEG)) {
            throw new AssetException(
                    path, file.length == 0 ? "the file is empty" : "it is neither a PNG nor a JPEG file", null);
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            int[] channels = new int[1];
            if (!STBImage.stbi_info_from_memory(bytes, width, height, channels)) {
                throw new AssetException(
                        path, "its header is damaged, or describes a picture that is far too large", null);
            }
            Assets.requireWithinLimit(path, width[0], height[0]);
            ByteBuffer decoded = STBImage.stbi_load_from_memory(bytes, width, height, channels, 4);
            if (decoded == null) {
                throw new AssetException(
                        path, "it is damaged or cut short (" + STBImage.stbi_failure_reason() + ")", null);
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

    private static boolean startsWith(byte[] file, byte[] signature) {
        return file.length >= signature.length
                && Arrays.equals(file, 0, signature.length, signature, 0, signature.length);
    }
}
