package dev.phalanx.audio.internal.format;

import static dev.phalanx.audio.internal.format.SoundFormats.has;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Finds the samples of a WAV file. The size in the file's own header is often wrong, and is not used. */
final class WavReader {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xFFFE;

    private final byte[] file;
    private final int start;
    private final ByteBuffer in;

    // Where the contents of each chunk begin, or 0 if there is none.
    private int format;
    private int samples;
    private int sampler;

    private long formatSize;
    private long samplesSize;

    /** The size of the samples in an RF64 file. */
    private long longSize = -1;

    WavReader(byte[] file, int start) {
        this.start = start;
        this.file = file;
        in = PcmData.littleEndian(file);
    }

    static boolean recognises(byte[] file, int start) {
        return (has(file, start, "RIFF") || has(file, start, "RF64")) && has(file, start + 8L, "WAVE");
    }

    PcmData read() {
        findChunks();
        if (formatSize < 16) {
            throw new BadSound(format, "the \"fmt \" chunk has " + formatSize + " bytes, but needs 16");
        }
        int channels = unsignedShort(format + 2);
        long rate = unsignedInt(format + 4);
        SampleLayout.requirePlayable(format, channels, rate);
        PcmEncoding encoding = encoding();
        int frameSize = channels * encoding.bytes;
        if (unsignedShort(format + 12) != frameSize) {
            throw new BadSound(
                    format + 12,
                    "a frame is said to have " + unsignedShort(format + 12) + " bytes, but its samples take "
                            + frameSize);
        }
        int frames = (int) (samplesSize / frameSize);
        if (frames == 0) {
            throw new BadSound(samples, "the \"data\" chunk has no samples");
        }
        requireNumbers(encoding, samples + frames * frameSize);
        return new PcmData(withLoop(new SampleLayout(channels, (int) rate, frames)), file, samples, encoding);
    }

    private void findChunks() {
        int at = start + FILE_HEADER;
        while (at + CHUNK_HEADER <= file.length) {
            int body = at + CHUNK_HEADER;
            long size = has(file, at, "data") ? sizeOfSamples(body) : unsignedInt(at + 4);
            if (!isName(at) || size > file.length - body) {
                // What follows the sound is only tags, which are not worth refusing it for.
                if (format != 0 && samples != 0) {
                    return;
                }
                throw new BadSound(
                        at,
                        isName(at)
                                ? "the \"" + new String(file, at, 4, StandardCharsets.US_ASCII) + "\" chunk has " + size
                                        + " bytes, but the file is cut short after " + (file.length - body)
                                : "no chunk begins where one must; the file is damaged");
            }
            noteChunk(at, body, size);
            at = body + (int) size;
            // An odd size is followed by a spare byte, which some programs forget.
            at += size % 2 == 1 && !isChunk(at) ? 1 : 0;
        }
        if (format == 0 || samples == 0) {
            throw new BadSound(
                    file.length, "the file ends without a \"" + (format == 0 ? "fmt " : "data") + "\" chunk");
        }
    }

    private void noteChunk(int at, int body, long size) {
        if (format == 0 && has(file, at, "fmt ")) {
            format = body;
            formatSize = size;
        } else if (samples == 0 && has(file, at, "data")) {
            samples = body;
            samplesSize = size;
        } else if (has(file, at, "smpl") && size >= 60) {
            sampler = body;
        } else if (has(file, at, "ds64") && size >= 16) {
            longSize = in.getLong(body + 8);
        }
    }

    /** A program that writes to a pipe cannot go back to fill in the size, and leaves one near 2 or 4 GiB. */
    private long sizeOfSamples(int body) {
        long size = unsignedInt(body - 4);
        boolean unknown = size == 0xFFFF_FFFFL || (size >= 0x7FFF_EFF0L && size <= 0x8000_0000L);
        return !unknown ? size : longSize > 0 ? longSize : file.length - body;
    }

    private PcmEncoding encoding() {
        int tag = unsignedShort(format);
        if (tag == EXTENSIBLE) {
            if (formatSize < 40) {
                throw new BadSound(format, "the extensible \"fmt \" chunk has " + formatSize + " bytes, but needs 40");
            }
            tag = unsignedShort(format + 24);
        }
        int bits = unsignedShort(format + 14);
        for (PcmEncoding encoding : PcmEncoding.values()) {
            if (tagOf(encoding) == tag && encoding.bytes == (bits + 7) / 8) {
                return encoding;
            }
        }
        String kind = switch (tag) {
            case PCM, FLOAT, A_LAW, MU_LAW -> "numbers of " + bits + " bits";
            case 0x02, 0x11 -> "ADPCM";
            case 0x55 -> "MP3";
            default -> String.format(Locale.ROOT, "format 0x%04X", tag);
        };
        throw new BadSound(format, "the samples are stored as " + kind + "; save it as 16-bit PCM or as Ogg Vorbis");
    }

    private static int tagOf(PcmEncoding encoding) {
        return switch (encoding) {
            case UNSIGNED_8, SIGNED_16, SIGNED_24, SIGNED_32 -> PCM;
            case FLOAT_32, FLOAT_64 -> FLOAT;
            case A_LAW -> A_LAW;
            case MU_LAW -> MU_LAW;
        };
    }

    private void requireNumbers(PcmEncoding encoding, int end) {
        if (tagOf(encoding) == FLOAT) {
            for (int at = samples; at < end; at += encoding.bytes) {
                double sample = encoding == PcmEncoding.FLOAT_32 ? in.getFloat(at) : in.getDouble(at);
                if (!Double.isFinite(sample)) {
                    throw new BadSound(at, "a sample is " + sample + "; the file is damaged");
                }
            }
        }
    }

    /** The first loop of a sampler's chunk, if it runs forwards. It names its last frame, and 0 stands for none. */
    private SampleLayout withLoop(SampleLayout layout) {
        boolean loops = sampler != 0
                && unsignedInt(sampler + 28) > 0
                && unsignedInt(sampler + 40) == 0
                && unsignedInt(sampler + 48) > 0;
        return loops ? layout.withLoop(unsignedInt(sampler + 44), unsignedInt(sampler + 48) + 1) : layout;
    }

    /** Read from a spare byte on, a chunk's size is hundreds of times too large. A name never begins with a space. */
    private boolean isChunk(int at) {
        int body = at + CHUNK_HEADER;
        return body <= file.length
                && isName(at)
                && file[at] != ' '
                && (has(file, at, "data") || unsignedInt(at + 4) <= file.length - body);
    }

    private boolean isName(int at) {
        for (int i = at; i < at + 4; i++) {
            if (i >= file.length || file[i] < ' ' || file[i] > '~') {
                return false;
            }
        }
        return true;
    }

    private int unsignedShort(int at) {
        return Short.toUnsignedInt(in.getShort(at));
    }

    private long unsignedInt(int at) {
        return Integer.toUnsignedLong(in.getInt(at));
    }
}
