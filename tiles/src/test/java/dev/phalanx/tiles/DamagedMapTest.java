package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bad map gets an error with its file, the place and the cause, and nothing else is ever thrown. */
class DamagedMapTest extends MapFixture {
    private static final String[] SPLINTERS = {
        "-1",
        "0",
        "2147483647",
        "4294967296",
        "1e40",
        "NaN",
        "99999",
        "\"",
        "<",
        ">",
        "&",
        "[",
        "]",
        "{",
        "}",
        ",",
        "null",
        "\0",
        "<!DOCTYPE",
        "<![CDATA[",
        "<data>",
        "../",
        "true",
        ""
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width="3" height="2"   | width="x" height="2"   | line 3: "width" is "x", but must be a whole number
            orthogonal             | oblique                | "oblique", but must be one of orthogonal, isometric
            1,2,3,                 | 1,2,                   | the layer "Ground" has only 5 of its 6 cells
            1,2,3,                 | 1,2,3,4,               | the layer "Ground" holds more than its 6 cells
            1,2,3,                 | 1,,3,                  | "," in the place of a digit, after 1 cells
            1,2,3,                 | 1,2,8,                 | the cell (2, 0) of the layer "Ground" shows the tile 8
            1,2,3,                 | 1,2,4294967296,        | too large for a tile
            AA+AAW                 | AA+AAX                 | zlib data that are damaged or cut short
            AA+AAW                 | AA?AAW                 | is not valid Base64
            "zlib"                 | "zstd"                 | zstd data that are damaged
            "zlib"                 | "lzma"                 | "lzma", but must be one of
            things.tsx             | thongs.tsx             | cannot read "sets/thongs.tsx"
            things.tsx             | coin.tx                | in "sets/coin.tx", line 1: it holds "template"
            firstgid="7"           | firstgid="1"           | two tilesets begin at the tile 1
            firstgid="7"           | firstgid="1048575"     | past the limit of 1048575
            tileid="4"             | tileid="40"            | shows the tile 40, which is missing
            gid="2"                | gid="99"               | the object shows the tile 99
            4,0.5                  | 4;0.5                  | "4;0.5" is no point
            #ff8000                | orange                 | "tintcolor" is "orange", but must be a colour
            value="9.5"            | value="9,5"            | "9,5", which is no number
            width="29"             | width="9000"           | the limit for a side is 8192
            name="hard"            | name="sortOffset"      | "sortOffset" is true, but a float is needed
            </group>               | </grope>               | the XML is damaged or cut short
            <map version           | <!DOCTYPE m [ ]><map v | line 2: its XML has a DTD of its own
            """)
    void anErrorNamesThePlaceAndTheCause(String old, String damaged, String cause) {
        SampleMaps.FILES.forEach(this::write);
        String text = SampleMaps.FILES.get("maps/all.tmx").replaceFirst(Pattern.quote(old), damaged);

        assertThatThrownBy(() -> load("maps/all.tmx", text))
                .isInstanceOf(AssetException.class)
                .hasMessageMatching("cannot load \"maps/all.tmx\": .*line \\d+: .*")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileInAnotherEncodingIsNotGuessedAt() {
        write("a.tmx", SampleMaps.FILES.get("maps/all.tmx").getBytes(StandardCharsets.ISO_8859_1));

        assertThatThrownBy(() -> assets.load("a.tmx"))
                .hasMessageContaining("line 6: it has bytes that are not valid text");
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        SampleMaps.FILES.forEach(this::write);
        SampleMaps.FILES.forEach((name, text) -> {
            String map = name.endsWith("j") ? "maps/all.tmj" : "maps/all.tmx";
            for (int length = 1; length < text.strip().length(); length += 23) {
                write(name, text.substring(0, length));
                assertThatThrownBy(() -> assets.load(map))
                        .as("%s cut to %d", name, length)
                        .isInstanceOf(AssetException.class)
                        .hasMessageContainingAll(name, "line ");
            }
            write(name, text);
        });
    }

    @Test
    void whateverLoadsAfterRandomDamageCanBeDrawn() {
        SampleMaps.FILES.forEach(this::write);
        assets.add("tiles.png", Pixels.paint(32, 20, MapFixture::colorAt));
        World shown = new World();
        FrameBuilder builder =
                new FrameBuilder(shown, assets, new Layout(64, 160, List.of(), SortOrder.BOTTOM_RIGHT), 256);
        TileMaps drawn = TileMaps.install(shown, assets, builder);
        List<String> names = List.copyOf(SampleMaps.FILES.keySet());
        int loaded = 0;
        for (int seed = 0; seed < Integer.getInteger("phalanx.mapFuzzRounds", 1500); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            String name = names.get(random.nextInt(random.nextBoolean() ? 2 : names.size()));
            String map = name.endsWith("j") ? "maps/all.tmj" : "maps/all.tmx";
            String grid =
                    List.of("orthogonal", "isometric", "staggered", "hexagonal").get(random.nextInt(4));
            write(name, damaged(SampleMaps.FILES.get(name).replace("orthogonal", grid), random));
            assets.unload(map);
            try {
                assets.load(map);
                long level = shown.spawn(TileMap.of(map).withSorted("Ground").withVisible("Sky", true));
                builder.build();
                drawn.spawnObjects(level, object -> Template.of());
                builder.build();
                shown.destroy(level);
                loaded++;
            } catch (AssetException e) {
                assertThat(e).as("seed %d", seed).hasMessageContaining(map).hasNoCause();
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
            write(name, SampleMaps.FILES.get(name));
        }
        builder.close();
        assertThat(loaded).isGreaterThan(100);
    }

    /** Most changes replace one number or word, so that they get past the parser to the reader. */
    private static String damaged(String text, SplittableRandom random) {
        List<MatchResult> words =
                Pattern.compile("-?[\\d.]+|[a-z]+").matcher(text).results().toList();
        MatchResult word = words.get(random.nextInt(words.size()));
        int at = random.nextInt(text.length());
        return switch (random.nextInt(8)) {
            case 0 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 1 -> text.substring(0, at) + text.substring(random.nextInt(text.length()));
            case 2 -> text.substring(0, at) + SPLINTERS[random.nextInt(SPLINTERS.length)] + text.substring(at);
            case 3, 4 ->
                text.substring(0, word.start())
                        + words.get(random.nextInt(words.size())).group()
                        + text.substring(word.end());
            default ->
                text.substring(0, word.start())
                        + SPLINTERS[random.nextInt(random.nextBoolean() ? 7 : SPLINTERS.length)]
                        + text.substring(word.end());
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void damagedBinaryCellsAreRefusedOrReadWhole(String compression) throws IOException {
        SplittableRandom random = new SplittableRandom(compression.length());
        byte[] good =
                Base64.getDecoder().decode(base64(bytesOf(random.ints(64, 0, 9).toArray()), compression));
        for (int round = 0; round < 60; round++) {
            byte[] bad = Arrays.copyOf(good, round % 2 == 0 ? good.length : random.nextInt(1, good.length));
            bad[random.nextInt(bad.length)] ^= (byte) (1 << random.nextInt(8));
            errors.clear();
            long level =
                    spawn("a.tmx", packed(8, compression, Base64.getEncoder().encodeToString(bad)));
            if (errors.isEmpty()) {
                assertThat(bad).hasSameSizeAs(good);
                assertThat(cellsOf(level, "L")).hasSize(64);
            } else {
                assertThat(errors.get(0)).hasMessageContainingAll("a.tmx", "line 5", "layer \"L\"");
            }
        }
    }

    private static String packed(int side, String compression, String data) {
        return tmx(
                side,
                side,
                TILESET + "<layer name=\"L\"><data encoding=\"base64\" compression=\"" + compression + "\">" + data
                        + "</data></layer>");
    }

    /** To look through all keys for each object and chunk would take many minutes. */
    @Test
    @Timeout(60)
    void whatManyPartsShareIsReadOnce() {
        String keys =
                IntStream.range(0, 300_000).mapToObj(i -> "\"k" + i + "\": 0,").collect(Collectors.joining());
        write("wide.tj", "{\"type\": \"template\", \"object\": {" + keys + "\"name\": \"last\"}}");
        MapData map = load("a.tmj", """
                {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "infinite": true, "layers": [
                 {"type": "objectgroup", "objects": [%s]}, {"type": "tilelayer", %s "chunks": [%s]}]}""".formatted(
                        "{\"template\": \"wide.tj\"},".repeat(50_000),
                        keys,
                        "{\"x\": 0, \"y\": 0, \"width\": 1, \"height\": 1, \"data\": \"0\"},".repeat(50_000)));

        assertThat(map.objects())
                .hasSize(50_000)
                .allMatch(object -> object.name().equals("last"));
    }

    /** Frames and members can be joined, so these expand to 16 GiB. */
    private static String endless(String compression) throws IOException {
        byte[] piece = Base64.getDecoder().decode(base64(new byte[8 << 20], compression));
        return joined(piece, compression.equals("zstd") ? 2048 : 256);
    }

    private static String joined(byte[] piece, int times) {
        ByteBuffer all = ByteBuffer.allocate(piece.length * times);
        IntStream.range(0, times).forEach(unused -> all.put(piece));
        return Base64.getEncoder().encodeToString(all.array());
    }

    @Test
    void hugeMapsAreRefusedInASmallHeap() throws IOException, InterruptedException {
        String chunk = "<chunk x=\"15\" y=\"15\" width=\"2\" height=\"2\"/>";
        Map<String, String> causes = new LinkedHashMap<>();
        causes.put(packed(64, "zlib", base64(new byte[16 << 20], "zlib")), "holds more than its 4096 cells");
        causes.put(packed(64, "gzip", endless("gzip")), "holds more than its 4096 cells");
        causes.put(packed(64, "zstd", endless("zstd")), "holds more than its 4096 cells");
        int[] ones = new int[2 << 20];
        Arrays.fill(ones, 1);
        causes.put(
                packed(5792, "zstd", joined(Base64.getDecoder().decode(base64(bytesOf(ones), "zstd")), 64)),
                "holds more than its 33547264 cells");
        // Each layer is small and sound, but together they would fill the heap before the last is reached.
        String full = packed(1024, "zstd", base64(bytesOf(Arrays.copyOf(ones, 1 << 20)), "zstd"));
        String layer = full.substring(full.indexOf("<layer"), full.indexOf("</map>"));
        ones[(1 << 20) - 1] = 99;
        causes.put(
                packed(1024, "zstd", base64(bytesOf(Arrays.copyOf(ones, 1 << 20)), "zstd"))
                        .replace("<layer", layer.repeat(31) + "<layer"),
                "the cell (1023, 1023)");
        causes.put(tmx(1, 1, TILESET.replace("<image", "<tileoffset x=\"1e9\"/><image")), "the limit is 8192");
        causes.put(packed(32768, "zstd", endless("zstd")), "the limit is 33554432");
        causes.put(
                packed(64, "gzip", joined(Base64.getDecoder().decode(base64(new byte[0], "gzip")), 50_000)),
                "layer \"L\"");
        causes.put(tmx(1, 1, "<layer><data>" + chunk.repeat(40_000) + "</data></layer>"), "the limit is 33554432");
        causes.put(tmx(1, 1, "<group>".repeat(100_000)), "nested more than 64 deep");
        causes.put(tmx(1, 1, "<group/>".repeat(2000)), "1024 layers");
        causes.put(tmx(1, 1, "<a/>".repeat(800_000)), "1,500,000 values");
        causes.put("{\"layers\": [" + "0,".repeat(800_000), "1,500,000 values");
        causes.put("{\"layers\": " + "[".repeat(100_000), "nested more than 64 deep");
        causes.put(
                tmx(1, 1, TILESET.replace("\"8\"", "\"1\"").replaceAll("\"(32|16)\"", "\"8192\"")),
                "the limit is 262144");
        causes.put(" ".repeat(33 << 20), "32 MiB");
        int count = 0;
        for (String text : causes.keySet()) {
            write(count++ + ".tmx", text);
        }
        Path log = folder.resolve("log");

        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DamagedMapTest.class.getName(),
                        folder.toString(),
                        Integer.toString(count))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(log.toFile())
                .start();

        assertThat(jvm.waitFor()).isZero();
        assertThat(Files.readAllLines(log))
                .zipSatisfy(causes.values(), (line, cause) -> assertThat(line).contains(cause));
    }

    public static void main(String[] arguments) {
        try (Assets small = new Assets(Path.of(arguments[0]))) {
            TileMaps.install(new World(), small);
            small.onError(error -> System.out.println(error.getMessage()));
            IntStream.range(0, Integer.parseInt(arguments[1])).forEach(file -> small.await(file + ".tmx"));
        }
    }
}
