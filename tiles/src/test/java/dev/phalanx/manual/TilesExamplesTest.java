package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.MapData;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.Tile;
import dev.phalanx.tiles.TileMap;
import dev.phalanx.tiles.TileMaps;
import dev.phalanx.tiles.TileTypes;
import dev.phalanx.tiles.Tileset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/tiles.md. {@code -Dphalanx.writePictures=true} writes its picture anew. */
class TilesExamplesTest {
    record Coin(int worth) {}

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Garden.writeTo(folder);
    }

    private Engine open() {
        return Engine.open(EngineConfig.builder()
                .size(168, 72)
                .resolution(4)
                .layers("ground", "default", "actors", "sky")
                .offscreen(true)
                .assetRoot(folder)
                .build());
    }

    private static int[] pixelsOf(Pixels picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.rgba(i % picture.width(), i / picture.width()))
                .toArray();
    }

    @Test
    void theGarden() {
        try (Engine engine = open()) {
            World world = engine.world();
            TileMaps maps = TileMaps.install(engine);
            long level =
                    world.spawn(Transform.at(0, 0), TileMap.of("garden.tmx").withSorted("Walls"));

            Map<Integer, Long> spawned = maps.spawnObjects(level, object -> switch (object.type()) {
                case "coin" -> Template.of(new Coin(object.properties().getInt("worth", 1)));
                case "start" -> Template.of(Sprite.of("gardener.png").withSortOffset(0, 6));
                default -> null;
            });
            assertThat(world.get(spawned.get(3), Coin.class).worth()).isEqualTo(5);

            engine.frame(0);
            Path kept = Path.of("..", "docs", "tiles.png").toAbsolutePath();
            if (Boolean.getBoolean("phalanx.writePictures")) {
                engine.screenshot().savePng(kept);
            }
            assertThat(Arrays.mismatch(
                            pixelsOf(engine.screenshot()),
                            pixelsOf(engine.assets().loadImage(kept.toString()))))
                    .isNegative();

            float x = 30;
            float y = 40;
            MapData data = maps.data(level);
            Vector2i at = data.grid().cellAt(x, y, new Vector2i());
            Tile tile = data.findTile(maps.get(level, "Walls", at.x, at.y));
            if (tile != null && tile.properties().getBoolean("breakable", false)) {
                maps.set(level, "Walls", at.x, at.y, 0);
            }

            SaveFormat format = SaveFormat.builder()
                    .include(TileTypes.SAVED)
                    .type("coin", Coin.class)
                    .build();
            format.save(world, folder.resolve("save"));
            world.destroy(level);
            format.load(world, folder.resolve("save"));
            assertThat(List.of(maps.get(level, "Walls", 1, 3), maps.get(level, "Walls", 2, 3)))
                    .containsExactly(5, 0);
        }
    }

    @Test
    void layersGoToSortingLayers() {
        try (Engine engine = open()) {
            TileMaps.install(engine);
            TileMap garden = TileMap.of("garden.tmx")
                    .withLayer("ground")
                    .withLayer("Walls", "actors")
                    .withSorted("Walls")
                    .withLayer("Crowns", "sky");
            engine.world().spawn(garden);
            engine.assets().add("white", Pixels.paint(1, 1, (x, y) -> 0xFFFFFFFF));
            engine.world().spawn(Sprite.of("white").withSize(400, 400));
            engine.frame(0);
            Pixels shown = engine.screenshot();

            assertThat(List.of(shown.rgba(2, 2), shown.rgba(4 * 18, 4 * 37), shown.rgba(4 * 18, 4 * 6)))
                    .containsExactly(0xFFFFFFFF, 0xB9B6C4FF, 0x2F7A3DFF);
        }
    }

    @Test
    void aMapMadeInCode() {
        try (Engine engine = open()) {
            World world = engine.world();
            TileMaps maps = TileMaps.install(engine);
            Tileset tiles = Tileset.builder("garden.png", 8, 1, 12, 12)
                    .animation(2, new int[] {2, 3}, 0.5f)
                    .build();
            MapGrid grid = MapGrid.orthogonal(256, 256, 12, 12);
            engine.assets()
                    .add(
                            "marsh",
                            MapData.builder(grid)
                                    .tileset(tiles)
                                    .layers("Ground")
                                    .build());

            long marsh = world.spawn(Transform.at(0, 0), TileMap.of("marsh"));
            maps.fill(
                    marsh,
                    "Ground",
                    0,
                    0,
                    256,
                    256,
                    (column, row) -> world.random().nextInt(5) == 0 ? 3 : 1);

            engine.frame(0);
            Pixels shown = engine.screenshot();
            for (int column = 0; column < 14; column++) {
                assertThat(shown.rgba(48 * column, 0))
                        .isEqualTo(maps.get(marsh, "Ground", column, 0) == 3 ? 0x3B7DD8FF : 0x5DA845FF);
            }
            MapData other = MapData.builder(grid)
                    .tileset(tiles)
                    .tileset(engine.assets().load("garden.tsx", Tileset.class))
                    .build();
            assertThat(other.findTile(other.tileNumber("garden", 7)).type()).isEqualTo("coin");
        }
    }

    @Test
    void aServerNeedsNoImages() throws IOException {
        Files.delete(folder.resolve("garden.png"));
        try (Assets assets = new Assets(folder)) {
            List<AssetException> errors = new ArrayList<>();
            assets.onError(errors::add);
            World world = new World();
            TileMaps maps = TileMaps.install(world, assets);

            long level = world.spawn(TileMap.of("garden.tmx"));
            world.step();
            assertThat(maps.get(level, "Ground", 6, 0)).isEqualTo(2);
            assertThat(assets.files()).containsExactly("garden.tmx");
            assertThat(errors).isEmpty();
        }
    }
}
