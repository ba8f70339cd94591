package dev.phalanx.manual;

import dev.phalanx.render.asset.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The art and the map of docs/tiles.md. */
final class Garden {
    private static final String INKS = ".gGdDwWsSkltTyrfbn";
    private static final int[] COLORS = {
        0,
        0x5DA845FF,
        0x79C257FF,
        0xC9A66BFF,
        0xB08D57FF,
        0x3B7DD8FF,
        0x8CC4F5FF,
        0x8D8A99FF,
        0xB9B6C4FF,
        0x4F4C5CFF,
        0x2F7A3DFF,
        0x6B4426FF,
        0x1F5C33FF,
        0xFFD23FFF,
        0xD8443BFF,
        0xF2C29BFF,
        0x2B4C9BFF,
        0xC98F1BFF
    };

    /** Grass, a path, two of water, a wall, a trunk, a crown and a coin. */
    private static final String TILES = """
            gggggggggggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww SSSSSSSSSSSS .TllllllllT. ............ ............
            ggGggggggggg ddDddddddddd wwWWwwwwwwww wwwWWwwwwwww SSSSSSSSSSSS ..TTllllTT.. ............ ............
            gGgGgggggggg ddddddddDddd wwwwwwwwwwww wwwwwwwwwwww SSSSSSSSSSSS ....TTTT.... ....llll.... ....nnnn....
            gggggggggggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww kkkkkkkkkkkk .....tt..... ..llGGllll.. ...nyyyyn...
            gggggggggggg dddddddddddd wwwwwwwWWWww wwwwwwWWWwww ssksssssksss .....tt..... .llGGllllll. ..nyySyyyn..
            gggggggggggg dddddDdddddd wwwwwwwwwwww wwwwwwwwwwww ssksssssksss .....tt..... .lGGllllrll. ..nyySyyyn..
            gggggggggggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww kkkkkkkkkkkk .....tt..... llllllllllll ..nyyyyyyn..
            ggggggggGggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww sssssksssssk .....tt..... lllrllllllll ..nyyyyyyn..
            gggggggGgGgg dDdddddddddd wWWWwwwwwwww wwWWWwwwwwww sssssksssssk ....tttt.... llllllllllTl ...nyyyyn...
            gggggggggggg dddddddddDdd wwwwwwwwwwww wwwwwwwwwwww kkkkkkkkkkkk ...tt..tt... lllllllrlllT ....nnnn....
            gggggggggggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww ssksssssksss ............ TllllllllllT ............
            gggggggggggg dddddddddddd wwwwwwwwwwww wwwwwwwwwwww kkkkkkkkkkkk ............ TTlllllllTTT ............
            """;

    private static final String GARDENER = """
            ..yyyy..
            yyyyyyyy
            ..ffff..
            ..kfkf..
            ..ffff..
            .rrrrrr.
            frbrrbrf
            f.bbbb.f
            ..bbbb..
            ..b..b..
            ..b..b..
            .tt..tt.
            """;

    private static final String GROUND = """
            11111121111111
            11111121113331
            11111121133331
            11111121133311
            22222222211111
            11111111222222
            """;

    private static final String WALLS = """
            00000000000000
            06000000600000
            00000000000000
            05555500000000
            00000000000006
            00000600000000
            """;

    private Garden() {}

    static void writeTo(Path folder) throws IOException {
        paint(TILES).savePng(folder.resolve("garden.png"));
        paint(GARDENER).savePng(folder.resolve("gardener.png"));
        String crowns = (WALLS.substring(WALLS.indexOf('\n')) + "0".repeat(14))
                .replace('5', '0')
                .replace('6', '7');
        Files.writeString(folder.resolve("garden.tsx"), """
                <tileset name="garden" tilewidth="12" tileheight="12">
                 <image source="garden.png" width="96" height="12"/>
                 <tile id="4"><properties><property name="breakable" type="bool" value="true"/></properties></tile>
                 <tile id="7" type="coin"/>
                </tileset>
                """);
        Files.writeString(folder.resolve("garden.tmx"), """
                <map orientation="orthogonal" width="14" height="6" tilewidth="12" tileheight="12">
                 <tileset firstgid="1" source="garden.tsx"/>
                 <layer id="1" name="Ground"><data encoding="csv">%s</data></layer>
                 <objectgroup id="2" name="Things">
                  <object id="1" type="start" x="42" y="33"><point/></object>
                  <object id="2" gid="8" x="72" y="24"/>
                  <object id="3" gid="8" x="120" y="72">
                   <properties><property name="worth" type="int" value="5"/></properties>
                  </object>
                 </objectgroup>
                 <layer id="3" name="Walls"><data encoding="csv">%s</data></layer>
                 <layer id="4" name="Crowns"><data encoding="csv">%s</data></layer>
                </map>
                """.formatted(csv(GROUND), csv(WALLS), csv(crowns)));
    }

    private static String csv(String digits) {
        return String.join(",", digits.replace("\n", "").split("", 84));
    }

    private static Pixels paint(String art) {
        List<String> rows = art.replace(" ", "").lines().toList();
        return Pixels.paint(
                rows.get(0).length(),
                rows.size(),
                (x, y) -> COLORS[INKS.indexOf(rows.get(y).charAt(x))]);
    }
}
