package dev.phalanx.audio;

import static dev.phalanx.audio.SoundFixtures.ascii;
import static dev.phalanx.audio.SoundFixtures.edit;
import static dev.phalanx.audio.SoundFixtures.join;
import static dev.phalanx.audio.SoundFixtures.pagesOf;
import static dev.phalanx.audio.SoundFixtures.sealed;
import static dev.phalanx.audio.SoundFixtures.withTags;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.phalanx.render.asset.AssetException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OggFileTest {
    private static final byte[] BEEP = SoundFixtures.bytes("beep.ogg");
    private static final byte[] SWEEP = SoundFixtures.bytes("sweep.ogg");

    @TempDir
    Path folder;

    private Waveform load(byte[] file) {
        return SoundFixtures.load(folder, "a.ogg", file);
    }

    private void assertRejected(byte[] file, String... parts) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("cannot load \"a.ogg\": ")
                .hasMessageContainingAll(parts);
    }

    private static byte[] changed(byte[] ogg, Consumer<List<byte[]>> change) {
        List<byte[]> pages = pagesOf(ogg);
        change.accept(pages);
        return sealed(pages);
    }

    @Test
    void theSamplesAreThoseThatWereEncoded() {
        Waveform beep = load(BEEP);
        assertThat(beep).hasToString("a mono sound of 12000 frames at 48000 Hz");
        MixTest.assertSamples(
                beep.samples(0), 300, 11_700, frame -> 0.488 * Math.sin(2 * Math.PI * 440 * frame / 48_000), 0.03);
        Waveform sweep = load(SWEEP);
        assertThat(sweep.seconds()).isEqualTo(11.5f);
        MixTest.assertSamples(
                sweep.samples(1), 1000, 551_000, frame -> 0.244 * Math.sin(2 * Math.PI * 300 * frame / 48_000), 0.15);
    }

    @Test
    void tagsAroundAndInTheFileChangeNothing() {
        float[] clean = load(BEEP).samples(0);
        List<byte[]> files = List.of(
                join(ascii("ID3\4\0\0\0\0\1\0"), new byte[128], BEEP),
                join(BEEP, ascii("TAG"), new byte[125]),
                withTags(BEEP),
                withTags(BEEP, "", "no equals sign", "LABEL=x", "loopstart=", "LOOPLENGTH= 999999 "));
        for (byte[] file : files) {
            Waveform sound = SoundFixtures.load(folder, "Any Name.BIN", file);
            assertThat(sound.samples(0)).isEqualTo(clean);
            assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(0, 12_000);
        }
    }

    @Test
    void aRecordingOfABroadcastBeginsWhereItsSoundDoes() {
        Waveform late = load(changed(
                SWEEP,
                pages -> pages.stream()
                        .skip(2)
                        .map(SoundFixtures::edit)
                        .forEach(page ->
                                page.putLong(6, page.getLong(6) + 9_000_000).putInt(18, page.getInt(18) + 500))));
        assertThat(late.frames()).isEqualTo(552_000);
        assertThat(late.samples(0)).isEqualTo(load(SWEEP).samples(0));
    }

    @Test
    void anEmptyLastPageStatesNoPosition() {
        Waveform sound = load(SoundFixtures.withEmptyLastPage(BEEP));

        assertThat(sound.samples(0)).isEqualTo(load(BEEP).samples(0));
    }

    /** Finding where such a file begins would mean decoding all of it. */
    @Test
    void aFileWhosePagesStateNoPositionIsRefusedEarly() {
        byte[] file = changed(BEEP, pages -> {
            byte[] last = pages.remove(pages.size() - 1);
            for (int i = 0; i < 50; i++) {
                byte[] page = edit(Arrays.copyOf(last, 27 + 2 * 255))
                        .put(5, (byte) 0)
                        .putLong(6, -1)
                        .putInt(18, pages.size())
                        .put(26, (byte) 255)
                        .array();
                Arrays.fill(page, 27, 27 + 255, (byte) 1);
                Arrays.fill(page, 27 + 255, page.length, (byte) 0);
                pages.add(page);
            }
            pages.add(edit(last).putInt(18, pages.size()).array());
        });

        assertRejected(file, "at byte ", "do not say where in the sound they are");
    }

    @Test
    void aBadFileIsRejectedWithThePlaceAndTheCause() {
        List<byte[]> pages = pagesOf(SWEEP);
        int third = pages.get(0).length + pages.get(1).length;
        int fourth = third + pages.get(2).length;
        assertRejected(
                Arrays.copyOf(SWEEP, fourth), "at byte " + fourth + ", the file is cut short before its last page");
        assertRejected(Arrays.copyOf(SWEEP, fourth - 1), "at byte " + third + ", the file is cut short in the middle");
        assertRejected(
                edit(SWEEP.clone()).putInt(fourth + 400, 0).array(),
                "at byte " + fourth + ", a page has a wrong checksum");
        assertRejected(changed(SWEEP, all -> all.remove(3)), "at byte " + fourth + ", a page is missing");
        assertRejected(join(BEEP, BEEP), "at byte " + BEEP.length + ", a second stream begins");
        assertRejected(
                changed(BEEP, all -> edit(all.get(0)).put(28, ascii("OpusHead"))), "it holds Opus and not Vorbis");
        assertRejected(changed(BEEP, all -> all.get(0)[39] = 6), "at byte 28, it has 6 channels");
        assertRejected(
                changed(SWEEP, all -> edit(all.get(all.size() - 1)).putLong(6, 1L << 50)), "more than it can hold");
        assertRejected(
                changed(SWEEP, all -> edit(all.get(3)).putLong(6, 5)), "at byte " + fourth, "said to end before");
        assertRejected(
                changed(BEEP, all -> edit(all.get(1)).putInt(27 + all.get(1)[26] + 7, Integer.MAX_VALUE)),
                "at byte 58, its tags are damaged");
        assertRejected(changed(BEEP, all -> all.get(0)[56] = 0), "its Vorbis headers are damaged");
        assertRejected(
                withTags(BEEP, "LOOPSTART=0:05"),
                "the tag LOOPSTART is \"0:05\", but must be a whole number of frames");
        assertRejected(withTags(BEEP, "LOOPSTART=12000"), "a loop from frame 12000 to 12000");
        assertRejected(withTags(SWEEP, "LOOPLENGTH=3"), "a loop from frame 0 to 3");
    }

    @Test
    void anyCutOrChangeIsNoticed() {
        Random random = new Random(5);
        for (int round = 0; round < 400; round++) {
            byte[] file = round % 2 == 0
                    ? Arrays.copyOf(BEEP, random.nextInt(BEEP.length))
                    : SoundFixtures.mutated(BEEP, 0, BEEP.length, random);
            if (!Arrays.equals(file, BEEP)) {
                assertThat(catchThrowableOfType(AssetException.class, () -> load(file)))
                        .hasNoCause();
            }
        }
    }

    /** The checksums are mended, so that the changes reach all that Phalanx parses. stb's code books are left alone. */
    @Test
    void aFileWithWrongHeadersIsEitherRejectedByTheReaderOrCanBeRead() {
        byte[] tagged = withTags(BEEP, "LOOPSTART=100", "LOOPLENGTH=2000");
        Random random = new Random(6);
        int rejected = 0;
        for (int round = 0; round < 1500; round++) {
            List<byte[]> pages = pagesOf(tagged);
            int number = random.nextInt(pages.size());
            byte[] page = pages.get(number);
            int body = 27 + Byte.toUnsignedInt(page[26]);
            boolean inTags = number == 1 && random.nextBoolean();
            int end = inTags ? body + Byte.toUnsignedInt(page[27]) : number == 0 ? page.length - 2 : body;
            pages.set(number, SoundFixtures.mutated(page, inTags ? body : 0, end, random));
            try {
                Waveform sound = load(sealed(pages));
                assertThat(sound.samples(0)).hasSizeBetween(1, 20_000);
                assertThat(sound.loopEnd()).isBetween(sound.loopStart() + 1, sound.frames());
            } catch (AssetException e) {
                assertThat(e).hasNoCause();
                rejected++;
            }
        }
        assertThat(rejected).isBetween(500, 1490);
    }
}
