package dev.phalanx.audio;

import static dev.phalanx.audio.SoundFixtures.ascii;
import static dev.phalanx.audio.SoundFixtures.buffer;
import static dev.phalanx.audio.SoundFixtures.edit;
import static dev.phalanx.audio.SoundFixtures.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.render.asset.AssetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavFileTest {
    private static final byte[] FORMAT = format(1, 1, 8000, 16);

    /** 0.5, -1 and 0.25. */
    private static final byte[] DATA = chunk("data", HexFormat.of().parseHex("004000800020"));

    @TempDir
    Path folder;

    private static byte[] chunk(String name, byte[] body) {
        return buffer(8 + body.length)
                .put(ascii(name))
                .putInt(body.length)
                .put(body)
                .array();
    }

    private static byte[] format(int tag, int channels, int rate, int bits) {
        int frame = channels * ((bits + 7) / 8);
        return chunk(
                "fmt ",
                buffer(16)
                        .putShort((short) tag)
                        .putShort((short) channels)
                        .putInt(rate)
                        .putInt(rate * frame)
                        .putShort((short) frame)
                        .putShort((short) bits)
                        .array());
    }

    private static byte[] extensible(int tag, int bits) {
        byte[] plain = Arrays.copyOfRange(format(0xFFFE, 1, 8000, bits), 8, 24);
        return chunk(
                "fmt ",
                buffer(40)
                        .put(plain)
                        .putShort((short) 22)
                        .putShort((short) bits)
                        .putInt(4)
                        .putInt(tag)
                        .put(HexFormat.of().parseHex("00001000800000aa00389b71"))
                        .array());
    }

    private static byte[] sampler(int start, int last) {
        return chunk(
                "smpl",
                buffer(60).putInt(28, 1).putInt(44, start).putInt(48, last).array());
    }

    private static byte[] wav(byte[]... chunks) {
        return chunk("RIFF", join(ascii("WAVE"), join(chunks)));
    }

    private static byte[] dataOfSize(int size) {
        return edit(DATA.clone()).putInt(4, size).array();
    }

    private Waveform load(byte[] file) {
        return SoundFixtures.load(folder, "a.wav", file);
    }

    private void assertRejected(byte[] file, String reason) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("cannot load \"a.wav\": " + reason);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, c000, 0.5, -1",
        "1, 12, 00400080, 0.5, -1",
        "1, 16, 00400080, 0.5, -1",
        "1, 24, 000040ffff7f, 0.5, 1",
        "1, 32, 000000c000000080, -0.5, -1",
        "3, 32, 0000003f000040c0, 0.5, -1",
        "3, 64, 000000000000e03f000000000000d0bf, 0.5, -0.25",
        "6, 8, aa55, 0.984375, -0.000244",
        "7, 8, 80ff, 0.980347, 0",
        "7, 8, 006f, -0.980347, -0.004028"
    })
    void everyEncodingIsRead(int tag, int bits, String hex, float first, float second) {
        byte[] data = chunk("data", HexFormat.of().parseHex(hex));
        for (byte[] format : List.of(format(tag, 1, 8000, bits), extensible(tag, bits))) {
            assertThat(load(wav(format, data)).samples(0)).containsExactly(new float[] {first, second}, within(4e-5f));
        }
        assertThat(load(wav(format(tag, 2, 8000, bits), data)).samples(1))
                .containsExactly(new float[] {second}, within(4e-5f));
    }

    @Test
    void filesAsProgramsReallyWriteThemReadLikeACleanOne() {
        byte[] odd = chunk("LIST", new byte[5]);
        List<byte[]> files = List.of(
                wav(DATA, FORMAT),
                wav(odd, new byte[1], FORMAT, DATA),
                wav(odd, FORMAT, DATA),
                wav(odd, chunk("JUNK", new byte['@']), FORMAT, DATA),
                wav(odd, ascii(" "), FORMAT, DATA),
                wav(odd, ascii("x"), FORMAT, DATA),
                join(ascii("ID3\3\0\0\0\0\0\5"), new byte[5], wav(FORMAT, DATA)),
                join(ascii("ID3\4\0\20\0\0\0\5"), new byte[15], wav(FORMAT, DATA)),
                wav(FORMAT, DATA, ascii("TAG and whatever else")),
                wav(FORMAT, DATA, new byte[100]),
                wav(FORMAT, chunk("data", HexFormat.of().parseHex("00400080002077"))),
                wav(FORMAT, dataOfSize(-1)),
                wav(FORMAT, dataOfSize(0x7FFFF000)),
                wav(FORMAT, DATA, sampler(0, 0)),
                wav(FORMAT, DATA, sampler(9, 5)),
                edit(wav(FORMAT, DATA)).putInt(4, 0).array(),
                join(
                        ascii("RF64\377\377\377\377WAVE"),
                        chunk("ds64", buffer(28).putLong(8, 6).array()),
                        FORMAT,
                        dataOfSize(-1),
                        odd));
        for (byte[] file : files) {
            Waveform sound = SoundFixtures.load(folder, "Any Name.BIN", file);
            assertThat(sound.samples(0)).containsExactly(0.5f, -1, 0.25f);
            assertThat(List.of(sound.rate(), sound.loopStart(), sound.loopEnd()))
                    .containsExactly(8000, 0, 3);
        }
    }

    @Test
    void aSavedSoundIsReadBackWithItsLoop() throws IOException {
        load(wav(FORMAT, DATA, sampler(1, 1))).saveWav(folder.resolve("b.wav"));
        Waveform sound = load(Files.readAllBytes(folder.resolve("b.wav")));
        assertThat(sound.samples(0)).containsExactly(0.5f, -1, 0.25f);
        assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(1, 2);
        Waveform.of(8000, sound.samples(0)).saveWav(folder.resolve("b.wav"));
        assertThat(folder.resolve("b.wav")).hasBinaryContent(wav(FORMAT, DATA));
        assertThatThrownBy(() -> sound.saveWav(folder)).hasMessageStartingWith("cannot write " + folder);
    }

    @Test
    void aBadFileIsRejectedWithThePlaceAndTheCause() {
        assertRejected(
                wav(FORMAT, dataOfSize(1 << 30)),
                "at byte 36, the \"data\" chunk has 1073741824 bytes, but the file is cut short after 6");
        assertRejected(wav(FORMAT), "at byte 36, the file ends without a \"data\" chunk");
        assertRejected(wav(DATA), "at byte 26, the file ends without a \"fmt \" chunk");
        assertRejected(wav(FORMAT, dataOfSize(0)), "at byte 44, the \"data\" chunk has no samples");
        assertRejected(wav(new byte[100]), "at byte 12, no chunk begins");
        assertRejected(wav(format(1, 6, 8000, 16), DATA), "at byte 20, it has 6 channels; save it as mono or stereo");
        assertRejected(wav(format(1, 1, 0, 16), DATA), "at byte 20, its rate is 0 Hz");
        assertRejected(wav(format(1, 1, 768_000, 16), DATA), "at byte 20, its rate is 768000 Hz");
        assertRejected(wav(format(0x11, 1, 8000, 4), DATA), "at byte 20, the samples are stored as ADPCM");
        assertRejected(wav(format(3, 1, 8000, 16), DATA), "at byte 20, the samples are stored as numbers of 16 bits");
        assertRejected(
                wav(
                        format(3, 1, 8000, 32),
                        chunk("data", buffer(8).putFloat(4, Float.NaN).array())),
                "at byte 48, a sample is NaN");
        assertRejected(ascii("ID3\4\0\0\0\0\0\1 \377\373"), "it is an MP3 or AAC file; convert it");
        assertRejected(ascii("fLaC"), "it is a FLAC file");
        assertRejected(ascii("RIFX....WAVE"), "it is a big-endian WAV file");
        assertRejected(ascii("version https://git-lfs"), "it begins like neither a WAV file nor an Ogg file");
    }

    @Test
    void aFileThatIsCutAnywhereIsRejected() {
        byte[] file = wav(sampler(1, 2), FORMAT, DATA);
        for (int length = 0; length < file.length; length++) {
            assertRejected(Arrays.copyOf(file, length), "");
        }
    }

    @Test
    void aDamagedFileIsEitherRejectedByTheReaderOrCanBeRead() {
        List<byte[]> files = List.of(
                wav(FORMAT, sampler(1, 2), DATA),
                wav(chunk("ds64", buffer(28).putLong(8, 6).array()), FORMAT, dataOfSize(-1)),
                wav(extensible(3, 32), chunk("odd ", new byte[3]), chunk("data", new byte[16])));
        Random random = new Random(4);
        int rejected = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] file = files.get(round % files.size());
            try {
                Waveform sound = load(SoundFixtures.mutated(file, 0, file.length, random));
                assertThat(sound.samples(sound.channels() - 1)).hasSizeBetween(1, file.length);
                assertThat(sound.loopEnd()).isBetween(sound.loopStart() + 1, sound.frames());
            } catch (AssetException e) {
                assertThat(e).hasNoCause();
                rejected++;
            }
        }
        assertThat(rejected).isBetween(500, 2900);
    }
}
