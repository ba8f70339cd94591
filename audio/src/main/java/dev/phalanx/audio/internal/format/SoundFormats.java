package dev.phalanx.audio.internal.format;

import org.jspecify.annotations.Nullable;

/** Tells the format of a sound file by its contents. */
public final class SoundFormats {
    private static final int ID3_HEADER = 10;
    private static final int ID3_HAS_FOOTER = 0x10;

    private SoundFormats() {}

    public static boolean recognises(byte[] file) {
        int start = afterTag(file);
        return WavReader.recognises(file, start) || has(file, start, "OggS");
    }

    public static SampleData read(byte[] file) {
        int start = afterTag(file);
        if (WavReader.recognises(file, start)) {
            return new WavReader(file, start).read();
        }
        if (has(file, start, "OggS")) {
            return VorbisData.read(file, start);
        }
        String format = otherFormat(file, start);
        throw new BadSound(
                format == null
                        ? "it begins like neither a WAV file nor an Ogg file"
                        : "it is " + format + " file; convert it to Ogg Vorbis or to a plain WAV file");
    }

    static boolean has(byte[] file, long at, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (at + i >= file.length || file[(int) at + i] != (byte) text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Some tag editors put an ID3 tag in front of any file. Its size has seven bits in each byte. */
    private static int afterTag(byte[] file) {
        if (file.length < ID3_HEADER || !has(file, 0, "ID3")) {
            return 0;
        }
        int size = 0;
        for (int i = 6; i < ID3_HEADER; i++) {
            size = size << 7 | (file[i] & 0x7F);
        }
        return ID3_HEADER + size + ((file[5] & ID3_HAS_FOOTER) == 0 ? 0 : ID3_HEADER);
    }

    private static @Nullable String otherFormat(byte[] file, int start) {
        if (has(file, start, "fLaC")) {
            return "a FLAC";
        } else if (has(file, start, "FORM")) {
            return "an AIFF";
        } else if (has(file, start, "RIFX")) {
            return "a big-endian WAV";
        } else if (has(file, start + 4L, "ftyp")) {
            return "an MP4";
        }
        boolean mpegFrame = start + 1 < file.length && file[start] == (byte) 0xFF && (file[start + 1] & 0xE0) == 0xE0;
        return mpegFrame ? "an MP3 or AAC" : null;
    }
}
