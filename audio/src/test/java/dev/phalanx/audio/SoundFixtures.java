package dev.phalanx.audio;

import dev.phalanx.render.asset.Assets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Builds sound files. The two Ogg files are what oggenc has made of a sine, and of a stereo sweep of 11.5 seconds. */
final class SoundFixtures {
    private SoundFixtures() {}

    static byte[] bytes(String name) {
        try (InputStream in = SoundFixtures.class.getResourceAsStream("/sounds/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void copy(String name, Path folder) {
        write(folder.resolve(name), bytes(name));
    }

    static Waveform load(Path folder, String name, byte[] file) {
        write(folder.resolve(name), file);
        try (Assets assets = new Assets(folder)) {
            assets.addLoader(Waveform.LOADER);
            return assets.load(name, Waveform.class);
        }
    }

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer edit(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    /** One to four bytes replaced, mostly by those that make a number very large or very small. */
    static byte[] mutated(byte[] file, int from, int to, Random random) {
        byte[] copy = file.clone();
        for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
            int[] values = {0, 1, 0x7F, 0x80, 0xFF, random.nextInt(256)};
            copy[random.nextInt(from, to)] = (byte) values[random.nextInt(values.length)];
        }
        return copy;
    }

    static List<byte[]> pagesOf(byte[] ogg) {
        List<byte[]> pages = new ArrayList<>();
        for (int at = 0; at < ogg.length; ) {
            int segments = Byte.toUnsignedInt(ogg[at + 26]);
            int end = at + 27 + segments;
            for (int i = 0; i < segments; i++) {
                end += Byte.toUnsignedInt(ogg[at + 27 + i]);
            }
            pages.add(Arrays.copyOfRange(ogg, at, end));
            at = end;
        }
        return pages;
    }

    /** The pages, each with the right checksum. */
    static byte[] sealed(List<byte[]> pages) {
        for (byte[] page : pages) {
            edit(page).putInt(22, 0);
            int crc = 0;
            for (byte value : page) {
                crc ^= value << 24;
                for (int bit = 0; bit < 8; bit++) {
                    crc = crc < 0 ? crc << 1 ^ 0x04C11DB7 : crc << 1;
                }
            }
            edit(page).putInt(22, crc);
        }
        return join(pages.toArray(byte[][]::new));
    }

    /** Replaces the tags, which are the first packet of the second page and shorter than one segment. */
    static byte[] withTags(byte[] ogg, String... tags) {
        ByteBuffer packet = buffer(254).put(ascii("\3vorbis")).putInt(0).putInt(tags.length);
        Stream.of(tags).forEach(tag -> packet.putInt(tag.length()).put(ascii(tag)));
        packet.put((byte) 1);
        List<byte[]> pages = pagesOf(ogg);
        byte[] page = pages.get(1);
        int body = 27 + Byte.toUnsignedInt(page[26]);
        byte[] header = Arrays.copyOf(page, body);
        header[27] = (byte) packet.position();
        byte[] rest = Arrays.copyOfRange(page, body + Byte.toUnsignedInt(page[27]), page.length);
        pages.set(1, join(header, Arrays.copyOf(packet.array(), packet.position()), rest));
        return sealed(pages);
    }

    /** Ends the stream with a page that has no packet, and a position of 0. */
    static byte[] withEmptyLastPage(byte[] ogg) {
        List<byte[]> pages = pagesOf(ogg);
        byte[] last = pages.get(pages.size() - 1);
        pages.add(edit(Arrays.copyOf(last, 27))
                .put(5, (byte) 4)
                .putLong(6, 0)
                .putInt(18, pages.size())
                .put(26, (byte) 0)
                .array());
        last[5] = (byte) (last[5] & ~4);
        return sealed(pages);
    }

    private static void write(Path path, byte[] file) {
        try {
            Files.write(path, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
