package dev.phalanx.render.gl.texture;

import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A buffer texture of four ints a texel. Each upload replaces all of its contents. */
public final class BufferTexture implements AutoCloseable {
    private final int buffer = GL33C.glGenBuffers();
    private final int texture = GL33C.glGenTextures();
    private final int unit;

    public BufferTexture(int unit) {
        this.unit = unit;
    }

    /** Uploads the first {@code count} values and binds the texture. */
    void upload(int[] values, int count) {
        MemoryUtil.memCopy(values, map(count), 0, count);
        unmap();
    }

    /** Gives the address of room for this many values, to be written before {@link #unmap}. */
    public long map(long count) {
        long bytes = 4 * count;
        GL33C.glBindBuffer(GL33C.GL_TEXTURE_BUFFER, buffer);
        // Fresh storage, so that the GPU can go on reading the last frame's.
        GL33C.glBufferData(GL33C.GL_TEXTURE_BUFFER, bytes, GL33C.GL_STREAM_DRAW);
        long address = GL33C.nglMapBufferRange(
                GL33C.GL_TEXTURE_BUFFER, 0, bytes, GL33C.GL_MAP_WRITE_BIT | GL33C.GL_MAP_INVALIDATE_BUFFER_BIT);
        if (address == 0) {
            throw new IllegalStateException(
                    "the driver has no room for " + bytes + " bytes of quads; GL error " + GL33C.glGetError());
        }
        return address;
    }

    /** Also binds the texture. */
    public void unmap() {
        GL33C.glUnmapBuffer(GL33C.GL_TEXTURE_BUFFER);
        bind();
        GL33C.glTexBuffer(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_RGBA32UI, buffer);
    }

    void bind() {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_BUFFER, texture);
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteBuffers(buffer);
    }
}
