package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Real pixels. With no OpenGL these fail. */
class MapDrawingTest extends MapFixture {
    private static final int SIDE = 64;
    private static final int BLACK = 0x000000FF;
    private static final int RED = 0xFF0000FF;
    private static final int GREEN = 0x00FF00FF;
    private static final int BLUE = 0x0000FFFF;
    private static final int WHITE = 0xFFFFFFFF;

    /** Its tiles are red, green, blue and white. */
    private static final String PLAIN = TILESET.replace("tiles.png", "plain.png");

    private Engine engine;
    private Pixels picture;

    private void open(UnaryOperator<EngineConfig.Builder> settings) {
        closeEngine();
        Pixels.paint(32, 16, MapFixture::colorAt).savePng(folder.resolve("tiles.png"));
        Pixels.paint(32, 16, (x, y) -> new int[] {RED, GREEN, BLUE, WHITE}[x / 8])
                .savePng(folder.resolve("plain.png"));
        engine = Engine.open(settings.apply(
                        EngineConfig.builder().size(SIDE, SIDE).offscreen(true).assetRoot(folder))
                .build());
        world = engine.world();
        assets = engine.assets();
        assets.onError(errors::add);
        maps = TileMaps.install(engine);
    }

    private void closeEngine() {
        if (engine == null) {
            closeWorld();
        } else {
            engine.close();
        }
    }

    @AfterEach
    void close() {
        closeEngine();
    }

    private void draw(float seconds) {
        engine.renderer().awaitFilesBeforeNextFrame();
        engine.frame(seconds);
        picture = engine.screenshot();
    }

    private List<Integer> row(int y, int... xs) {
        return Arrays.stream(xs).mapToObj(x -> picture.rgba(x, y)).toList();
    }

    private void assertPicture(String what, Pixels.Painter expected) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (picture.rgba(x, y) != expected.rgba(x, y)) {
                    assertThat(Integer.toHexString(picture.rgba(x, y)))
                            .as("%s at (%d, %d)", what, x, y)
                            .isEqualTo(Integer.toHexString(expected.rgba(x, y)));
                }
            }
        }
    }

    @Test
    void flipsComeAfterTheSwapOfTheAxes() {
        open(config -> config);
        String cells = IntStream.range(0, 8)
                .mapToObj(flips -> Integer.toUnsignedString(flips << 29 | 6))
                .collect(Collectors.joining(","));
        world.set(spawn("a.tmx", tmx(8, 1, TILESET + layer(1, "A", cells))), Transform.at(0, 3));
        draw(0);

        assertPicture("flips", (x, y) -> {
            int across = (x / 8 & 4) != 0 ? 7 - x % 8 : x % 8;
            int down = (x / 8 & 2) != 0 ? 7 - (y - 3) : y - 3;
            return y < 3 || y >= 11
                    ? BLACK
                    : (x / 8 & 1) != 0 ? colorAt(8 + down, 8 + across) : colorAt(8 + across, 8 + down);
        });
        assertThat(engine.renderer().drawOrder()).hasSize(1);
    }

    /** Tiles of three sizes overlap, so this also checks the order, and that none is culled too early. */
    @Test
    void everyGridLooksAsIfEachCellWerePaintedByItself() {
        open(config -> config);
        Random random = new Random(8);
        long camera = world.spawn(Camera.of(1));
        for (MapGrid finite : MapGridTest.grids(30, 40)) {
            MapGrid grid = random.nextBoolean() ? finite : finite.infinite();
            String name = "map " + grid.orientation() + " " + grid.stagger();
            assets.add(
                    name,
                    MapData.builder(grid)
                            .tileset(Tileset.builder("tiles.png", 4, 2, 8, 8).build())
                            .tileset(Tileset.builder("tiles.png", 2, 2, 16, 8).build())
                            .tileset(Tileset.builder("tiles.png", 1, 1, 30, 14)
                                    .spacing(1, 0)
                                    .build())
                            .layers("A")
                            .build());
            long level = world.spawn(Transform.at(5, -7), TileMap.of(name));
            int first = grid.isInfinite() ? -21 : 0;
            int flips = grid.orientation() == MapGrid.Orientation.HEXAGONAL ? 0xC0000000 : 0xF0000000;
            maps.fill(
                    level,
                    "A",
                    first,
                    first,
                    30,
                    40,
                    (x, y) -> random.nextInt(3) == 0 ? 0 : random.nextInt(1, 14) | (random.nextInt() & flips));
            int left = 0;
            int top = 0;
            for (int round = 0; round < 12; round++) {
                // A jump, then steps that are too short to list the tiles anew, and an edit.
                int column = first + random.nextInt(30);
                int row = first + random.nextInt(40);
                left = round % 6 == 0 ? (int) grid.centerX(column, row) - 32 : left + random.nextInt(-20, 21);
                top = round % 6 == 0 ? (int) grid.centerY(column, row) - 32 : top + random.nextInt(-10, 11);
                if (round == 5) {
                    maps.fill(level, "A", first, first, 30, 20, (x, y) -> x % 3 == 0 ? 0 : 9);
                }
                world.set(camera, Transform.at(left + 5 + SIDE / 2f, top - 7 + SIDE / 2f));
                world.set(
                        level,
                        round < 10
                                ? world.get(level, TileMap.class)
                                : world.get(level, TileMap.class).withSorted("A"));
                draw(0);
                int[] expected = paintedPlainly(level, first, left, top);
                assertPicture(name + ", round " + round, (x, y) -> expected[y * SIDE + x]);
            }
            world.destroy(level);
        }
        assertThat(errors).isEmpty();
    }

    private int[] paintedPlainly(long level, int first, int left, int top) {
        MapData map = maps.data(level);
        int[] pixels = new int[SIDE * SIDE];
        Arrays.fill(pixels, BLACK);
        IntStream.range(0, 30 * 40)
                .mapToObj(i -> new Vector2i(first + i % 30, first + i / 30))
                .filter(at -> maps.get(level, "A", at.x, at.y) != 0)
                .filter(at -> Math.hypot(
                                map.grid().centerX(at.x, at.y) - left - 32,
                                map.grid().centerY(at.x, at.y) - top - 32)
                        < 100)
                .sorted(Comparator.<Vector2i>comparingDouble(at -> map.grid().centerY(at.x, at.y))
                        .thenComparingDouble(at -> map.grid().centerX(at.x, at.y)))
                .forEachOrdered(at -> {
                    int cell = maps.get(level, "A", at.x, at.y);
                    Tile tile = map.findTile(cell);
                    Matrix3x2f place = map.placeTile(at.x, at.y, cell, new Matrix3x2f());
                    for (int i = 0; i < tile.width() * tile.height(); i++) {
                        int x = i % tile.width();
                        int y = i / tile.width();
                        Vector2f shown = place.transformPosition(new Vector2f(x + 0.5f, y + 0.5f))
                                .sub(left, top);
                        if (shown.x > 0 && shown.x < SIDE && shown.y > 0 && shown.y < SIDE) {
                            pixels[(int) shown.y * SIDE + (int) shown.x] = colorAt(tile.left() + x, tile.top() + y);
                        }
                    }
                });
        return pixels;
    }

    /**
     * The tiles are half transparent, so an overlap shows as well as a gap, and each has neighbours of other colours.
     */
    @ParameterizedTest
    @CsvSource({"NEAREST, false", "LINEAR, false", "NEAREST, true"})
    void noSeamShowsAtAnyZoomOrTurn(Sampling sampling, boolean antialias) {
        open(config -> config.size(160, 160).sampling(sampling).antialias(antialias));
        assets.add("sheet", Pixels.paint(21, 21, (x, y) -> x / 7 == 1 && y / 7 == 1 ? 0xFFFFFF80 : RED));
        assets.add(
                "floor",
                MapData.builder(MapGrid.orthogonal(1, 1, 7, 7).infinite())
                        .tileset(Tileset.builder("sheet", 3, 3, 7, 7).build())
                        .layers("A")
                        .build());
        long level = world.spawn(TileMap.of("floor"));
        long camera = world.spawn();
        Random random = new Random(2);
        maps.fill(level, "A", 1030, -140, 280, 280, (x, y) -> 5 | random.nextInt(8) << 29);
        for (int round = 0; round < Integer.getInteger("phalanx.seamRounds", 60); round++) {
            Transform pose = Transform.at(random.nextFloat(-9, 9), random.nextFloat(-9, 9))
                    .withScale(round % 3 == 0 ? random.nextFloat(0.8f, 2) : 1)
                    .withRotation(round % 5 == 0 ? random.nextFloat(6) : 0);
            world.set(level, pose);
            // There the floats of the map's space change their spacing.
            Vector2f center = new WorldTransforms(world)
                    .toWorld(level, new Matrix3x2f())
                    .transformPosition(new Vector2f(8192, 0));
            world.set(
                    camera,
                    Transform.at(center.x + random.nextFloat(9), center.y)
                            .withRotation(round % 4 == 0 ? random.nextFloat(6) : 0));
            world.set(
                    camera,
                    Camera.of(
                            round % 7 == 0
                                    ? random.nextInt(2, 20) / 7f
                                    : random.nextFloat(0.2f, round % 6 == 5 ? 200 : 3)));
            draw(0);
            Pixels shown = picture;
            assertThat(IntStream.range(0, 160 * 160)
                            .map(i -> shown.rgba(i % 160, i / 160))
                            .distinct()
                            .toArray())
                    .as("round %d", round)
                    .containsExactly(0x808080FF);
        }
    }

    @ParameterizedTest
    @CsvSource({"right-down, 3", "left-down, 2", "right-up, 1", "left-up, 0"})
    void theRenderOrderSaysWhichCornerIsInFront(String order, int front) {
        open(config -> config);
        spawn(
                "a.tmx",
                tmx(2, 2, PLAIN + layer(1, "A", "1,2,3,4"))
                        .replace(
                                "tilewidth=\"8\" tileheight=\"8\">\n<",
                                "tilewidth=\"4\" tileheight=\"4\" renderorder=\"" + order + "\">\n<"));
        draw(0);

        assertThat(picture.rgba(5, 2)).isEqualTo(new int[] {RED, GREEN, BLUE, WHITE}[front]);
    }

    @ParameterizedTest
    @EnumSource(names = {"BOTTOM_RIGHT", "TOP_LEFT", "UNSORTED"})
    void flatLayersLieBehindSpritesUnlessASortedOneIsBelowThem(SortOrder order) {
        open(config -> config.sortOrder(order).layers("default", "top"));
        world.spawn(Transform.at(0, -500), Shape.rect(48, 1016).withFill(WHITE));
        long level = spawn(
                "a.tmx",
                tmx(
                        4,
                        1,
                        PLAIN
                                + layer(1, "Floor", "1,1,1,1")
                                + layer(2, "Walls", "0,0,0,0")
                                + layer(3, "Roof", "0,2,0,0")
                                + layer(4, "Sky", "0,0,3,0")));
        draw(0);
        assertThat(row(4, 4, 12, 20, 28)).containsExactly(WHITE, WHITE, WHITE, RED);

        world.set(level, TileMap.of("a.tmx").withSorted("Walls"));
        draw(0);
        assertThat(row(4, 4, 12, 20, 28)).containsExactly(WHITE, GREEN, BLUE, RED);

        world.set(
                level,
                TileMap.of("a.tmx")
                        .withLayer("Roof", "top")
                        .withVisible("#4", false)
                        .withOpacity("Floor", 0.4f));
        draw(0);
        assertThat(row(4, 4, 12, 20, 28)).containsExactly(WHITE, GREEN, WHITE, 0x660000FF);
    }

    @Test
    void aHeroWalksBehindAWall() {
        open(config -> config);
        String crown = "<tile id=\"1\"><properties><property name=\"sortOffset\" type=\"int\" value=\"8\"/>"
                + "</properties></tile></tileset>";
        long level = spawn("a.tmx", tmx(2, 2, PLAIN.replace("</tileset>", crown) + layer(1, "Walls", "1,2,0,0")));
        world.set(level, TileMap.of("a.tmx").withSorted("Walls"));
        long hero = world.spawn(Shape.rect(64, 64).withFill(WHITE));
        List<List<Integer>> seen = new ArrayList<>();
        for (int y : new int[] {7, 9, 17}) {
            world.set(hero, Transform.at(8, y));
            draw(0);
            seen.add(row(4, 4, 12));
        }

        assertThat(seen).containsExactly(List.of(RED, GREEN), List.of(WHITE, GREEN), List.of(WHITE, WHITE));
    }

    @Test
    void animationsFollowTheWorldsTimeInCellsObjectsAndSprites() {
        open(config -> config);
        String animation = "<tile id=\"0\"><animation><frame tileid=\"1\" duration=\"100\"/>"
                + "<frame tileid=\"2\" duration=\"50\"/></animation></tile></tileset>";
        spawn(
                "a.tmx",
                tmx(
                        1,
                        1,
                        PLAIN.replace("</tileset>", animation) + layer(1, "A", "1")
                                + "<objectgroup><object id=\"1\" gid=\"1\" x=\"8\" y=\"8\"/></objectgroup>"));
        world.spawn(Transform.at(20, 4), TileSprite.of("a.tmx", "main", 0, 0));
        List<Integer> seen = new ArrayList<>();
        for (float seconds : new float[] {0, 0.09f, 0.02f, 0.05f}) {
            draw(seconds);
            assertThat(row(4, 12, 20)).containsOnly(picture.rgba(4, 4));
            seen.add(picture.rgba(4, 4));
        }

        assertThat(seen).containsExactly(GREEN, GREEN, BLUE, GREEN);
    }

    @Test
    void aSpawnedObjectKeepsItsLookAndLeavesTheMap() {
        open(config -> config);
        long level = spawn("a.tmx", tmx(1, 1, TILESET + """
                <objectgroup offsetx="3" tintcolor="#ff8080" opacity="0.75">
                 <object id="1" gid="2147483650" x="30" y="30" width="16" height="24" rotation="90"/>
                </objectgroup>"""));
        draw(0);
        Pixels byMap = picture;
        assertThat(row(35, 32, 33, 56, 57))
                .extracting(color -> color == BLACK)
                .containsExactly(true, false, false, true);

        long entity = maps.spawnObjects(level, object -> Template.of()).get(1);
        draw(0);
        assertPicture("the entity", byMap::rgba);

        world.destroy(entity);
        draw(0);
        assertPicture("the map", (x, y) -> BLACK);
    }

    @Test
    void aRepeatingImageMovesByItsParallaxFromTheOrigin() {
        open(config -> config);
        String sky = """
                <group parallaxx="0.5"><imagelayer offsetx="3" offsety="20" parallaxx="0.5" repeatx="1">
                 <image source="tiles.png" trans="%06x"/>
                </imagelayer></group>""".formatted(colorAt(1, 1) >>> 8);
        long level = spawn("a.tmx", tmx(1, 1, sky).replace("<map ", "<map parallaxoriginx=\"100\" "));
        world.set(level, Transform.at(40, 0));
        world.spawn(Transform.at(-1000, 32), Camera.of(1));
        for (int shift : new int[] {(-1040 - 100) * 3 / 4, 0}) {
            draw(0);
            assertPicture("shifted by " + shift, (x, y) -> {
                int across = Math.floorMod(x - 32 - 1040 - shift - 3, 32);
                return y < 20 || y >= 36 || (across == 1 && y == 21) ? BLACK : colorAt(across, y - 20);
            });
            world.set(level, TileMap.of("a.tmx").withoutParallax());
        }
    }

    @Test
    void aTileMayBeFittedToItsCellAndALayerMayAddItsLight() {
        open(config -> config);
        String wide = """
                <tileset firstgid="9" tilewidth="16" tileheight="8" tilerendersize="grid"
                         fillmode="preserve-aspect-fit"><image source="plain.png" width="32" height="16"/></tileset>""";
        spawn(
                "a.tmx",
                tmx(
                        1,
                        1,
                        PLAIN
                                + wide
                                + layer(1, "A", "3")
                                + layer(2, "B", "9").replace("<layer", "<layer mode=\"add\"")));
        draw(0);

        assertPicture(
                "fitted", (x, y) -> x >= 8 || y >= 8 ? BLACK : y < 2 || y >= 6 ? BLUE : BLUE | (x < 4 ? RED : GREEN));
    }

    @Test
    void aHexagonalTileTurnsBySixths() {
        open(config -> config);
        assets.add(
                "hex",
                MapData.builder(MapGrid.hexagonal(1, 1, 32, 16, 8, MapGrid.Stagger.ODD_ROWS))
                        .tileset(Tileset.builder("plain.png", 1, 1, 32, 16).build())
                        .layers("A")
                        .build());
        long level = world.spawn(Transform.at(16, 24), TileMap.of("hex"));
        int cell = 1;
        for (int sixths = 0; sixths < 6; sixths++, cell = TileFlips.turn60(cell)) {
            maps.set(level, "A", 0, 0, cell);
            draw(0);
            double turn = sixths * Math.PI / 3;
            assertThat(picture.rgba((int) (32 + 12 * Math.cos(turn)), (int) (32 + 12 * Math.sin(turn))))
                    .isEqualTo(WHITE);
            assertThat(picture.rgba((int) (32 - 12 * Math.cos(turn)), (int) (32 - 12 * Math.sin(turn))))
                    .isEqualTo(RED);
        }
    }

    @Test
    void aReloadedMapOrImageShowsWithTheGamesChanges() {
        open(config -> config);
        long level = spawn("a.tmx", tmx(2, 1, PLAIN + layer(1, "A", "1,1")));
        maps.set(level, "A", 0, 0, 3);
        draw(0);
        write("a.tmx", tmx(2, 1, PLAIN + layer(1, "A", "2,2")));
        assets.reloadChanged();
        draw(0);
        assertThat(row(4, 4, 12)).containsExactly(BLUE, GREEN);

        write("a.tmx", tmx(2, 1, PLAIN.replace("<image", "<image trans=\"0000ff\"") + layer(1, "A", "2,2")));
        assets.reloadChanged();
        draw(0);
        assertThat(row(4, 4, 12)).containsExactly(BLACK, GREEN);

        Pixels.paint(32, 17, (x, y) -> WHITE).savePng(folder.resolve("plain.png"));
        assets.reloadChanged();
        draw(0);
        assertThat(row(4, 4, 12)).containsOnly(WHITE);
    }

    @Test
    void whatIsMissingIsReportedOnce() {
        open(config -> config);
        String missing = TILESET.replace("gid=\"1\"", "gid=\"9\"").replace("tiles.png", "lost.png");
        String tooSmall = TILESET.replace("gid=\"1\"", "gid=\"17\"").replace("\"16\"", "\"24\"");
        long level = spawn("a.tmx", tmx(3, 1, PLAIN + missing + tooSmall + layer(1, "A", "2,9,17")));
        world.set(level, TileMap.of("a.tmx").withSorted("Wals"));
        world.spawn(TileSprite.of("a.tmx", "main", 9, 9));
        world.spawn(TileMap.of("none.tmx"));
        world.spawn(Transform.at(40, 40), Sprite.of("a.tmx"));
        draw(0.1f);
        draw(0.1f);

        assertThat(row(4, 4, 12, 20)).containsExactly(GREEN, 0xFF00FFFF, 0xFF00FFFF);
        assertThat(errors)
                .hasSize(6)
                .asString()
                .contains("none.tmx", "lost.png", "no layer \"Wals\"; it has A", "no tile (9, 9)", "but it is 32 x 16");
    }

    @Test
    void aFrameMakesNoGarbageAndOnlyTheQuadsThatShow() {
        SampleMaps.FILES.forEach(this::write);
        World shown = new World();
        assets.add("tiles.png", Pixels.paint(32, 20, MapFixture::colorAt));
        try (FrameBuilder builder =
                new FrameBuilder(shown, assets, new Layout(64, 160, List.of(), SortOrder.BOTTOM_RIGHT), 256)) {
            TileMaps drawn = TileMaps.install(shown, assets, builder);
            assets.add(
                    "big",
                    MapData.builder(MapGrid.orthogonal(300, 300, 8, 8))
                            .tileset(Tileset.builder("tiles.png", 1, 1, 8, 8).build())
                            .layers("A")
                            .build());
            drawn.fill(shown.spawn(Transform.at(-804, -804), TileMap.of("big")), "A", 0, 0, 300, 300, (x, y) -> 1);
            assertThat(builder.build().quads()).isEqualTo(9 * 21);

            long level =
                    shown.spawn(TileMap.of("maps/all.tmx").withSorted("Ground").withVisible("Sky", true));
            drawn.spawnObjects(level, object -> object.id() == 5 ? Template.of() : null);
            assertThat(garbageOf(() -> {
                        for (int frame = 0; frame < 100; frame++) {
                            shown.update(0.02f);
                            builder.build();
                        }
                    }))
                    .as("a few cursors of queries for each frame")
                    .isLessThan(100 * 512);
        }
    }
}
