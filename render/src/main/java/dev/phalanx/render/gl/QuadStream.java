package dev.phalanx.render.gl;

import dev.phalanx.render.gl.texture.BufferTexture;
import dev.phalanx.render.gl.texture.TextureUnits;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * Hands a frame's quads to the vertex shader back to front, all with the same number of entries, so that it reads them
 * in a row. A frame that is larger than the driver's buffer textures goes in parts.
 */
final class QuadStream implements AutoCloseable {
    private static final int TEXELS_PER_ENTRY = QuadBuffer.STRIDE / 4;
    private static final int STAGED_QUADS = 256;

    private final BufferTexture buffer = new BufferTexture(TextureUnits.QUADS);
    /** Mapped memory is quick only for long, unbroken writes. */
    private final int[] staged = new int[STAGED_QUADS * 2 * QuadBuffer.STRIDE];

    private final int maxTexels;
    private int entries;
    // The stretch of the frame's order that the buffer holds.
    private int start;
    private int end;

    QuadStream(int maxTexels) {
        this.maxTexels = maxTexels;
    }

    void beginFrame(PackedFrame frame) {
        entries = (frame.quads.allFlags & QuadBuffer.SECOND_ENTRY) != 0 ? 2 : 1;
        if (entries == 2) {
            frame.quads.reserveDetails();
        }
        end = 0;
    }

    int texelsPerQuad() {
        return entries * TEXELS_PER_ENTRY;
    }

    /** Has the buffer hold this position of the order, and returns where its part ends. Positions must not go back. */
    int uploadFrom(PackedFrame frame, int position) {
        if (position >= end) {
            start = position;
            end = position + Math.min(frame.quadCount() - position, maxTexels / texelsPerQuad());
            upload(frame);
        }
        return end;
    }

    int texelOf(int position) {
        return (position - start) * texelsPerQuad();
    }

    @Override
    public void close() {
        buffer.close();
    }

    private void upload(PackedFrame frame) {
        int stride = entries * QuadBuffer.STRIDE;
        long address = buffer.map((long) (end - start) * stride);
        for (int from = start; from < end; from += STAGED_QUADS) {
            int count = Math.min(STAGED_QUADS, end - from);
            stage(frame, from, count, stride);
            MemoryUtil.memCopy(staged, address + 4L * stride * (from - start), 0, count * stride);
        }
        buffer.unmap();
    }

    /** The JIT turns a copy of a fixed few ints into plain moves. */
    private void stage(PackedFrame frame, int from, int count, int stride) {
        int[] data = frame.quads.data;
        int[] order = frame.order();
        for (int i = 0; i < count; i++) {
            System.arraycopy(data, order[from + i] * QuadBuffer.STRIDE, staged, i * stride, QuadBuffer.STRIDE);
        }
        // The shader ignores the second entry of a quad that has none, so any will do.
        int[] details = frame.quads.details;
        for (int i = 0; entries == 2 && i < count; i++) {

            System.arraycopy(
                    details,
                    order[from + i] * QuadBuffer.STRIDE,
                    staged,
                    i * stride + QuadBuffer.STRIDE,
                    QuadBuffer.STRIDE);
        }
    }
}
