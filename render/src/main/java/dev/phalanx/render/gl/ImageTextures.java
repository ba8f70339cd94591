package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.pipeline.PackedFrame;
import dev.phalanx.render.pipeline.Placement;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/**
 * The texture array of pages, a one-layer array for each image that fits none, and the list of where each image lies.
 */
final class ImageTextures implements AutoCloseable {
    private final int pageSize;
    private final int filter;
    /** By the number of the placement. */
    private final Int2IntMap ownTextures = new Int2IntOpenHashMap();

    private final StreamedInts placements = new StreamedInts(QuadProgram.PLACEMENTS_UNIT, GL33C.GL_RGBA32UI);
    private @Nullable Placement[] uploaded = new Placement[0];
    private int[] listed = new int[0];
    private int array;
    private int arrayPages;
    private int version;

    ImageTextures(int pageSize, boolean linear) {
        this.pageSize = pageSize;
        filter = linear ? GL33C.GL_LINEAR : GL33C.GL_NEAREST;
    }

    /** Uploads the images that have been placed since the last frame, and deletes the textures of those freed. */
    void catchUp(PackedFrame frame) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + QuadProgram.IMAGES_UNIT);
        if (version != frame.placementVersion()) {
            version = frame.placementVersion();
            boolean refill = frame.pages() > arrayPages;
            if (refill) {
                // An array cannot grow. Half as much again keeps the cost of refilling it linear.
                arrayPages = Math.max(frame.pages(), Math.min(256, arrayPages + arrayPages / 2));
                GL33C.glDeleteTextures(array);
                array = create(pageSize, pageSize, arrayPages);
            }
            if (uploaded.length < frame.placementCount()) {
                uploaded = Arrays.copyOf(uploaded, 2 * frame.placementCount());
                listed = Arrays.copyOf(listed, 4 * uploaded.length);
            }
            for (int i = 0; i < frame.placementCount(); i++) {
                update(i, frame.placement(i), refill);
            }
            placements.upload(listed, 4 * frame.placementCount());
        }
        placements.bind();
    }

    private void update(int number, @Nullable Placement placement, boolean refill) {
        if (Objects.equals(placement, uploaded[number]) && (placement == null || placement.ownTexture() || !refill)) {
            return;
        }
        uploaded[number] = placement;
        if (ownTextures.containsKey(number)) {
            GL33C.glDeleteTextures(ownTextures.remove(number));
        }
        if (placement != null) {
            Pixels stored = placement.pixels();
            Region region = placement.region();
            if (placement.ownTexture()) {
                ownTextures.put(number, create(stored.width(), stored.height(), 1));
            }
            upload(placement);
            listed[4 * number] =
                    placement.ownTexture() ? 0 : placement.x() | placement.y() << 12 | placement.page() << 24;
            listed[4 * number + 1] = region.width() | region.height() << 16;
            listed[4 * number + 2] = region.left() | region.top() << 16;
            listed[4 * number + 3] = stored.width() | stored.height() << 16;
        }
    }

    /** Binds an image's own texture or, for -1, the shared array. */
    void bind(int ownTexture) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + QuadProgram.IMAGES_UNIT);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_ARRAY, ownTexture < 0 ? array : ownTextures.get(ownTexture));
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(array);
        placements.close();
        ownTextures.values().forEach(GL33C::glDeleteTextures);
    }

    private int create(int width, int height, int layers) {
        int texture = GL33C.glGenTextures();
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_ARRAY, texture);
        GL33C.glTexImage3D(
                GL33C.GL_TEXTURE_2D_ARRAY,
                0,
                GL33C.GL_RGBA8,
                width,
                height,
                layers,
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                0);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D_ARRAY, GL33C.GL_TEXTURE_MIN_FILTER, filter);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D_ARRAY, GL33C.GL_TEXTURE_MAG_FILTER, filter);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D_ARRAY, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D_ARRAY, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
        return texture;
    }

    private void upload(Placement placement) {
        Pixels pixels = placement.pixels();
        int[] values = new int[pixels.width() * pixels.height()];
        Arrays.setAll(values, i -> premultiplied(pixels.rgba(i % pixels.width(), i / pixels.width())));
        bind(placement.ownTexture() ? placement.page() : -1);
        GL33C.glTexSubImage3D(
                GL33C.GL_TEXTURE_2D_ARRAY,
                0,
                placement.x(),
                placement.y(),
                placement.ownTexture() ? 0 : placement.page(),
                pixels.width(),
                pixels.height(),
                1,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_INT_8_8_8_8,
                values);
    }

    private static int premultiplied(int rgba) {
        int alpha = rgba & 0xFF;
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            result |= (((rgba >>> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }
}
