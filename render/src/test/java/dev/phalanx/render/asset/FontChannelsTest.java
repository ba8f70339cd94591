package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a BMFont says of its page's channels, in all four spellings. */
class FontChannelsTest extends FolderTest {
    /** The channels are alpha, red, green and blue: 0 is the glyph, 1 its outline, 2 both, 3 zero and 4 one. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "grey outline,     2, 0, 1000, 000000FF 464646FF 8C8C8CFF FFFFFFFF, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "grey glyph,       2, 0, 0444, 000000FF 464646FF 8C8C8CFF FFFFFFFF, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "grey both,        2, 0, 2000, 000000FF 464646FF 8C8C8CFF FFFFFFFF, 00000000 0000008C 191919FF FFFFFFFF",
        "both but plain,   0, 0, 2000, 000000FF 464646FF 8C8C8CFF FFFFFFFF, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "white on black,   2, 0, 4000, 000000FF 464646FF 8C8C8CFF FFFFFFFF, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "both on black,    2, 0, 4222, 000000FF 464646FF 8C8C8CFF FFFFFFFF, 00000000 0000008C 191919FF FFFFFFFF",
        "outlined,         2, 0, 1000, 00000000 00000046 8C8C8CFF FFFFFFFF, 00000000 00000046 8C8C8CFF FFFFFFFF",
        "red outline,      2, 0, 1400, FF000000 FF000046 FF8C8CFF FFFFFFFF, FF000000 FF000046 FF8C8CFF FFFFFFFF",
        "black text,       0, 0, 0333, 00000000 00000046 0000008C 000000FF, 00000000 00000046 0000008C 000000FF",
        "glyph in all,     2, 0, 0000, 00000000 46464646 8C8C8C8C FFFFFFFF, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "both in all,      2, 0, 2222, 00000000 46464646 8C8C8C8C FFFFFFFF, 00000000 0000008C 191919FF FFFFFFFF",
        "both in alpha,    2, 0, 2444, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF, 00000000 0000008C 191919FF FFFFFFFF",
        "swapped,          2, 0, 0111, 00000000 46464600 FFFFFF8C FFFFFFFF, 00000000 00000046 8C8C8CFF FFFFFFFF",
        "red and green,    2, 0, 4013, 000000FF 004600FF 8CFF00FF FFFF00FF, 00000000 00000046 8C8C8CFF FFFFFFFF",
        "no alpha at all,  0, 0, 3330, 00000000 00004600 00008C00 0000FF00, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "colours anyway,   2, 0, 4000, 102030FF 405060FF 708090FF A0B0C0FF, 102030FF 405060FF 708090FF A0B0C0FF",
        "an icon,          2, 0, 2444, 10203000 40506046 7080908C A0B0C0FF, 10203000 40506046 7080908C A0B0C0FF",
        "packed outline,   2, 1, 1333, 11003355 11463355 118C3355 11FF3355, FFFFFF00 FFFFFF46 FFFFFF8C FFFFFFFF",
        "packed both,      2, 1, 2333, 11003355 11463355 118C3355 11FF3355, 00000000 0000008C 191919FF FFFFFFFF"
    })
    void theChannelsGiveTheColours(String what, int outline, int packed, String channels, String page, String colors) {
        String[] pixels = page.split(" ", -1);
        Pixels.paint(16, 8, (x, y) -> Integer.parseUnsignedInt(pixels[(x + 3) % 4], 16))
                .savePng(folder.resolve("glyphs.png"));
        int[] contents = channels.chars().map(digit -> digit - '0').toArray();
        String common = "packed=%d alphaChnl=%d redChnl=%d greenChnl=%d blueChnl=%d"
                .formatted(packed, contents[0], contents[1], contents[2], contents[3]);
        int chnl = packed == 1 ? 2 : 15;
        String text = Fixtures.FONT_TEXT
                .replace("size=-8", "size=-8 outline=" + outline)
                .replace("packed=0", common)
                .replace("chnl=15", "chnl=" + chnl);
        String json = Fixtures.FONT_JSON
                .replace("\"size\": 8", "\"size\": 8, \"outline\": " + outline)
                .replace("\"base\": 8", "\"base\": 8" + common.replaceAll(" ?(\\w+)=", ", \"$1\": "))
                .replace("\"xadvance\"", "\"chnl\": " + chnl + ", \"xadvance\"");
        List<byte[]> files = List.of(
                text.getBytes(StandardCharsets.UTF_8),
                Fixtures.xmlOf(text).getBytes(StandardCharsets.UTF_8),
                json.getBytes(StandardCharsets.UTF_8),
                Fixtures.binaryFont(outline, packed, contents, chnl));
        assertThat(files).map(this::firstRowOfA).containsOnly(colors);
    }

    private String firstRowOfA(byte[] file) {
        Pixels a = ((Typeface) load(file)).glyph('A', 8).pixels();
        return IntStream.range(0, 4)
                .mapToObj(x -> "%08X".formatted(a.rgba(x, 0)))
                .collect(Collectors.joining(" "));
    }
}
