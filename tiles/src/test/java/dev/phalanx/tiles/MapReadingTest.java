package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Tiled writes, in each form. No image exists unless a test writes it, as on a server. */
class MapReadingTest extends MapFixture {
    private static final int[] CELLS = {1, 0, 0xE0000008, 5, 0x40000002, 3};

    private long sample(String path) {
        SampleMaps.FILES.forEach(this::write);
        return world.spawn(TileMap.of(path));
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/all.tmx", "maps/all.tmj"})
    void layersAndTilesetsAreRead(String path) {
        long level = sample(path);
        MapData map = maps.data(level);

        assertThat(map.type()).isEqualTo("cave");
        assertThat(map.background()).isEqualTo(0x10203080);
        assertThat(map.dependencies()).containsExactly("tiles.png");
        assertThat(cellsOf(level, "Ground")).containsExactly(1, 2, 3, 0, TileFlips.flipX(2), 7);
        assertThat(cellsOf(level, "#5")).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(map.layers()).extracting(MapLayer::name).containsExactly("Ground", "Far", "Sky", "Packed", "Things");
        MapLayer sky = map.layer("Sky");
        assertThat(List.of(sky.offsetX(), sky.offsetY(), sky.opacity(), sky.parallaxX(), sky.parallaxY()))
                .containsExactly(11f, 2f, 0.25f, 0.25f, 1f);
        assertThat(sky.tint()).isEqualTo(0xFF8000FF);
        assertThat(sky.visible()).isFalse();
        assertThat(sky.group()).isSameAs(map.layer("Far"));
        assertThat(map.tilesets().get(0).tiles()).hasSize(6);
        assertThat(map.findTile(6)).extracting(Tile::left, Tile::top).containsExactly(21, 11);
        assertThat(map.findTile(3).animation()).containsExactly(new Tile.Frame(3, 0.1f), new Tile.Frame(4, 0.25f));
        assertThat(map.findTile(TileFlips.flipY(2)).shapes())
                .extracting(MapObject::transform, MapObject::width, MapObject::height)
                .containsExactly(tuple(Transform.at(4, 4), 6f, 4f));
        assertThat(map.findTile(map.tileNumber("things", 3)))
                .extracting(Tile::left, Tile::top, Tile::width, Tile::type)
                .containsExactly(8, 4, 4, "money");
        assertThat(map.findTile(8)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/all.tmx", "maps/all.tmj"})
    void propertiesHaveTheirTypes(String path) {
        MapProperties all = maps.data(sample(path)).properties();

        assertThat(all.getString("title")).isEqualTo("Höhle & co");
        assertThat(all.getString("story")).isEqualTo("two\nlines");
        assertThat(List.of(all.getInt("depth"), all.getInt("exit"), all.getInt("other", 4)))
                .containsExactly(-3, 2, 4);
        assertThat(List.of(all.getFloat("gravity"), all.getFloat("depth"))).containsExactly(9.5f, -3f);
        assertThat(all.getBoolean("dark")).isTrue();
        assertThat(List.of(all.getColor("fog"), all.getColor("unset"), all.getColor("unset", 7)))
                .containsExactly(0xAABBCC40, 0, 7);
        assertThat(all.getFile("music")).isEqualTo("sound/cave.ogg");
        assertThat(all.getMembers("boss").getInt("life")).isEqualTo(70);
        assertThat(all.getMembers("boss").getMembers("aura").getColor("glow")).isEqualTo(0x010203FF);
        assertThat(all.getMembers("other").names()).isEmpty();
        assertThat(all.getList("loot")).containsExactly(1, "gem", "sets/gem.png", "", List.of("maps/b.tmx"));
        assertThatThrownBy(() -> all.getInt("gravity"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(path, "line ", "\"gravity\" is 9.5, but an int is needed");
        assertThatThrownBy(() -> all.getInt("dept"))
                .hasMessageContaining("no property \"dept\" among [title, story, depth");
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/all.tmx", "maps/all.tmj"})
    void objectsAreFilledInFromTheirTemplatesAndTiles(String path) {
        MapData map = maps.data(sample(path));

        assertThat(map.objects())
                .extracting(object -> object.kind() + " " + object.name() + ":" + object.type() + " "
                        + Math.round(object.transform().x()) + ","
                        + Math.round(object.transform().y()))
                .containsExactly(
                        "RECTANGLE door:gate -2,121",
                        "POINT : 1,102",
                        "POLYGON : 5,105",
                        "TILE :wall 20,104",
                        "TILE coin:money 44,120",
                        "ELLIPSE : 3,102",
                        "TEXT : 30,105");
        assertThat(map.findObject(3).points())
                .containsExactly(new Vector2f(), new Vector2f(4, 0.5f), new Vector2f(-2, 3));
        assertThat(map.findObject(4).properties().getBoolean("hard")).isTrue();
        MapObject coin = map.findObject(5);
        assertThat(coin.tile()).isEqualTo(TileFlips.flipY(10));
        assertThat(List.of(coin.width(), coin.height())).containsExactly(8f, 8f);
        assertThat(coin.properties().names()).containsExactly("worth", "sound", "shiny");
        assertThat(coin.properties().getInt("worth")).isEqualTo(9);
        assertThat(coin.properties().getFile("sound")).isEqualTo("sets/ding.wav");
        assertThat(map.findObject(6).visible()).isFalse();
        assertThat(map.findObject(7).text()).isEqualTo("Keep out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void everyCompressionGivesTheSameCells(String compression) throws IOException {
        String data = base64(bytesOf(CELLS), compression);
        long xml = spawn("a.tmx", tmx(3, 2, TILESET + """
                <layer name="L"><data encoding="base64" compression="%s">
                  %s
                </data></layer>""".formatted(compression, data)));
        long json = spawn("a.json", """
                {"infinite": true, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [
                  {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png", "imagewidth": 64,
                   "imageheight": 8}],
                 "layers": [{"name": "L", "type": "tilelayer", "encoding": "base64", "compression": "%s", "chunks": [
                  {"x": -130, "y": -1, "width": 3, "height": 2, "data": "%s"}]}]}""".formatted(compression, data));

        assertThat(cellsOf(xml, "L")).containsExactly(CELLS);
        assertThat(cellsOf(json, "L")).containsExactly(CELLS);
        assertThat(maps.get(json, "L", -128, 0)).isEqualTo(3);
    }

    @Test
    void cellsMayBeElementsAndChunksMayBeMissing() {
        String layers = """
                <layer name="L"><data><chunk x="-1" y="4" width="3" height="1">
                 <tile gid="2"/><tile/><tile gid="2147483649"></tile>
                </chunk></data></layer>
                <layer name="Empty" width="30" height="20"><data encoding="csv"/></layer>""";
        long level = spawn("a.tmx", tmx(1, 1, TILESET + layers).replace("<map ", "<map infinite=\"1\" "));

        assertThat(cellsOf(level, "L")).containsExactly(2, 0, TileFlips.flipX(1));
        assertThat(cellsOf(level, "Empty")).isEmpty();
    }

    @Test
    void filesAsPeopleSaveThemReadAlike() {
        SampleMaps.FILES.forEach(this::write);
        for (String path : List.of("maps/all.tmx", "maps/all.tmj")) {
            String text = SampleMaps.FILES.get(path);
            Map<String, byte[]> forms = Map.of(
                    "maps/A" + path.substring(8).toUpperCase(Locale.ROOT),
                    ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                    "maps/b.level",
                    ("\uFEFF" + text.replace("UTF-8", "UTF-16")).getBytes(StandardCharsets.UTF_16LE),
                    "maps/c.txt",
                    ((path.endsWith("j") ? "// By hand\n" : "\n \n")
                                    + text.replace("[1, 2,", "[\"1\", 2.0,")
                                            .replace("?>", "?>\n<!DOCTYPE map SYSTEM \"map.dtd\">")
                                            .replace("3,\n0", "3\n 0"))
                            .getBytes(StandardCharsets.UTF_8));
            forms.forEach((name, bytes) -> {
                write(name, bytes);
                assets.unload(name);
                long level = world.spawn(TileMap.of(name));
                assertThat(maps.data(level).properties().getString("title"))
                        .as(name)
                        .isEqualTo("Höhle & co");
                assertThat(cellsOf(level, "Ground")).containsExactly(1, 2, 3, 0, TileFlips.flipX(2), 7);
            });
        }
    }

    @Test
    void jsonFromBeforeVersion12IsRead() {
        MapData map = load("old.json", """
                {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal",
                 "properties": {"lives": 3}, "propertytypes": {"lives": "int"},
                 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png", "imagewidth": 16,
                   "imageheight": 8, "tileproperties": {"1": {"wet": true}}, "tiles": {"1": {"type": "pond"}}}],
                 "layers": [{"type": "objectgroup", "objects": [{"x": 1}, {"x": 2, "id": 1}, {"x": 3, "id": 1}]},
                  {"type": "imagelayer", "name": "Sky", "image": "s.png", "x": 5, "y": 6}]}""");

        assertThat(map.properties().getInt("lives")).isEqualTo(3);
        assertThat(map.findTile(2).properties().getBoolean("wet")).isTrue();
        assertThat(map.findTile(2).type()).isEqualTo("pond");
        assertThat(map.objects()).extracting(MapObject::id).containsExactly(2, 1, (1 << 29) + 1);
        assertThat(map.layer("Sky").offsetY()).isEqualTo(6);
    }

    @Test
    void objectsOfAnIsometricMapLieAlongItsGrid() {
        MapData map = load("a.tmx", """
                <map orientation="isometric" width="4" height="3" tilewidth="32" tileheight="16">
                 <tileset firstgid="1" tilewidth="32" tileheight="48">
                  <grid orientation="isometric" width="32" height="16"/><image source="t.png" width="32" height="48"/>
                  <tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
                 </tileset>
                 <objectgroup>
                  <object id="1" x="32" y="16" width="16" height="16"/><object id="2" gid="1" x="48" y="32"/>
                 </objectgroup>
                </map>""");
        Transform center = Transform.at(map.grid().centerX(2, 1), map.grid().centerY(2, 1));

        assertThat(center).isEqualTo(Transform.at(64, 32));
        assertThat(map.findObject(1).transform()).isEqualTo(center);
        assertThat(map.findObject(1).points())
                .containsExactly(new Vector2f(0, -8), new Vector2f(16, 0), new Vector2f(0, 8), new Vector2f(-16, 0));
        assertThat(map.findObject(2).transform()).isEqualTo(Transform.at(64, 16));
        Transform shape = map.findTile(1).shapes().get(0).transform();
        assertThat(map.placeTile(2, 1, 1, new Matrix3x2f()).transformPosition(new Vector2f(shape.x(), shape.y())))
                .isEqualTo(new Vector2f(64, 32));
    }

    @Test
    void aTemplateBringsItsTilesetAndAnImageWithoutASizeIsMeasured() {
        SampleMaps.FILES.forEach(this::write);
        Pixels.paint(32, 16, MapFixture::colorAt).savePng(folder.resolve("tiles.png"));
        MapData map = load("a.tmx", tmx(1, 1, TILESET.replace("width=\"32\" height=\"16\"", "") + """
                <objectgroup><object id="1" template="sets/coin.tx"/><object id="2" template="sets/coin.tx"/>
                 </objectgroup>"""));

        assertThat(map.tilesets()).extracting(tileset -> tileset.tiles().size()).containsExactly(8, 2);
        assertThat(map.findTile(map.findObject(2).tile()).type()).isEqualTo("money");
    }

    @Test
    void aClassReplacesThatOfTheTemplateAsAWhole() {
        String stats = """
                <properties><property name="stats" type="class"><properties>
                 <property name="%s" type="int" value="5"/>
                </properties></property></properties>""";
        write("orc.tx", "<template><object>" + stats.formatted("armour") + "</object></template>");
        MapData map = load(
                "a.tmx",
                tmx(
                        1,
                        1,
                        "<objectgroup><object id=\"1\" template=\"orc.tx\"/><object id=\"2\" template=\"orc.tx\">"
                                + stats.formatted("speed") + "</object></objectgroup>"));

        assertThat(map.findObject(1).properties().getMembers("stats").names()).containsExactly("armour");
        assertThat(map.findObject(2).properties().getMembers("stats").names()).containsExactly("speed");
    }

    @Test
    void aCollisionShapeMayHaveATemplateAndALayerNoData() {
        write("ball.tx", "<template><object type=\"bouncy\" width=\"6\" height=\"4\"><ellipse/></object></template>");
        String tile = "<tile id=\"0\"><objectgroup><object template=\"ball.tx\" x=\"1\" y=\"2\"/></objectgroup></tile>";
        long level = spawn("a.tmx", tmx(2, 1, TILESET.replace("</tileset>", tile + "</tileset><layer name=\"A\"/>")));
        MapObject shape = maps.data(level).findTile(1).shapes().get(0);

        assertThat(List.of(shape.kind(), shape.type(), shape.transform()))
                .containsExactly(MapObject.Kind.ELLIPSE, "bouncy", Transform.at(4, 4));
        assertThat(cellsOf(level, "A")).containsExactly(0, 0);
    }

    @Test
    void aTilesetThatHasGrownSinceTheMapWasSavedHasAllItsTiles() {
        String object = "<objectgroup><object id=\"1\" gid=\"6\"/></objectgroup>";
        String tilesets = TILESET + TILESET.replace("firstgid=\"1\"", "firstgid=\"5\"");
        long level = spawn("a.tmx", tmx(3, 1, tilesets + layer(1, "A", "4,5,2147483660") + object));
        MapData map = maps.data(level);

        assertThat(cellsOf(level, "A"))
                .containsExactly(4, map.tileNumber("main#2", 0), TileFlips.flipX(map.tileNumber("main#2", 7)));
        assertThat(map.findObject(1).tile()).isEqualTo(map.tileNumber("main#2", 1));
        assertThat(map.findTile(map.tileNumber("main", 7)).id()).isEqualTo(7);
        assertThatThrownBy(() -> map.tileNumber("main", 8)).hasMessageContaining("[main, main#2]");
        assertThatThrownBy(() -> load("b.tmx", tmx(1, 1, tilesets + layer(1, "A", "13"))))
                .hasMessageContaining("the tile 13, which no tileset has");
    }

    @Test
    void otherJsonAndXmlAreLeftToOtherLoaders() {
        Pixels.paint(4, 4, MapFixture::colorAt).savePng(folder.resolve("page.png"));
        write(
                "atlas.json",
                "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}},"
                        + " \"meta\": {\"image\": \"page.png\"}}");

        assertThat(assets.loadAtlas("atlas.json").names()).containsExactly("a");
        long level = world.spawn(TileMap.of("page.png"));
        world.step();
        assertThat(errors).singleElement().asString().contains("it is an image, but a tile map is needed");
        assertThatThrownBy(() -> maps.data(level)).isInstanceOf(AssetException.class);
    }
}
