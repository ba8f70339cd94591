package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Changed cells in snapshots, checksums and saves, and across reloads. */
class CellChangesTest extends MapFixture {
    private static final String LEVEL =
            tmx(3, 2, TILESET + layer(1, "A", "1,2,3,4,5,6") + layer(2, "B", "0,0,0,0,0,8"));

    private static byte[] saved(World from) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TileTypes.SAVED.save(from, out);
        return out.toByteArray();
    }

    private long blank(MapGrid grid) {
        assets.add(
                "blank",
                MapData.builder(grid)
                        .tileset(Tileset.builder("t.png", 4, 2, 8, 8).build())
                        .layers("A", "B")
                        .build());
        return world.spawn(TileMap.of("blank"));
    }

    @Test
    void randomEditsAgreeWithAPlainModel() {
        long level = blank(MapGrid.orthogonal(1, 1, 8, 8).infinite());
        Random random = new Random(3);
        Map<List<Integer>, Integer> model = new HashMap<>();
        Map<List<Integer>, Integer> modelThen = Map.of();
        Snapshot then = world.snapshot();
        long checksumThen = world.checksum();
        for (int round = 0; round < 1500; round++) {
            int reach = random.nextInt(5) == 0 ? 32_000 : random.nextBoolean() ? 140 : 10;
            int layer = random.nextInt(2);
            int column = random.nextInt(-reach, reach);
            int row = random.nextInt(-reach, reach);
            int cell = random.nextInt(3) == 0 ? 0 : random.nextInt(1, 9) | random.nextInt(16) << 28;
            int choice = random.nextInt(100);
            if (choice < 85) {
                maps.set(level, layer == 0 ? "A" : "B", column, row, cell);
                model.put(List.of(layer, column, row), cell);
            } else if (choice < 94) {
                maps.fill(level, layer == 0 ? "A" : "B", column, row, random.nextInt(20), random.nextInt(5), (x, y) -> {
                    model.put(List.of(layer, x, y), cell);
                    return cell;
                });
            } else if (choice < 96) {
                then = world.snapshot();
                modelThen = Map.copyOf(model);
                checksumThen = world.checksum();
            } else if (choice < 97) {
                model.replaceAll((place, old) -> 0);
                model.putAll(modelThen);
                world.restore(then);
                assertThat(world.checksum()).isEqualTo(checksumThen);
            } else {
                TileMap before = world.get(level, TileMap.class);
                long checksum = world.checksum();
                TileTypes.SAVED.load(world, new ByteArrayInputStream(saved(world)));
                assertThat(world.get(level, TileMap.class)).isEqualTo(before);
                assertThat(world.checksum()).isEqualTo(checksum);
            }
            if (choice >= 94) {
                Map<List<Integer>, Integer> found = new HashMap<>(model);
                found.replaceAll(
                        (place, old) -> maps.get(level, place.get(0) == 0 ? "A" : "B", place.get(1), place.get(2)));
                assertThat(found.equals(model)).as("round %d", round).isTrue();
                assertThat(world.get(level, TileMap.class).changes().count())
                        .isEqualTo(model.values().stream()
                                .filter(value -> value != 0)
                                .count());
            }
        }
    }

    @Test
    void aChecksumDependsOnTheCellsAndNotOnTheWayToThem() {
        long level = spawn("a.tmx", LEVEL);
        long untouched = world.checksum();
        Set<Long> seen = new HashSet<>(Set.of(untouched));
        for (int i = 0; i < 24; i++) {
            String layer = i < 12 ? "A" : "B";
            int old = maps.get(level, layer, i % 3, i / 3 % 2);
            maps.set(level, layer, i % 3, i / 3 % 2, i % 12 < 6 ? 7 : TileFlips.flipX(7));
            assertThat(seen.add(world.checksum())).isTrue();
            maps.set(level, layer, i % 3, i / 3 % 2, old);
            assertThat(world.checksum()).isEqualTo(untouched);
        }
        assertThat(world.get(level, TileMap.class).changes()).isEqualTo(CellChanges.NONE);
    }

    @Test
    void entitiesOfOneFileChangeApart() {
        long first = spawn("a.tmx", LEVEL);
        maps.set(first, "A", 0, 0, 8);
        long second = world.spawn(Template.of(world.get(first, TileMap.class)));
        LayerCells before = maps.cells(first, "A");
        LayerCells other = maps.cells(first, "B");
        Snapshot snapshot = world.snapshot();

        maps.set(first, "A", 1, 0, 0);

        assertThat(cellsOf(first, "A")).containsExactly(8, 0, 3, 4, 5, 6);
        assertThat(cellsOf(second, "A")).containsExactly(8, 2, 3, 4, 5, 6);
        assertThat(before.get(1, 0)).isEqualTo(2);
        assertThat(maps.cells(first, "A")).isNotEqualTo(before);
        assertThat(maps.cells(first, "B")).isEqualTo(other);
        assertThat(Snapshot.diff(snapshot, world.snapshot()))
                .singleElement()
                .asString()
                .contains("2 changed cells");
    }

    @Test
    void aLargeMapCostsASnapshotAndAChecksumNextToNothing() {
        long level = blank(MapGrid.orthogonal(512, 512, 8, 8));
        maps.fill(level, "A", 0, 0, 512, 512, (x, y) -> 1 + (x ^ y) % 8);
        Snapshot snapshot = world.snapshot();
        int[] sum = {0};

        assertThat(garbageOf(() -> world.restore(world.snapshot(snapshot)))).isLessThan(10_000);
        assertThat(garbageOf(world::checksum)).isLessThan(10_000);
        assertThat(garbageOf(() -> maps.set(level, "A", 300, 300, 1 + sum[0]++)))
                .isLessThan(2000);
        assertThat(garbageOf(() -> {
                    for (int i = 0; i < 5000; i++) {
                        sum[0] += maps.get(level, "A", i % 512, i / 512);
                    }
                }))
                .isLessThan(100);
    }

    @Test
    void aBadEditChangesNothing() {
        long level = spawn("a.tmx", LEVEL.replace("</map>", layer(3, "B", "0,0,0,0,0,0") + "</map>"));

        assertThatThrownBy(() -> maps.set(level, "A", 3, 0, 1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("the cell (3, 0) is outside a 3 x 2 orthogonal grid");
        assertThatThrownBy(() -> maps.fill(level, "A", 1, 1, Integer.MAX_VALUE, 1, (x, y) -> 1))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> maps.fill(level, "A", 0, 0, 3, 1, (x, y) -> 7 + x))
                .hasMessageContaining("no tile of the number 9");
        assertThatThrownBy(() -> maps.set(level, "a", 0, 0, 1))
                .hasMessage("the map has no tile layer \"a\"; it has [A, B, B]");
        assertThatThrownBy(() -> maps.get(level, "B", 0, 0)).hasMessageContaining("such as \"#2\" or \"#3\"");
        assertThatThrownBy(() -> TileMaps.install(world, assets)).hasMessageContaining("already");
        assertThat(world.get(level, TileMap.class).changes().count()).isZero();
        assertThat(List.of(maps.get(level, "A", -1, 0), maps.get(level, "#2", 2, 1)))
                .containsExactly(0, 8);
        assertThatThrownBy(() -> maps.fill(level, "A", 0, 0, 1, 1, (x, y) -> {
                    maps.set(level, "A", 2, 1, 1);
                    return 2;
                }))
                .hasMessageContaining("the function of fill has changed the map");
    }

    @Test
    void changesOutlastAnEditOfTheFile() {
        String props = TILESET.replace("main", "props");
        long level =
                spawn("a.tmx", tmx(3, 1, TILESET + props.replace("gid=\"1\"", "gid=\"9\"") + layer(4, "A", "1,2,3")));
        maps.set(level, "A", 0, 0, TileFlips.flipY(maps.data(level).tileNumber("props", 2)));
        maps.set(level, "A", 1, 0, 0);
        byte[] save = saved(world);

        // The first tileset grows, the layer gets another name and place, and a cell is painted.
        write(
                "a.tmx",
                tmx(
                        3,
                        1,
                        TILESET.replace("\"16\"", "\"24\"")
                                + props.replace("gid=\"1\"", "gid=\"13\"")
                                + layer(5, "A", "0,0,0")
                                + layer(4, "Floor", "1,2,7")));
        assets.reloadChanged();
        assertThat(cellsOf(level, "Floor")).containsExactly(TileFlips.flipY(15), 0, 7);
        assertThat(cellsOf(level, "A")).containsOnly(0);

        maps.set(level, "Floor", 1, 0, 11);
        assertThat(cellsOf(level, "Floor")).containsExactly(TileFlips.flipY(15), 11, 7);

        TileTypes.SAVED.load(world, new ByteArrayInputStream(save));
        assertThat(cellsOf(level, "Floor")).containsExactly(TileFlips.flipY(15), 0, 7);

        write("a.tmx", "<map width=");
        assets.reloadChanged();
        assertThat(errors).singleElement().asString().contains("a.tmx", "line 1");
        assertThat(cellsOf(level, "Floor")).containsExactly(TileFlips.flipY(15), 0, 7);
    }

    @Test
    void aChangedCellNeverBecomesATileOfAnotherTileset() {
        String props = TILESET.replace("main", "props").replace("gid=\"1\"", "gid=\"9\"");
        String walls = TILESET.replace("main", "walls");
        String cells = layer(1, "A", "1,1");
        long level = spawn("a.tmx", tmx(2, 1, TILESET + props + walls.replace("gid=\"1\"", "gid=\"17\"") + cells));
        maps.set(level, "A", 0, 0, 10);
        maps.set(level, "A", 1, 0, 18);

        write("a.tmx", tmx(2, 1, TILESET + walls.replace("gid=\"1\"", "gid=\"9\"") + cells));
        assets.reloadChanged();

        assertThat(cellsOf(level, "A")).containsExactly(0, 10);
    }

    @Test
    void aBadMapIsReloadedOnceItIsMended() {
        long level = spawn("a.tmx", "<map");
        write("a.tmx", LEVEL);
        assets.reloadChanged();

        assertThat(maps.get(level, "A", 0, 0)).isEqualTo(1);
        assertThat(errors).hasSize(1);
    }

    @Test
    void aSpawnedTileObjectKeepsItsLayersBlendAndSortOffset() {
        long level = spawn("a.tmx", tmx(1, 1, TILESET + """
                <objectgroup id="1" name="Glow" mode="add">
                  <properties><property name="sortOffset" type="int" value="5"/></properties>
                  <object id="1" gid="1" x="0" y="8" width="8" height="8"/>
                </objectgroup>"""));

        TileSprite glow =
                world.get(maps.spawnObjects(level, object -> Template.of()).get(1), TileSprite.class);

        assertThat(glow.blend()).isEqualTo(Blend.ADD);
        assertThat(glow.sortOffset()).isEqualTo(5);
    }

    @Test
    void twoObjectsWithOneIdStaySpawnedAndANewOneIsNotTakenForEither() {
        String twins = "<objectgroup><object id=\"1\"/><object id=\"1\"/></objectgroup>";
        long level = spawn("a.tmx", tmx(1, 1, twins));
        assertThat(maps.spawnObjects(level, object -> Template.of())).hasSize(2);

        write("a.tmx", tmx(1, 1, twins + "<objectgroup><object id=\"2\"/></objectgroup>"));
        assets.reloadChanged();
        assertThat(maps.spawnObjects(level, object -> Template.of())).containsOnlyKeys(2);
    }

    @Test
    void aBadFileIsReportedOnceAndTriedAgainForAnotherEntity() {
        long level = spawn("a.tmx", "<map");
        world.step();
        world.step();
        assertThat(errors).hasSize(1);
        assertThatThrownBy(() -> maps.get(level, "A", 0, 0)).isSameAs(errors.get(0));

        spawn("a.tmx", LEVEL);
        assertThat(maps.get(level, "A", 0, 0)).isEqualTo(1);
    }

    @Test
    void aMapFollowsItsTileset() {
        SampleMaps.FILES.forEach(this::write);
        long level = world.spawn(TileMap.of("maps/all.tmx"));

        write("sets/things.tsx", SampleMaps.FILES.get("sets/things.tsx").replace("money", "gold"));
        assets.reloadChanged();

        assertThat(maps.data(level).findObject(5).type()).isEqualTo("gold");
    }

    @Test
    void systemsOnAnyThreadFindAMapThatWasNeverPreloaded() {
        write("a.tmx", LEVEL);
        assets.belongToThisThread();
        try (World threaded = World.builder().threads(3).build()) {
            TileMaps own = TileMaps.install(threaded, assets);
            long[] level = {0};
            int[] read = new int[3];
            threaded.addExclusiveSystem(Phase.FIXED, delta -> level[0] = threaded.spawn(TileMap.of("a.tmx")));
            for (int i = 0; i < read.length; i++) {
                int column = i;
                threaded.addSystem(Phase.FIXED, context -> {
                    context.read(TileMap.class);
                    return delta -> read[column] = own.get(level[0], "A", column, 1);
                });
            }
            threaded.addSystem(Phase.FIXED, context -> {
                context.write(TileMap.class);
                return delta -> own.set(level[0], "B", 0, 0, 2);
            });
            threaded.step();

            assertThat(read).containsExactly(4, 5, 6);
            assertThat(own.get(level[0], "B", 0, 0)).isEqualTo(2);

            threaded.addSystem(Phase.FIXED, context -> {
                context.read(TileMap.class);
                return delta -> own.set(level[0], "B", 0, 0, 2);
            });
            assertThatThrownBy(threaded::step).hasMessageContaining("TileMap");
        }
    }

    @Test
    void aRollbackReplaysEdits() {
        long level = spawn("a.tmx", LEVEL);
        try (Rollback<Integer> rollback = Rollback.of(world, 8, (step, column) -> maps.set(level, "A", column, 0, 8))) {
            rollback.selfCheck(true);
            long step = world.time().stepCount();
            rollback.advance(0);
            rollback.advance(1);
            assertThatThrownBy(() -> maps.set(level, "A", 0, 1, 1)).isInstanceOf(IllegalStateException.class);
            rollback.correct(step + 1, 2);
        }
        assertThat(Arrays.stream(cellsOf(level, "A")).filter(cell -> cell == 8)).hasSize(2);
        assertThat(maps.get(level, "A", 2, 0)).isEqualTo(8);
    }

    @Test
    void objectsBecomeEntitiesOnce() {
        record Coin(int worth) {}
        SampleMaps.FILES.forEach(this::write);
        long level = world.spawn(Transform.at(50, 0), TileMap.of("maps/all.tmx").withLayer("Far", "actors"));
        Snapshot before = world.snapshot();
        Function<MapObject, Template> coins = object -> object.name().equals("coin")
                ? Template.of(new Coin(object.properties().getInt("worth")))
                : null;

        long coin = maps.spawnObjects(level, coins).get(5);

        assertThat(world.get(coin, Coin.class)).isEqualTo(new Coin(9));
        assertThat(world.get(coin, Transform.class)).isEqualTo(Transform.at(44, 120));
        assertThat(world.get(coin, TileSprite.class))
                .isEqualTo(TileSprite.of("maps/all.tmx", "things", 3, 0)
                        .withFlip(false, true)
                        .withSize(8, 8)
                        .withLayer("actors"));
        world.destroy(coin);
        TileTypes.SAVED.load(world, new ByteArrayInputStream(saved(world)));
        assertThat(maps.spawnObjects(level, coins)).isEmpty();
        Map<Integer, Long> rest = maps.spawnObjects(level, object -> Template.of(Sprite.of("own.png")));
        assertThat(rest.keySet()).containsExactly(1, 2, 3, 4, 6, 7);
        assertThat(world.has(rest.get(4), TileSprite.class)).isFalse();
        world.destroy(level);
        assertThat(rest.values()).noneMatch(world::isAlive);
        world.restore(before);
        assertThat(maps.spawnObjects(level, coins)).hasSize(1);
    }

    /** A change here is a change of players' files. */
    @Test
    void theirFileOfVersion1StillLoads() throws IOException {
        long level = spawn(
                "a.tmx", LEVEL.replace("</map>", "<objectgroup><object id=\"3\" gid=\"2\"/></objectgroup></map>"));
        world.set(
                level,
                TileMap.of("a.tmx")
                        .withLayer("A", "low")
                        .withSorted("B")
                        .withVisible("B", false)
                        .withTint(7));
        maps.set(level, "A", 1, 1, TileFlips.turn90(8));
        long object = maps.spawnObjects(level, any -> Template.of()).get(3);
        World loaded = new World();

        TileMaps own = TileMaps.install(loaded, assets);

        try (InputStream in = getClass().getResourceAsStream("tiles-1.save")) {
            TileTypes.SAVED.load(loaded, in);
        }

        assertThat(loaded.get(level, TileMap.class)).isEqualTo(world.get(level, TileMap.class));
        assertThat(loaded.get(object, TileSprite.class)).isEqualTo(world.get(object, TileSprite.class));
        assertThat(own.get(level, "A", 1, 1)).isEqualTo(0xA0000008);
    }
}
