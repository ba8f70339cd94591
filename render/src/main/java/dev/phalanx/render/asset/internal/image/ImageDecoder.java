package dev.phalanx.render.asset.internal.image;

import dev.phalanx.internal.Failures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.file.BadFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Decodes PNG, JPEG and TGA through stb, after the checks that stb leaves out. */
public final class ImageDecoder {
    /** The longest side of an image, in pixels. */
    public static final int MAX_SIDE = 8192;

    private static final Pattern NAME = Pattern.compile("(?is).*\\.(png|jpe?g|gif|bmp|webp|tga|psd|ase(prite)?)");

    private ImageDecoder() {}

    public static boolean isImageName(String name) {
        return NAME.matcher(name).matches();
    }

    public static boolean recognises(byte[] file) {
        return PngFile.recognises(file) || JpegFile.recognises(file) || TgaFile.recognises(file);
    }

    public static Pixels decode(byte[] file) {
        if (PngFile.recognises(file)) {
            return decodeOnOwnThread(file, PngFile.check(file), false);
        }
        if (JpegFile.recognises(file)) {
            return decodeOnOwnThread(file, JpegFile.check(file), false);
        }
        if (TgaFile.recognises(file)) {
            return decodeOnOwnThread(file, TgaFile.check(file), TgaFile.declaresNoAlpha(file));
        }
        // stb would also guess at other formats.
        throw new BadFile("it is neither a PNG nor a JPEG nor a TGA file");
    }

    public static void requireWithinLimit(long width, long height) {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new BadFile("it is " + width + " x " + height + " pixels, and the limit is " + MAX_SIDE + " a side");
        }
    }

    /**
     * A game may use stb too. A thread's settings override the global ones for good, and neither can be read back, so
     * only a thread of our own can have the right settings without changing the game's.
     */
    private static Pixels decodeOnOwnThread(byte[] file, ImageOrientation orientation, boolean alphaMayBeUnused) {
        CompletableFuture<Pixels> decoding = CompletableFuture.supplyAsync(
                () -> {
                    STBImage.stbi_set_flip_vertically_on_load_thread(0);
                    // Xcode stores a PNG as premultiplied BGRA.
                    STBImage.stbi_convert_iphone_png_to_rgb_thread(true);
                    STBImage.stbi_set_unpremultiply_on_load_thread(true);
                    return decodeWithStb(file, orientation, alphaMayBeUnused);
                },
                task -> {
                    Thread thread = new Thread(task, "phalanx-image");
                    thread.setDaemon(true);
                    thread.start();
                });
        try {
            return decoding.join();
        } catch (CompletionException e) {
            throw Failures.unchecked(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private static Pixels decodeWithStb(byte[] file, ImageOrientation orientation, boolean alphaMayBeUnused) {
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            int[] channels = new int[1];
            if (!STBImage.stbi_info_from_memory(bytes, width, height, channels)) {
                throw new BadFile("its header is damaged");
            }
            requireWithinLimit(width[0], height[0]);
            ByteBuffer decoded = STBImage.stbi_load_from_memory(bytes, width, height, channels, 4);
            if (decoded == null) {
                throw new BadFile("it is damaged or cut short (" + STBImage.stbi_failure_reason() + ")");
            }
            try {
                IntBuffer rgba = decoded.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
                int opaque = alphaMayBeUnused && isInvisible(rgba) ? 0xFF : 0;
                return orientation.upright(width[0], height[0], (x, y) -> rgba.get(y * width[0] + x) | opaque);
            } finally {
                STBImage.stbi_image_free(decoded);
            }
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private static boolean isInvisible(IntBuffer rgba) {
        return IntStream.range(0, rgba.limit()).allMatch(i -> (rgba.get(i) & 0xFF) == 0);
    }
}
