package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps from public projects, in the folder of {@code -Dphalanx.realAssets}, beside the pictures that Tiled drew. */
@EnabledIfSystemProperty(named = "phalanx.realAssets", matches = ".+")
class RealMapsTest {
    private static final int BACKGROUND = 0x406080FF;

    /** The last column is how many pixels may differ at the edges of objects that are turned or scaled. */
    @ParameterizedTest
    @CsvSource({
        "outside/orthogonal-outside.tmx, 1585, 262275, 29, 720, 496, 0, 0, 0, 0",
        "walls/perspective_walls.tmx, 79, 710, 0, 992, 992, 0, 0, 0, 0",
        "knight/sandbox.tmx, 0, 0, 114, 2528, 1440, 0, 0, 0, 300",
        "xml-tiles/tiled_xml.tmx, 70, 3188, 0, 3200, 3200, 0, 0, 0, 0",
        "city/example-city-zstd.tmx, 10916, 745538, 6, 1600, 1600, 0, 0, 0, 0",
        "city/example-city-gzip.tmx, 10916, 745538, 6, 1600, 1600, 0, 0, 0, 0",
        "town/orthogonal-complex.tmx, 140, 3059, 5, 440, 215, 103, 17, 0, 1",
        "town/orthogonal-complex.tmj, 140, 3059, 5, 440, 215, 103, 17, 0, 1",
        "infinite-json/orthogonal-infinite.tmj, 605, 5162, 4, 1792, 1280, 768, 512, 0, 0",
        "margin/margin.tmx, 100, 650, 0, 300, 200, 0, 0, 0, 0",
        "platformer/demo.tmx, 107, 1799, 6, 4103, 2203, 2048, 0, 0, 0",
        "collection-json/tiled_maps/test_objects.json, 0, 0, 10, 2560, 2560, 0, 0, 0, 703",
        "flips/8_tiles-flips.tmx, 8, 8, 0, 64, 32, 0, 0, 0, 0",
        "dungeon/tiles/dungeon.tmx, 154, 25940, 0, 160, 160, 0, 0, 0, 0",
        "dungeon/tiles/dungeon.tmx, 154, 25940, 0, 160, 160, 0, 0, 530, 0",
        "isometric/test_shifted.tmx, 30, 70, 0, 768, 336, 96, 0, 0, 0",
        "staggered/iso_staggered_overlap_y_odd.tmx, 16, 78, 0, 576, 160, 0, 0, 0, 0",
        "hexagonal/flat_hex_even.tmx, 25, 167, 0, 240, 209, 0, 0, 0, 0",
        "group-parallax/map.tmx, 4080, 256945, 0, 1312, 2398, 400, 0, 0, 0",
        "group-tints/tiled-tint-opacity/ortho_deep_group_tints.tmx, 188, 8560, 0, 896, 416, 0, 0, 0, 0"
    })
    void eachLooksAsItDoesInTiled(
            String path, int tiles, int sum, int objects, int width, int height, int x, int y, int millis, int odd) {
        EngineConfig config = EngineConfig.builder()
                .size(width, height)
                .offscreen(true)
                .background(BACKGROUND)
                .world(settings -> settings.maxDelta(1))
                .assetRoot(Path.of(System.getProperty("phalanx.realAssets"), "maps"))
                .build();
        try (Engine engine = Engine.open(config)) {
            engine.assets().onError(error -> {
                throw error;
            });
            TileMaps maps = TileMaps.install(engine);
            long level =
                    engine.world().spawn(Transform.at(x, y), TileMap.of(path).withoutParallax());
            int[] numbers = maps.data(level).layers().stream()
                    .filter(layer -> layer.kind() == MapLayer.Kind.TILES)
                    .flatMapToInt(layer -> numbersIn(maps.cells(level, "#" + layer.id())))
                    .toArray();
            assertThat(List.of(
                            numbers.length,
                            Arrays.stream(numbers).sum(),
                            maps.data(level).objects().size()))
                    .containsExactly(tiles, sum, objects);

            engine.frame(millis / 1000f);

            String name =
                    path.substring(0, path.indexOf('/')) + (millis == 0 ? "/expected.png" : "/expected-530ms.png");
            Pixels shown = engine.screenshot();
            Pixels expected = engine.assets().loadImage(name);
            int different = 0;
            for (int i = 0; i < width * height; i++) {
                different += isNear(shown.rgba(i % width, i / width), expected.rgba(i % width, i / width)) ? 0 : 1;
            }
            assertThat(different).isLessThanOrEqualTo(odd);
        }
    }

    private static IntStream numbersIn(LayerCells cells) {
        return IntStream.rangeClosed(cells.minRow(), cells.maxRow())
                .flatMap(row -> IntStream.rangeClosed(cells.minColumn(), cells.maxColumn())
                        .map(column -> TileFlips.without(cells.get(column, row))))
                .filter(number -> number != 0);
    }

    /** Tiled's picture has a transparent background. */
    private static boolean isNear(int shown, int expected) {
        int alpha = expected & 0xFF;
        for (int shift = 8; shift < 32; shift += 8) {
            int blended =
                    ((expected >>> shift & 0xFF) * alpha + (BACKGROUND >>> shift & 0xFF) * (255 - alpha) + 127) / 255;
            if (Math.abs((shown >>> shift & 0xFF) - blended) > 4) {
                return false;
            }
        }
        return true;
    }
}
