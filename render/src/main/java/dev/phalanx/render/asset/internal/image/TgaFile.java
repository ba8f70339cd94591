package dev.phalanx.render.asset.internal.image;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** The header of a TGA file, in which BMFont writes its pages by default. */
final class TgaFile {
    private static final int HEADER_BYTES = 18;
    private static final int HAS_PALETTE = 1;
    private static final int TYPE = 2;
    private static final int PALETTE_START = 3;
    private static final int PALETTE_LENGTH = 5;
    private static final int PALETTE_BITS = 7;
    private static final int WIDTH = 12;
    private static final int HEIGHT = 14;
    private static final int BITS = 16;
    private static final int FLAGS = 17;
    /** Indices, colours and greys, and the same in runs. */
    private static final Set<Integer> TYPES = Set.of(1, 2, 3, 9, 10, 11);

    private static final Set<Integer> DEPTHS = Set.of(8, 15, 16, 24, 32);

    private TgaFile() {}

    /** The format has no signature, but no text has such a header. */
    static boolean recognises(byte[] file) {
        return file.length >= HEADER_BYTES
                && TYPES.contains((int) file[TYPE])
                && file[HAS_PALETTE] == (file[TYPE] % 8 == 1 ? 1 : 0)
                && DEPTHS.contains((int) file[BITS])
                && (file[FLAGS] & 0xC0) == 0;
    }

    /** Some tools leave the fourth byte of such a file at zero, and others put alpha there all the same. */
    static boolean declaresNoAlpha(byte[] file) {
        return (file[FLAGS] & 0x0F) == 0;
    }

    /** Rejects a file that is cut short, which stb would fill up, and finds mirrored rows, which stb ignores. */
    static ImageOrientation check(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        ImageDecoder.requireWithinLimit(in.getChar(WIDTH), in.getChar(HEIGHT));
        long at = HEADER_BYTES + Byte.toUnsignedLong(file[0]);
        if (file[HAS_PALETTE] == 1) {
            if (in.getChar(PALETTE_START) != 0) {
                throw new BadFile("it is a TGA file whose palette does not begin at entry 0; save it as a PNG");
            }
            at += (long) in.getChar(PALETTE_LENGTH) * bytesOf(file[PALETTE_BITS]);
        }
        int size = bytesOf(file[BITS]);
        long left = (long) in.getChar(WIDTH) * in.getChar(HEIGHT);
        if (file[TYPE] < 8) {
            at += left * size;
            left = 0;
        }
        while (left > 0 && at < file.length) {
            byte packet = file[(int) at];
            long count = Math.min(left, (packet & 0x7F) + 1);
            at += 1 + (packet < 0 ? size : count * size);
            left -= count;
        }
        if (left > 0 || at > file.length) {
            throw new BadFile("it is cut short");
        }
        return (file[FLAGS] & 0x10) == 0 ? ImageOrientation.TOP_LEFT : ImageOrientation.TOP_RIGHT;
    }

    private static int bytesOf(byte bits) {
        return ((bits & 0xFF) + 7) / 8;
    }
}
