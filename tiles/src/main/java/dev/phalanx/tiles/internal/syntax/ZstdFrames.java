package dev.phalanx.tiles.internal.syntax;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.zstd.Zstd;
import org.lwjgl.util.zstd.ZstdErrors;

/** The only use of native code, so a game whose maps do not use Zstandard needs none. */
final class ZstdFrames {
    private static final int ERROR_OUTPUT_TOO_SMALL = ZstdErrors.ZSTD_error_dstSize_tooSmall;

    private ZstdFrames() {}

    /** Lends the expanded bytes to {@code reader}, unless there are more than {@code most}. */
    static boolean expand(byte[] packed, int most, Consumer<ByteBuffer> reader) throws IOException {
        ByteBuffer memory = MemoryUtil.memAlloc(packed.length + most + 1);
        try {
            ByteBuffer source = memory.slice(0, packed.length).put(0, packed);
            ByteBuffer expanded = memory.slice(packed.length, most);
            long size = Zstd.ZSTD_decompress(expanded, source);
            if (!Zstd.ZSTD_isError(size)) {
                reader.accept(expanded.limit((int) size));
                return true;
            }
            if (-size == ERROR_OUTPUT_TOO_SMALL) {
                return false;
            }
            throw new IOException(Zstd.ZSTD_getErrorName(size));
        } finally {
            MemoryUtil.memFree(memory);
        }
    }
}
