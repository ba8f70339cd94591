package dev.phalanx.render.asset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** One atlas and one font, in every format. */
public final class Fixtures {
    /** 64 x 64, transparent but for 16 x 22 different pixels at (9, 30). */
    public static final Pixels ORIGINAL = Pixels.paint(
            64, 64, (x, y) -> x >= 9 && x < 25 && y >= 30 && y < 52 ? 10 * x << 24 | 4 * y << 16 | 0x40FF : 0);

    public static final String HASH = """
            {"frames": {
              "plain": {"frame": {"x": 0, "y": 0, "w": 64, "h": 64}, "rotated": false, "trimmed": false},
              "trimmed": {"frame": {"x": 65, "y": 1, "w": 16, "h": 22}, "rotated": false, "trimmed": true,
                "spriteSourceSize": {"x": 9, "y": 30, "w": 16, "h": 22}, "sourceSize": {"w": 64, "h": 64}},
              "gedreht ü": {"frame": {"x": 65, "y": 24, "w": 16, "h": 22}, "rotated": true, "trimmed": true,
                "spriteSourceSize": {"x": 9, "y": 30, "w": 16, "h": 22}, "sourceSize": {"w": 64, "h": 64}}},
             "animations": {"spin": ["gedreht ü", "plain"]},
             "meta": {"image": "page.png", "scale": "0.5"}}
            """;

    public static final String ARRAY = """
            {"meta": {"image": "page.png"}, "frames": [
              {"filename": "plain", "frame": {"x": 0, "y": 0, "w": 64, "h": 64}, "pivot": {"x": 0, "y": 0}},
              {"filename": "trimmed", "frame": {"x": 65, "y": 1, "w": 16, "h": 22},
                "spriteSourceSize": {"x": 9, "y": 30, "w": 16, "h": 22}, "sourceSize": {"w": 64, "h": 64}},
              {"sourceSize": {"h": 64, "w": 64}, "spriteSourceSize": {"h": 22, "w": 16, "y": 30, "x": 9},
                "rotated": true, "frame": {"h": 22, "w": 16, "y": 24, "x": 65}, "filename": "gedreht ü"}]}
            """;

    public static final String GDX_OLD = """

            page.png
            size: 128, 64
            format: RGBA8888
            filter: Nearest, Nearest
            repeat: none
            plain
              rotate: false
              xy: 0, 0
              size: 64, 64
              orig: 64, 64
              offset: 0, 0
              index: -1
            trimmed
              rotate: false
              xy: 65, 1
              size: 16, 22
              split: 1, 1, 1, 1
              orig: 64, 64
              offset: 9, 12
              index: -1

            page.png
            size: 128, 64
            gedreht ü
              rotate: true
              xy: 65, 41
              size: 16, 22
              orig: 64, 64
              offset: 9, 12
              index: -1
            """;

    public static final String GDX_NEW = """
            page.png
            size:128,64
            plain
            bounds:0,0,64,64
            trimmed
            bounds:90,1,16,22
            offsets:9,12,64,64
            rotate:180
            gedreht ü
            rotate:90
            offsets:9,12,64,64
            bounds:65,41,16,22
            """;

    /** The font of {@link #GLYPHS}: A is 4 x 6, B is 2 x 6, the face U+1F600 is 3 x 3, and B moves up to A. */
    public static final String FONT_TEXT = """
            info face="Tiny Blocks" size=-8 charset= unicode= padding=0,0,0,0
            common lineHeight=10 base=8 scaleW=16 scaleH=8 pages=1 packed=0
            page id=0 file="glyphs.png"
            chars count=4
            char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=9 page=0 chnl=15
            char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
            char id=65 x=1 y=1 width=4 height=6 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15 letter="A"
            char id=66 x=5 y=1 width=2 height=6 xoffset=0 yoffset=2 xadvance=4 page=0 chnl=15
            char id=128512 x=7 y=1 width=3 height=3 xoffset=-1 yoffset=0 xadvance=2 page=0 chnl=15
            kernings count=2
            kerning first=65 second=66 amount=-2
            kerning first=65 second=999 amount=5
            """;

    public static final String FONT_XML = xmlOf(FONT_TEXT);

    public static final String FONT_JSON = """
            {"pages": ["glyphs.png"], "info": {"size": 8, "charset": ["A", "B"]},
             "common": {"lineHeight": 10, "base": 8},
             "chars": [
              {"id": 32, "x": 0, "y": 0, "width": 0, "height": 0, "xoffset": 0, "yoffset": 0, "xadvance": 4},
              {"id": 65, "x": 1, "y": 1, "width": 4, "height": 6, "xoffset": 1, "yoffset": 2, "xadvance": 6},
              {"id": 66, "x": 5, "y": 1, "width": 2, "height": 6, "xoffset": 0, "yoffset": 2, "xadvance": 4},
              {"id": 128512, "x": 7, "y": 1, "width": 3, "height": 3, "xoffset": -1, "yoffset": 0, "xadvance": 2}],
             "kernings": [{"first": 65, "second": 66, "amount": -2}]}
            """;

    /** A is red, B is green and the face is blue, on magenta that must never show. */
    public static final Pixels GLYPHS = Pixels.paint(16, 8, (x, y) -> {
        if (x < 1 || y < 1 || y > 6 || x > 9 || (x > 6 && y > 3)) {
            return 0xFF00FFFF;
        }
        return x < 5 ? 0xFF0000FF : x < 7 ? 0x00FF00FF : 0x0000FFFF;
    });

    private Fixtures() {}

    /** Writes all files, and gives the descriptors that are text, by name. */
    public static Map<String, String> writeTo(Path folder) {
        Pixels.paint(128, 64, Fixtures::page).savePng(folder.resolve("page.png"));
        GLYPHS.savePng(folder.resolve("glyphs.png"));
        Pixels.paint(12, 1, (x, y) -> colorOfFrame(x)).savePng(folder.resolve("strip.png"));
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("hash.json", HASH);
        texts.put("array.json", ARRAY);
        texts.put("old.atlas", GDX_OLD);
        texts.put("new.atlas", GDX_NEW);
        texts.put("aseprite.json", aseprite(IntStream.range(0, 12)));
        texts.put("text.fnt", FONT_TEXT);
        texts.put("xml.fnt", FONT_XML);
        texts.put("font.json", FONT_JSON);
        texts.forEach((name, text) -> write(folder.resolve(name), text));
        write(folder.resolve("binary.fnt"), binaryFont(0, 0, new int[4], 15));
        write(folder.resolve("boxes.ttf"), TrueTypeFixture.bytes());
        return texts;
    }

    /** A BMFont's text as XML. */
    static String xmlOf(String text) {
        return text.lines()
                .map(line -> "<" + line.replaceAll("=([^\"\\s]*)(?=\\s|$)", "=\"$1\"") + "/>\n")
                .collect(Collectors.joining("", "<?xml version=\"1.0\"?>\n<font>\n", "</font>\n"));
    }

    public static int colorOfFrame(int frame) {
        return 20 * frame << 24 | 0x8000FF;
    }

    /** Twelve frames of one pixel, listed in this order. Frame n lasts n + 1 tenths of a second. */
    public static String aseprite(IntStream order) {
        String frames = order.mapToObj(i -> """
                        "hero 2 %d.aseprite": {"frame": {"x": %d, "y": 0, "w": 1, "h": 1}, "duration": %d}
                        """.formatted(i, i, 100 * (i + 1))).collect(Collectors.joining(","));
        return """
                {"frames": {%s}, "meta": {"image": "strip.png", "frameTags": [
                  {"name": "run", "from": 0, "to": 2, "direction": "forward"},
                  {"name": "back", "from": 0, "to": 2, "direction": "reverse"},
                  {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
                  {"name": "nod", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"},
                  {"name": "thrice", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"},
                  {"name": "late", "from": 10, "to": 11, "direction": "forward", "repeat": "2"}]}}
                """.formatted(frames);
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All that a game can see of an atlas or a font, to compare two. */
    public static String describe(Asset asset) {
        StringBuilder out = new StringBuilder();
        if (asset instanceof Atlas atlas) {
            for (int i = 0; i < atlas.frames().size(); i++) {
                out.append(describe(atlas.frames().get(i)) + " " + atlas.seconds(i) + "\n");
            }
            atlas.names()
                    .forEach(name ->
                            out.append(name + " " + describe(atlas.frames(name).get(0)) + "\n"));
            atlas.clipNames().forEach(name -> out.append(name + " " + atlas.clip(name) + "\n"));
        } else if (asset instanceof Typeface face) {
            out.append(face.size() + " " + face.lineHeight() + " " + face.base() + "\n");
            int[] known = IntStream.concat(IntStream.range(0, 256), IntStream.of(0x1F600))
                    .filter(c -> !Float.isNaN(face.advance(c)))
                    .toArray();
            for (int c : known) {
                Glyph glyph = face.glyph(c, face.size());
                out.append(c + " " + face.advance(c));
                out.append(glyph == null ? "" : " " + glyph.left() + " " + glyph.top());
                out.append(glyph == null ? "" : " " + describe(Region.of(glyph.pixels())));
                IntStream.of(known)
                        .filter(d -> face.kerning(c, d) != 0)
                        .forEach(d -> out.append(" " + d + ":" + face.kerning(c, d)));
                out.append('\n');
            }
        }
        return out.toString();
    }

    /** The size, and the CRC-32 of the RGBA bytes. */
    public static String describe(Region region) {
        ByteBuffer row = ByteBuffer.allocate(4 * region.width());
        CRC32 crc = new CRC32();
        for (int y = 0; y < region.height(); y++) {
            for (int x = 0; x < region.width(); x++) {
                row.putInt(4 * x, region.rgba(x, y));
            }
            crc.update(row.array());
        }
        return String.format("%dx%d %08x", region.width(), region.height(), crc.getValue());
    }

    /** The original, then its trimmed part upright, clockwise, counter-clockwise and upside down, on magenta. */
    private static int page(int x, int y) {
        if (x < 64) {
            return ORIGINAL.rgba(x, y);
        } else if (x >= 65 && x < 81 && y >= 1 && y < 23) {
            return ORIGINAL.rgba(9 + x - 65, 30 + y - 1);
        } else if (x >= 65 && x < 87 && y >= 24 && y < 40) {
            return ORIGINAL.rgba(9 + y - 24, 51 - (x - 65));
        } else if (x >= 65 && x < 87 && y >= 41 && y < 57) {
            return ORIGINAL.rgba(24 - (y - 41), 30 + x - 65);
        } else if (x >= 90 && x < 106 && y >= 1 && y < 23) {
            return ORIGINAL.rgba(24 - (x - 90), 51 - (y - 1));
        }
        return 0xFF00FFFF;
    }

    /** The contents are those of alpha, red, green and blue. */
    static byte[] binaryFont(int outline, int packed, int[] contents, int chnl) {
        ByteBuffer out = ByteBuffer.allocate(161).order(ByteOrder.LITTLE_ENDIAN);
        out.put(new byte[] {'B', 'M', 'F', 3});
        out.put((byte) 1).putInt(16).putShort((short) -8).put((byte) 0xC0).put(new byte[10]);
        out.put(new byte[] {(byte) outline, 'T', 0});
        out.put((byte) 2)
                .putInt(15)
                .putShort((short) 10)
                .putShort((short) 8)
                .put(new byte[6])
                .put((byte) packed);
        IntStream.of(contents).forEach(content -> out.put((byte) content));
        out.put((byte) 3).putInt(11).put("glyphs.png\0".getBytes(StandardCharsets.US_ASCII));
        out.put((byte) 4).putInt(80);
        int[][] chars = {
            {32, 0, 0, 0, 0, 0, 0, 4},
            {65, 1, 1, 4, 6, 1, 2, 6},
            {66, 5, 1, 2, 6, 0, 2, 4},
            {0x1F600, 7, 1, 3, 3, -1, 0, 2}
        };
        for (int[] values : chars) {
            out.putInt(values[0]);
            IntStream.range(1, 8).forEach(i -> out.putShort((short) values[i]));
            out.put(new byte[] {0, (byte) chnl});
        }
        return out.put((byte) 5)
                .putInt(10)
                .putInt(65)
                .putInt(66)
                .putShort((short) -2)
                .array();
    }
}
