package dev.phalanx.audio.internal.format;

import static org.lwjgl.stb.STBVorbis.VORBIS_feature_not_supported;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_frame_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_sample_offset;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_frame;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBVorbisAlloc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Decodes with stb, a packet at a time. stb's calls that read any number of samples are not used, because they keep
 * those of the old position after a seek.
 */
final class VorbisReader implements SampleReader {
    static final int LONGEST_BLOCK = 8192;

    /** Many times what real files need. stb gets no more, so a file cannot make it take memory without end. */
    private static final int DECODER_MEMORY = 4 << 20;

    private final int channels;
    private final int origin;
    private final int firstPageFrames;

    /** The decoded packet, then stb's own memory, and then the file. */
    private final ByteBuffer memory;

    private final ShortBuffer packet;
    private final long decoder;
    private int next;
    private int available;
    private boolean lost;

    VorbisReader(VorbisStream stream, int origin, int firstPageFrames) {
        this.origin = origin;
        this.firstPageFrames = firstPageFrames;
        channels = stream.channels();
        int packetSize = 2 * channels * LONGEST_BLOCK;
        int workSize = (DECODER_MEMORY + stream.tagMemory()) & -16;
        int fileSize = stream.end() - stream.start();
        memory = MemoryUtil.memAlloc(packetSize + workSize + fileSize);
        packet = MemoryUtil.memSlice(memory, 0, packetSize).asShortBuffer();
        ByteBuffer file = MemoryUtil.memSlice(memory, packetSize + workSize, fileSize);
        file.put(0, stream.file(), stream.start(), fileSize);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer error = stack.callocInt(1);
            STBVorbisAlloc work =
                    STBVorbisAlloc.calloc(stack).alloc_buffer(MemoryUtil.memSlice(memory, packetSize, workSize));
            decoder = stb_vorbis_open_memory(file, error, work);
            if (decoder == MemoryUtil.NULL) {
                throw new BadSound(
                        error.get(0) == VORBIS_feature_not_supported
                                ? "its header asks for floor type 0, which stb cannot decode; encode it anew"
                                : "its Vorbis headers are damaged (error " + error.get(0) + " of stb_vorbis)");
            }
        } catch (RuntimeException | LinkageError e) {
            MemoryUtil.memFree(memory);
            throw e;
        }
    }

    @Override
    public int read(ShortBuffer out, int frames) {
        int done = 0;
        while (done < frames && hasMore()) {
            int count = Math.min(frames - done, available - next);
            for (int i = next * channels; i < (next + count) * channels; i++) {
                out.put(packet.get(i));
            }
            next += count;
            done += count;
        }
        return done;
    }

    @Override
    public void seek(int frame) {
        next = available;
        // Until the end of the first page stb counts from 0, whatever position the file begins with.
        boolean early = frame < firstPageFrames + 2 * LONGEST_BLOCK;
        int found = early || !stb_vorbis_seek_frame(decoder, origin + frame)
                ? -1
                : stb_vorbis_get_sample_offset(decoder) - origin;
        // stb's search fails in some files that it can decode. Going through them is slow, but better than silence.
        lost = found < 0 && !stb_vorbis_seek_start(decoder);
        skip(frame - Math.max(0, found));
    }

    /** Returns how many frames there were. */
    int skip(int frames) {
        int done = 0;
        while (done < frames && hasMore()) {
            int count = Math.min(frames - done, available - next);
            next += count;
            done += count;
        }
        return done;
    }

    @Override
    public void close() {
        stb_vorbis_close(decoder);
        MemoryUtil.memFree(memory);
    }

    private boolean hasMore() {
        if (next == available && !lost) {
            next = 0;
            available = Math.max(0, stb_vorbis_get_frame_short_interleaved(decoder, channels, packet));
        }
        return next < available;
    }
}
