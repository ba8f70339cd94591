package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetFile;
import dev.phalanx.render.asset.AssetLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a map's file is read, by which thread, and who learns of its errors. */
class MapLoadingTest extends MapFixture {
    private static final String LEVEL = tmx(1, 1, TILESET + layer(1, "A", "1"));

    @Test
    void aServerReadsABadMapOnceAndThrowsItsLatestError() {
        List<String> read = new CopyOnWriteArrayList<>();
        assets.addLoader(new AssetLoader() {
            @Override
            public boolean accepts(AssetFile file) {
                read.add(file.path());
                return false;
            }

            @Override
            public Asset load(AssetFile file) {
                throw new AssertionError(file.path());
            }
        });
        long level = spawn("a.tmx", "<map");
        world.step();
        assertThat(read).containsExactly("a.tmx");

        write("a.tmx", LEVEL.replace(">1<", ">99<"));
        assets.reloadChanged();
        world.spawn(TileMap.of("a.tmx"));
        assertThat(errors).hasSize(2);
        assertThatThrownBy(() -> maps.data(level)).hasMessageContaining("the tile 99");

        write("a.tmx", LEVEL);
        world.spawn(TileMap.of("a.tmx"));
        assertThat(maps.get(level, "A", 0, 0)).isEqualTo(1);
    }

    @Test
    void aReloadOnAServerLeavesTheImagesAlone() {
        long level = spawn("a.tmx", LEVEL);
        write("a.tmx", LEVEL.replace(">1<", ">2<"));
        assets.reloadChanged();

        assertThat(maps.get(level, "A", 0, 0)).isEqualTo(2);
        assertThat(assets.files()).containsExactly("a.tmx");
    }

    @Test
    void aMapCanBeUsedAtOnceInALoopAndInAHook() {
        record Portal(int to) {}
        write("a.tmx", LEVEL.replace("</map>", "<objectgroup><object id=\"1\" gid=\"2\"/></objectgroup></map>"));
        List<Long> spawned = new ArrayList<>();
        world.onAdd(
                TileMap.class,
                (level, map) -> spawned.addAll(
                        maps.spawnObjects(level, any -> Template.of()).values()));
        long portal = world.spawn(new Portal(1));
        List<Long> levels = new ArrayList<>(List.of(portal));
        world.query(Aspect.all(Portal.class)).forEach(row -> {
            world.set(portal, TileMap.of("a.tmx"));
            levels.add(world.spawn(TileMap.of("a.tmx")));
            levels.forEach(level -> maps.set(level, "A", 0, 0, maps.get(level, "A", 0, 0) + 2));
        });
        Snapshot snapshot = world.snapshot();
        world.clear();
        world.restore(snapshot);

        assertThat(levels).map(level -> maps.get(level, "A", 0, 0)).containsExactly(3, 3);
        assertThat(spawned).map(world::parent).isEqualTo(levels);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void parallelSystemsReadAMapThatHasJustReplacedAnother(int threads) {
        IntStream.rangeClosed(1, 8).forEach(tile -> write(tile + ".tmx", LEVEL.replace(">1<", ">" + tile + "<")));
        assets.belongToThisThread();
        try (World threaded = World.builder().threads(threads).build()) {
            TileMaps own = TileMaps.install(threaded, assets);
            long level = threaded.spawn(TileMap.of("1.tmx"));
            int[] shown = {1};
            int[] read = new int[6];
            threaded.addSystem(Phase.FIXED, context -> {
                context.write(TileMap.class);
                return delta -> threaded.set(level, TileMap.of(++shown[0] + ".tmx"));
            });
            IntStream.range(0, read.length)
                    .forEach(i -> threaded.addSystem(Phase.FIXED, context -> {
                        context.read(TileMap.class);
                        return delta -> {
                            assertThat(assets.isLoaded(shown[0] + ".tmx")).isFalse();
                            read[i] = own.get(level, "A", 0, 0);
                        };
                    }));
            for (int tile = 2; tile <= 8; tile++) {
                threaded.step();
                assertThat(read).containsOnly(tile);
            }
            assertThatThrownBy(threaded::step).hasMessageContainingAll("9.tmx", "no file");
        }
    }
}
