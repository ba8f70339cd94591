package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.Frame;
import dev.phalanx.render.batch.Placement;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.lwjgl.opengl.GL33C;

/**
 * The texture array of pages, a one-layer array for each image that fits none, and the list of where each image lies.
 */
final class ImageTextures implements AutoCloseable {
    private final int pageSize;
    private final int filter;
    private final IntArrayList ownTextures = new IntArrayList();
    private final StreamedInts placements = new StreamedInts(QuadProgram.PLACEMENTS_UNIT, GL33C.GL_RGBA32UI);
    private final IntArrayList listed = new IntArrayList();
    private int array;
    private int arrayPages;
    private int uploaded;

    ImageTextures(int pageSize, boolean linear) {
        this.pageSize = pageSize;
        filter = linear ? GL33C.GL_LINEAR : GL33C.GL_NEAREST;
    }

    /** Uploads the images that have been placed since the last frame. */
    void catchUp(Frame frame) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + QuadProgram.IMAGES_UNIT);
        if (frame.pages() > arrayPages) {
            // An array cannot grow. Half as much again keeps the cost of refilling it linear.
            arrayPages = Math.max(frame.pages(), Math.min(256, arrayPages + arrayPages / 2));
            GL33C.glDeleteTextures(array);
            array = create(pageSize, pageSize, arrayPages);
            for (int i = 0; i < uploaded; i++) {
                if (!frame.placement(i).ownTexture()) {
                    upload(frame.placement(i));
                }
            }
        }
        boolean grown = uploaded < frame.placementCount();
        for (; uploaded < frame.placementCount(); uploaded++) {
            Placement placement = frame.placement(uploaded);
            if (placement.ownTexture()) {
                ownTextures.add(
                        create(placement.pixels().width(), placement.pixels().height(), 1));
            }
            upload(placement);
            listed.add(placement.x() | placement.y() << 16);
            listed.add(placement.pixels().width() | placement.pixels().height() << 16);
            listed.add(placement.ownTexture() ? 0 : placement.page());
            listed.add(0);
        }
        if (grown) {
            placements.upload(listed.elements(), listed.size());
        }
        placements.bind();
    }

    /** Binds an image's own texture or, for -1, the shared array. */
    void bind(int ownTexture) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + QuadProgram.IMAGES_UNIT);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_ARRAY, ownTexture < 0 ? array : ownTextures.getInt(ownTexture));
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(array);
        placements.close();
        ownTextures.forEach(GL33C::glDeleteTextures);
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
