package dev.phalanx.render.gl.texture;

import java.util.Arrays;
import java.util.BitSet;
import org.lwjgl.opengl.GL33C;

/** The texture array that holds the pages. A page in use has a layer of it, so an empty page takes no memory. */
final class PageArray implements AutoCloseable {
    static final int NO_LAYER = -1;

    /** OpenGL 3.3 promises this many. */
    private static final int MAX_LAYERS = 256;

    private final int pageSize;
    private final VideoMemory memory;

    /** By page. */
    private final int[] layers = new int[MAX_LAYERS];

    private final BitSet taken = new BitSet();
    private int texture;
    private int capacity;

    PageArray(int pageSize, VideoMemory memory) {
        this.pageSize = pageSize;
        this.memory = memory;
        Arrays.fill(layers, NO_LAYER);
    }

    int texture() {
        return texture;
    }

    /** {@link #NO_LAYER} if the driver had no room for the page. */
    int layerOf(int page) {
        return layers[page];
    }

    /** Gives a layer to as many of these pages as there is room for. Those that have one keep their texels. */
    void hold(BitSet pages) {
        for (int page = 0; page < layers.length; page++) {
            if (layers[page] != NO_LAYER && !pages.get(page)) {
                taken.clear(layers[page]);
                layers[page] = NO_LAYER;
            }
        }
        int needed = pages.cardinality();
        if (needed > capacity) {
            grow(needed);
        } else if (2 * needed < capacity) {
            resize(needed);
        }
        for (int page = pages.nextSetBit(0); page >= 0; page = pages.nextSetBit(page + 1)) {
            if (layers[page] == NO_LAYER && taken.nextClearBit(0) < capacity) {
                layers[page] = taken.nextClearBit(0);
                taken.set(layers[page]);
            }
        }
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(texture);
    }

    private void grow(int needed) {
        // Half as much again keeps the cost of copying linear.
        int more = Math.max(needed, Math.min(MAX_LAYERS, capacity + capacity / 2)) - capacity;
        while (more > 0 && !resize(capacity + more)) {
            more /= 2;
        }
    }

    /** An array cannot change its size, so its layers are copied into another. If there is no room, it stays. */
    private boolean resize(int newCapacity) {
        int fresh = newCapacity == 0 ? 0 : memory.createArray(pageSize, pageSize, newCapacity);
        if (newCapacity > 0 && fresh == 0) {
            return false;
        }
        if (!VideoMemory.tryToAllocate(() -> copyTo(fresh))) {
            GL33C.glDeleteTextures(fresh);
            return false;
        }
        GL33C.glDeleteTextures(texture);
        texture = fresh;
        capacity = newCapacity;
        taken.clear();
        for (int page = 0; page < layers.length; page++) {
            if (layers[page] != NO_LAYER) {
                layers[page] = taken.length();
                taken.set(layers[page]);
            }
        }
        return true;
    }

    /** In the order of the pages, with no gaps. */
    private void copyTo(int fresh) {
        int from = GL33C.glGenFramebuffers();
        int to = GL33C.glGenFramebuffers();
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, from);
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, to);
        int next = 0;
        for (int layer : layers) {
            if (layer != NO_LAYER) {
                GL33C.glFramebufferTextureLayer(
                        GL33C.GL_READ_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, texture, 0, layer);
                GL33C.glFramebufferTextureLayer(
                        GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, fresh, 0, next++);
                VideoMemory.copyFramebuffer(pageSize, pageSize);
            }
        }
        GL33C.glDeleteFramebuffers(from);
        GL33C.glDeleteFramebuffers(to);
    }
}
