package dev.phalanx.samples.village;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.common.PixelArt;
import java.util.Map;

/** The people, the cat and the small things, drawn as text. */
final class Figures {
    static final int FRAMES = 4;
    static final SpriteAnimation WALK = SpriteAnimation.of(FRAMES, 0.12f);

    /** H is the hair or hat, C the clothes and c their shade. */
    private static final String PERSON = """
            ...oooooo... ............ ...oooooo... ............
            ..oHHHHHHo.. ...oooooo... ..oHHHHHHo.. ...oooooo...
            .oHHHHHHHHo. ..oHHHHHHo.. .oHHHHHHHHo. ..oHHHHHHo..
            .oHHHHHHHHo. .oHHHHHHHHo. .oHHHHHHHHo. .oHHHHHHHHo.
            .oHHHssssHo. .oHHHHHHHHo. .oHHHssssHo. .oHHHHHHHHo.
            .oHHsossoso. .oHHHssssHo. .oHHsossoso. .oHHHssssHo.
            .oHHsossoso. .oHHsossoso. .oHHsossoso. .oHHsossoso.
            ..oHpssssp.. .oHHsossoso. ..oHpssssp.. .oHHsossoso.
            ..ooCCCCoo.. ..oHpssssp.. ..ooCCCCoo.. ..oHpssssp..
            .ocCCCCCCCo. ..ooCCCCoo.. .ocCCCCCCCo. ..ooCCCCoo..
            .ocCCCCCCCo. .ocCCCCCCCo. .ocCCCCCCCo. .ocCCCCCCCo.
            .oscCCCCCso. oscCCCCCCCso .oscCCCCCso. .ocsCCCCsCo.
            .occCCCCCCo. .occCCCCCCo. .occCCCCCCo. .occCCCCCCo.
            .occcccccco. .occcccccco. .occcccccco. .occcccccco.
            ..obboobbo.. .obboooobbo. ..obboobbo.. ..oobbbboo..
            ._obboobbo_. ._oo____oo_. ._obboobbo_. .__obbbbo__.
            .__________. .__________. .__________. .__________.
            ...______... ...______... ...______... ...______...
            """;

    private Figures() {}

    static void addTo(Assets assets) {
        assets.add(Hero.NAME, art(0xD85A28FF, 0x3C78D8FF).paint(PERSON));
        assets.add("Granny Moss", art(0xE4E4ECFF, 0x8A58A8FF).paint(PERSON));
        assets.add("Pip", art(0xF0CC50FF, 0xD04848FF).paint(PERSON));
        assets.add("Old Finn", inBoat(art(0x30506CFF, 0xE8B830FF).paint(PERSON)));
        PixelArt art = art(0, 0);
        assets.add("cat", art.paint("""
                .o...o...... .o...o......
                .kk.kk...... .kk.kk....k.
                .kkkkk...k.. .kkkkk.....k
                .kykyk....k. .kykyk.....k
                .kkpkkk...k. .kkpkkk...k.
                ..kwwkkk..k. ..kwwkkk..k.
                ..kwkkkkk.k. ..kwkkkkk.k.
                ..kkkkkkkk.. ..kkkkkkkk..
                bbwbwbbbbbbb bbwbwbbbbbbb
                oooooooooooo oooooooooooo
                .o........o. .o........o.
                """));
        assets.add("key", art.paint("""
                .ooo.......
                oyyyooooooo
                oyoyyyyyyyo
                oyyyoooyoyo
                .ooo...o.o.
                """));
        assets.add("clapper", art.paint("""
                ..ooo..
                .oy.yo.
                ..oyo..
                ..oyo..
                ..oyo..
                .oyyyo.
                oywyyyo
                oyyyyyo
                .ooooo.
                """));
        assets.add("lamp", art.paint("""
                ...oo...
                ..oooo..
                .oooooo.
                .oywwyo.
                .oywwyo.
                .oyyyyo.
                ..oooo..
                """ + "...ko...\n".repeat(16) + """
                ..kkoo..
                ._kooo_.
                .______.
                """));
        for (Chest chest : Chest.values()) {
            assets.add(chest.text, art(0, chest.color).paint("""
                    ................ ..oooooooooooo..
                    ................ .ocyccccccccyco.
                    ..oooooooooooo.. .ocyccccccccyco.
                    .oCyCCCCCCCCyCo. .oooooooooooooo.
                    oCCyCCCCCCCCyCCo okkkkkkkkkkkkkko
                    oCCyCCCCCCCCyCCo okkkkkkkkkkkkkko
                    oooooooyyooooooo oooooooyyooooooo
                    occycccyycccycco occycccyycccycco
                    oCCyCCCCCCCCyCCo oCCyCCCCCCCCyCCo
                    oCCyCCCCCCCCyCCo oCCyCCCCCCCCyCCo
                    occyccccccccycco occyccccccccycco
                    oooooooooooooooo oooooooooooooooo
                    .______________. .______________.
                    """));
        }
        assets.add("firefly", new PixelArt(Map.of('a', 0xB0E04040, 'A', 0xF0FFA0FF)).paint("""
                .a.
                aAa
                .a.
                """));
    }

    private static PixelArt art(int hair, int clothes) {
        return new PixelArt(Map.ofEntries(
                Map.entry('H', hair),
                Map.entry('C', clothes),
                Map.entry('c', Paints.shade(clothes, 0.7f)),
                Map.entry('o', Paints.OUTLINE),
                Map.entry('_', Paints.SHADOW),
                Map.entry('s', 0xF8CCA0FF),
                Map.entry('p', 0xF09890FF),
                Map.entry('b', 0x7A4E30FF),
                Map.entry('k', 0x3C384CFF),
                Map.entry('y', 0xFFD040FF),
                Map.entry('w', 0xFFFAE8FF)));
    }

    /** Sits a figure in a rowing boat. Its steps become the rocking. */
    private static Pixels inBoat(Pixels figure) {
        int width = figure.width() / FRAMES;
        return Pixels.paint(3 * figure.width(), figure.height() + 2, (sheetX, y) -> {
            int x = sheetX % (3 * width);
            float inside = 1.5f * width - Math.abs(x + 0.5f - 1.5f * width) - Math.max(0, y - 12) * 1.3f;
            if (y >= 12 && inside > 0) {
                return y == 19 || inside < 1.4f
                        ? Paints.OUTLINE
                        : Paints.shade(Paints.WOOD, y == 12 ? 1.3f : y % 3 == 1 ? 0.75f : 1);
            }
            return y < 12 && x / width == 1 ? figure.rgba(sheetX / (3 * width) * width + x - width, y) : 0;
        });
    }
}
