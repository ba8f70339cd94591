package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Template;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order, picking and pictures of tile objects and image layers, in real pixels. */
class TileObjectDrawingTest extends MapFixture {
    private static final int WHITE = 0xFFFFFFFF;

    private Engine engine;

    @BeforeEach
    void openEngine() {
        closeWorld();
        Pixels.paint(32, 16, MapFixture::colorAt).savePng(folder.resolve("tiles.png"));
        engine = Engine.open(EngineConfig.builder()
                .size(64, 64)
                .offscreen(true)
                .assetRoot(folder)
                .build());
        world = engine.world();
        assets = engine.assets();
        assets.onError(errors::add);
        maps = TileMaps.install(engine);
    }

    @AfterEach
    void closeEngine() {
        engine.close();
        assertThat(errors).isEmpty();
    }

    private Pixels draw() {
        engine.renderer().awaitFilesBeforeNextFrame();
        engine.frame(0);
        return engine.screenshot();
    }

    /** Each object is 16 x 8 and has its centre at (32, 32). Its tile has an offset of 2. */
    @ParameterizedTest
    @CsvSource({"24, 36, 0, , 38", "40, 28, 180, , 38", "28, 24, 90, , 42", "24, 36, 0, 10, 46"})
    void anObjectIsSortedByItsLowestPointBeforeAndAfterItIsSpawned(
            int x, int y, int degrees, Integer ownOffset, int sortY) {
        String offset = "<properties><property name=\"sortOffset\" type=\"int\" value=\"%d\"/></properties>";
        long level = spawn("a.tmx", tmx(1, 1, """
                %s<objectgroup name="Things">
                 <object id="1" gid="1" x="%d" y="%d" width="16" height="8" rotation="%d">%s</object>
                </objectgroup>""".formatted(
                        TILESET.replace("</tileset>", "<tile id=\"0\">" + offset.formatted(2) + "</tile></tileset>"),
                        x,
                        y,
                        degrees,
                        ownOffset == null ? "" : offset.formatted(ownOffset))));
        world.set(level, TileMap.of("a.tmx").withSorted("Things"));
        long hero = world.spawn(Shape.rect(64, 64).withFill(WHITE));

        for (int round = 0; round < 2; round++) {
            world.set(hero, Transform.at(32, sortY - 0.5f));
            assertThat(draw().rgba(32, 32)).isNotEqualTo(WHITE);
            assertThat(engine.renderer().frontAt(32, 32) == hero).isEqualTo(round == 0);
            world.set(hero, Transform.at(32, sortY + 0.5f));
            assertThat(draw().rgba(32, 32)).isEqualTo(WHITE);
            assertThat(engine.renderer().frontAt(32, 32)).isEqualTo(hero);
            maps.spawnObjects(level, object -> Template.of());
        }
    }

    @Test
    void aSpawnedObjectIsPickedAndKeepsItsPictureWhenItsSheetGetsWider() {
        String text = tmx(1, 1, TILESET + "<objectgroup><object id=\"1\" gid=\"6\" x=\"8\" y=\"24\"/></objectgroup>");
        Map<Integer, Long> spawned = maps.spawnObjects(spawn("a.tmx", text), object -> Template.of());
        assertThat(engine.renderer().bounds(spawned.get(1))).isEqualTo(new Bounds(8, 16, 16, 24));
        assertThat(engine.renderer().frontAt(9, 17)).isEqualTo(spawned.get(1));
        assertThat(engine.renderer().frontAt(7, 17)).isEqualTo(Entity.NONE);
        assertThat(draw().rgba(8, 16)).isEqualTo(colorAt(8, 8));

        Pixels.paint(48, 16, MapFixture::colorAt).savePng(folder.resolve("tiles.png"));
        write("a.tmx", text.replace("\"32\"", "\"48\"").replace("gid=\"6\"", "gid=\"8\""));
        assets.reloadChanged();
        assertThat(draw().rgba(8, 16)).isEqualTo(colorAt(8, 8));
    }

    @Test
    void aRepeatingImageThatIsOnePixelWideTakesFewQuads() {
        Pixels.paint(1, 32, MapFixture::colorAt).savePng(folder.resolve("sky.png"));
        spawn("a.tmx", tmx(1, 1, """
                <imagelayer offsetx="9" repeatx="1" repeaty="1"><image source="sky.png"/></imagelayer>"""));
        Pixels picture = draw();

        for (int i = 0; i < 64 * 64; i++) {
            assertThat(picture.rgba(i % 64, i / 64)).isEqualTo(colorAt(0, i / 64 % 32));
        }
        assertThat(engine.renderer().stats().quads()).isLessThan(10);
    }
}
