package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Template;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What a game has changed keeps its pictures when the tilesets are edited, after a reload and in an old save. */
class EditedTilesetTest extends MapFixture {
    private record Sheet(String name, String image, int columns, int rows) {}

    /** An empty map of 8 x 1 cells, whose tilesets are numbered as Tiled would. */
    private static String mapOf(List<Sheet> sheets) {
        StringBuilder text = new StringBuilder();
        int first = 1;
        for (Sheet sheet : sheets) {
            text.append("""
                    <tileset firstgid="%d" name="%s" tilewidth="8" tileheight="8">
                     <image source="%s" width="%d" height="%d"/>
                    </tileset>""".formatted(first, sheet.name, sheet.image, 8 * sheet.columns, 8 * sheet.rows));
            first += sheet.columns * sheet.rows;
        }
        return tmx(8, 1, text + layer(1, "A", "0,0,0,0,0,0,0,0"));
    }

    private static String mapOf(Sheet... sheets) {
        return mapOf(List.of(sheets));
    }

    private byte[] save() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TileTypes.SAVED.save(world, out);
        return out.toByteArray();
    }

    private void load(byte[] save) {
        TileTypes.SAVED.load(world, new ByteArrayInputStream(save));
    }

    private void edit(String text) {
        write("a.tmx", text);
        assets.reloadChanged();
    }

    private String pictureOf(long level, int cell) {
        Tile tile = maps.data(level).findTile(cell);
        return cell == 0 ? "" : tile.image() + " " + tile.left() / 8 + "," + tile.top() / 8 + " " + (cell >>> 28);
    }

    private List<String> picturesOf(long level) {
        return Arrays.stream(cellsOf(level, "A"))
                .mapToObj(cell -> pictureOf(level, cell))
                .toList();
    }

    @Test
    void cellsKeepTheirPicturesThroughAnyResizingAndReordering() {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            List<Sheet> before = new ArrayList<>();
            List<Sheet> after = new ArrayList<>(List.of(new Sheet("new", "new.png", 3, 3)));
            for (int i = 0; i < 3; i++) {
                // Namesakes, and some that are renamed.
                before.add(new Sheet("set" + i / 2, i + ".png", random.nextInt(1, 5), random.nextInt(1, 5)));
                if (random.nextInt(5) > 0) {
                    String name = i == 2 && random.nextBoolean() ? "renamed" : "set" + i / 2;
                    after.add(new Sheet(name, i + ".png", random.nextInt(1, 7), random.nextInt(1, 7)));
                }
            }
            Collections.shuffle(after, random);
            world.clear();
            long level = spawn("a.tmx", mapOf(before));
            int count = before.stream()
                    .mapToInt(sheet -> sheet.columns * sheet.rows)
                    .sum();
            maps.fill(level, "A", 0, 0, 8, 1, (x, y) -> random.nextInt(1, count + 1) | random.nextInt(8) << 29);
            List<String> expected = new ArrayList<>();
            for (int cell : cellsOf(level, "A")) {
                Tile tile = maps.data(level).findTile(cell);
                boolean stays = after.stream()
                        .anyMatch(sheet -> sheet.image.equals(tile.image().path())
                                && tile.left() < 8 * sheet.columns
                                && tile.top() < 8 * sheet.rows);
                expected.add(stays ? pictureOf(level, cell) : "");
            }
            byte[] old = save();

            edit(mapOf(after));
            assertThat(picturesOf(level)).as("round %d", round).isEqualTo(expected);
            maps.set(level, "A", 0, 0, 0);
            load(save());
            assertThat(picturesOf(level).subList(1, 8)).isEqualTo(expected.subList(1, 8));
            load(old);
            assertThat(picturesOf(level)).as("round %d", round).isEqualTo(expected);
        }
        assertThat(errors).isEmpty();
    }

    @Test
    void aTilesetKeepsItsCellsWhenItGetsAnotherImage() {
        long level = spawn("a.tmx", mapOf(new Sheet("main", "summer.png", 4, 2)));
        maps.set(level, "A", 0, 0, 6);

        edit(mapOf(new Sheet("main", "winter.png", 6, 2)));
        assertThat(maps.get(level, "A", 0, 0)).isEqualTo(8);
    }

    @Test
    void aMapThatIsMadeInCodeMayRenameAndWidenItsImage() {
        MapGrid grid = MapGrid.orthogonal(8, 1, 8, 8);
        Tileset narrow = Tileset.builder("old.png", 4, 2, 8, 8).build();
        assets.add("made", MapData.builder(grid).tileset(narrow).layers("A").build());
        long level = world.spawn(TileMap.of("made"));
        maps.set(level, "A", 0, 0, 6);
        byte[] old = save();

        assets.unload("made");
        Tileset wide = Tileset.builder("new.png", 5, 2, 8, 8).build();
        assets.add("made", MapData.builder(grid).tileset(wide).layers("A").build());
        load(old);
        assertThat(picturesOf(level).get(0)).isEqualTo("new.png 1,1 0");
    }

    @Test
    void aCellWhoseTileHasLeftItsCollectionIsEmpty() {
        String second = "<tile id=\"1\"><image source=\"b.png\" width=\"8\" height=\"8\"/></tile>";
        String text = tmx(
                2,
                1,
                "<tileset firstgid=\"1\" name=\"things\">" + second + second.replace("\"1\"", "\"2\"") + "</tileset>"
                        + layer(1, "A", "0,0"));
        long level = spawn("a.tmx", text);
        maps.fill(level, "A", 0, 0, 2, 1, (x, y) -> 2 + x);

        edit(text.replace(second, ""));
        assertThat(cellsOf(level, "A")).containsExactly(0, 3);
        assertThat(maps.data(level).tileNumber("things", 2, 0)).isEqualTo(3);
    }

    @Test
    void aSavedSpriteNamesItsTileByItsPlace() {
        String object = "<objectgroup><object id=\"1\" gid=\"6\"/></objectgroup></map>";
        long level = spawn("a.tmx", mapOf(new Sheet("main", "t.png", 4, 2)).replace("</map>", object));
        long entity = maps.spawnObjects(level, any -> Template.of()).get(1);
        byte[] old = save();

        edit(mapOf(new Sheet("main", "t.png", 7, 2)));
        load(old);
        TileSprite sprite = world.get(entity, TileSprite.class);
        assertThat(maps.data(level).tileNumber(sprite.tileset(), sprite.column(), sprite.row()))
                .isEqualTo(9);
        assertThat(maps.spriteOf(level, 9)).isEqualTo(sprite);
        assertThat(maps.spriteOf(level, TileFlips.flipX(10)))
                .isEqualTo(sprite.withTile(2, 1).withFlip(true, false));
        assertThatThrownBy(() -> maps.data(level).tileNumber("main", 7, 0)).hasMessageContaining("no tile (7, 0)");
    }
}
