package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A buffer texture whose contents are replaced whole. */
final class StreamedInts implements AutoCloseable {
    private final int buffer = GL33C.glGenBuffers();
    private final int texture = GL33C.glGenTextures();
    private final int unit;
    private final int format;

    StreamedInts(int unit, int format) {
        this.unit = unit;
        this.format = format;
    }

    /** Uploads the first {@code count} values and binds the texture. */
    void upload(int[] values, int count) {
        MemoryUtil.memCopy(values, map(count), 0, count);
        unmap();
    }

    /** Gives the address of room for this many values, to be written before {@link #unmap}. */
    long map(long count) {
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
    void unmap() {
        GL33C.glUnmapBuffer(GL33C.GL_TEXTURE_BUFFER);
        bind();
        GL33C.glTexBuffer(GL33C.GL_TEXTURE_BUFFER, format, buffer);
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
