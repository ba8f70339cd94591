package dev.phalanx.audio.internal.format;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Checks the lengths in a Vorbis file's tags, which stb trusts, and finds the loop that they state. */
final class VorbisTags {
    private static final Set<String> LOOP_TAGS = Set.of("LOOPSTART", "LOOPLENGTH", "LOOPEND");
    private static final int LONGEST_LOOP_TAG = 48;

    /** Each turn of a streamed loop is a search through the file. */
    private static final int SHORTEST_LOOP = 1024;

    /** What stb needs to keep them. */
    final int memory;

    private final int page;
    private final ByteBuffer in;
    private final Map<String, String> loop = new HashMap<>();

    VorbisTags(byte[] packet, int page) {
        this.page = page;
        in = PcmData.littleEndian(packet);
        if (!SoundFormats.has(packet, 0, "\3vorbis")) {
            throw damaged();
        }
        in.position("\3vorbis".length());
        int encoder = nextLength();
        in.position(in.position() + encoder);
        int count = nextLength();
        for (int i = 0; i < count; i++) {
            int length = nextLength();
            if (length <= LONGEST_LOOP_TAG && length > 0 && (packet[in.position()] | ' ') == 'l') {
                note(new String(packet, in.position(), length, StandardCharsets.US_ASCII));
            }
            in.position(in.position() + length);
        }
        if (!in.hasRemaining() || (in.get() & 1) == 0) {
            throw damaged();
        }
        memory = packet.length + 16 * count;
    }

    SampleLayout applyLoop(SampleLayout layout) {
        long start = frameOf("LOOPSTART");
        long length = frameOf("LOOPLENGTH");
        long stated = length > 0 ? start + length : frameOf("LOOPEND");
        long end = stated == 0 ? layout.frames() : Math.min(stated, layout.frames());
        if (end - start < (layout.isStreamed() ? SHORTEST_LOOP : 1)) {
            throw new BadSound(
                    page, "its tags make a loop from frame " + start + " to " + end + ", which is empty or too short");
        }
        return layout.withLoop(start, end);
    }

    private void note(String tag) {
        int equals = tag.indexOf('=');
        String name = tag.substring(0, Math.max(0, equals)).strip().replace("_", "");
        if (LOOP_TAGS.contains(name.toUpperCase(Locale.ROOT))) {
            loop.put(name.toUpperCase(Locale.ROOT), tag.substring(equals + 1).strip());
        }
    }

    /** 0 if there is no such tag. */
    private long frameOf(String name) {
        String value = loop.getOrDefault(name, "");
        if (!value.matches("\\d{0,15}")) {
            throw new BadSound(
                    page,
                    "the tag " + name + " is \"" + value.replaceAll("\\P{Print}", "?")
                            + "\", but must be a whole number of frames");
        }
        return value.isEmpty() ? 0 : Long.parseLong(value);
    }

    private int nextLength() {
        int length = in.remaining() < 4 ? -1 : in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw damaged();
        }
        return length;
    }

    private BadSound damaged() {
        return new BadSound(page, "its tags are damaged");
    }
}
