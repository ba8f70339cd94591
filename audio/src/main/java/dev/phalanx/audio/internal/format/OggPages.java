package dev.phalanx.audio.internal.format;

import static dev.phalanx.audio.internal.format.SoundFormats.has;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * Walks the pages of an Ogg Vorbis file and checks each. stb checks no checksum, and takes a cut or damaged page for
 * the end of the sound.
 */
final class OggPages {
    /** Enough for the picture of an album. */
    static final int MOST_TAG_BYTES = 8 << 20;

    private static final int HEADER = 27;
    private static final int CHECKSUM = 22;
    private static final int CONTINUED = 1;
    private static final int FIRST = 2;
    private static final int LAST = 4;
    private static final int HEADER_PACKETS = 3;

    /** Each page that ends a packet must state a position. All up to the first that does is decoded while loading. */
    private static final int MOST_UNPLACED_PACKETS = 4096;

    private static final int IDENTIFICATION_SIZE = 30;
    private static final int[] CRC_TABLE =
            IntStream.range(0, 256).map(OggPages::crcOfByte).toArray();

    final int start;

    /** Where the first packet, which names the format, begins. */
    final int identification;

    /** The second packet. */
    final ByteArrayOutputStream tags = new ByteArrayOutputStream();

    int tagsPage;

    /** The end of the first page that has sound, and the position in frames that it states. */
    int firstSoundEnd;

    long firstPosition;
    int lastPage;
    long lastPosition;
    int end;

    private final byte[] file;
    private final ByteBuffer in;
    private int sequence;
    private int packets;
    private boolean inPacket;

    OggPages(byte[] file, int start) {
        this.file = file;
        this.start = start;
        in = PcmData.littleEndian(file);
        identification = start + HEADER + 1;
        end = start;
        for (int number = 0; number == 0 || (file[lastPage + 5] & LAST) == 0; number++) {
            lastPage = end;
            end = checkedEndOf(lastPage);
            requireInSequence(lastPage, number);
            takePackets(lastPage);
        }
        if (has(file, end, "OggS")) {
            throw severalStreams(end);
        }
        if (firstSoundEnd == 0) {
            throw new BadSound(end, "the file ends before it has any samples");
        }
    }

    int soundPackets() {
        return packets - HEADER_PACKETS;
    }

    private int checkedEndOf(int page) {
        if (page == file.length) {
            throw new BadSound(page, "the file is cut short before its last page");
        }
        int after = page + HEADER;
        if (after <= file.length) {
            if (!has(file, page, "OggS\0")) {
                throw new BadSound(page, "no page begins where one must; the file is damaged");
            }
            after += segmentsOf(page);
            for (int i = 0; i < segmentsOf(page) && after <= file.length; i++) {
                after += lengthOf(page, i);
            }
        }
        if (after > file.length) {
            throw new BadSound(page, "the file is cut short in the middle of a page");
        }
        int crc = 0;
        for (int at = page; at < after; at++) {
            int value = at >= page + CHECKSUM && at < page + CHECKSUM + 4 ? 0 : Byte.toUnsignedInt(file[at]);
            crc = crc << 8 ^ CRC_TABLE[crc >>> 24 ^ value];
        }
        if (crc != in.getInt(page + CHECKSUM)) {
            throw new BadSound(page, "a page has a wrong checksum; the file is damaged");
        }
        return after;
    }

    private void requireInSequence(int page, int number) {
        if (number == 0) {
            requireVorbis();
        } else if (in.getInt(page + 14) != in.getInt(start + 14)) {
            throw severalStreams(page);
        }
        int flags = file[page + 5];
        // A recording of a broadcast has its headers, and then joins the sound at a later page.
        boolean mayJump = number == 0 || packets == HEADER_PACKETS;
        boolean follows = mayJump || in.getInt(page + 18) == sequence + 1;
        if (!follows || ((flags & CONTINUED) != 0) != inPacket || ((flags & FIRST) != 0) != (number == 0)) {
            throw new BadSound(page, "a page is missing or out of order; the file is damaged");
        }
        sequence = in.getInt(page + 18);
    }

    private void requireVorbis() {
        if (segmentsOf(start) != 1
                || lengthOf(start, 0) != IDENTIFICATION_SIZE
                || !has(file, identification, "\1vorbis")) {
            String kind = has(file, identification, "OpusHead")
                    ? "Opus"
                    : has(file, identification + 1L, "FLAC") ? "FLAC" : "something else";
            throw new BadSound(identification, "it holds " + kind + " and not Vorbis; convert it to Ogg Vorbis");
        }
    }

    private void takePackets(int page) {
        int at = page + HEADER + segmentsOf(page);
        int before = Math.max(packets, HEADER_PACKETS);
        for (int i = 0; i < segmentsOf(page); i++) {
            int length = lengthOf(page, i);
            if (packets == 1) {
                tagsPage = tagsPage == 0 ? page : tagsPage;
                if (tags.size() + length > MOST_TAG_BYTES) {
                    throw new BadSound(page, "its tags are larger than the limit of 8 MiB");
                }
                tags.write(file, at, length);
            }
            at += length;
            inPacket = length == 255;
            packets += inPacket ? 0 : 1;
        }
        long position = in.getLong(page + 6);
        if (firstSoundEnd == 0 && soundPackets() > MOST_UNPLACED_PACKETS) {
            throw new BadSound(page, "its pages do not say where in the sound they are; the file is damaged");
        }
        if (packets > before && position != -1) {
            if (position < lastPosition) {
                throw new BadSound(page, "a page is said to end before the one in front of it; the file is damaged");
            }
            lastPosition = position;
            if (firstSoundEnd == 0) {
                firstSoundEnd = at;
                firstPosition = position;
            }
        }
    }

    private int segmentsOf(int page) {
        return Byte.toUnsignedInt(file[page + HEADER - 1]);
    }

    private int lengthOf(int page, int segment) {
        return Byte.toUnsignedInt(file[page + HEADER + segment]);
    }

    private static BadSound severalStreams(int page) {
        return new BadSound(page, "a second stream begins; save the sound as a single Vorbis stream");
    }

    /** Ogg's checksum runs the other way round from that of {@code java.util.zip}. */
    private static int crcOfByte(int value) {
        int crc = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc << 1 ^ (crc < 0 ? 0x04C1_1DB7 : 0);
        }
        return crc;
    }
}
