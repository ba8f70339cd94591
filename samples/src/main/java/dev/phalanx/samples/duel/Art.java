package dev.phalanx.samples.duel;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.common.Discs;
import dev.phalanx.samples.common.PixelArt;
import java.util.Map;

/** The pictures and colours. The pictures are grey, so that a tint gives them a side's colour. */
final class Art {
    static final int PANEL = 0x0D1224FF;
    static final int LINE = 0x2A3558FF;
    static final int DIM = 0x8894B8FF;
    static final int WHITE = 0xFFFFFFFF;
    static final int RED = 0xFF4D6AFF;
    static final int DARK_CYAN = 0x2C9CC8FF;
    static final int DARK_AMBER = 0xD08420FF;

    static final Sprite SHIP = Sprite.of("duel/ship").withLayer("actors");
    static final Sprite GLOW = Sprite.of("duel/glow").withLayer("glow").withBlend(Blend.ADD);
    static final Sprite DOT = Sprite.of("duel/dot").withLayer("hud");

    private static final PixelArt GREYS =
            new PixelArt(Map.of('#', 0xFFFFFFFF, '+', 0xB4B4B4FF, '-', 0x646464FF, 'o', 0x181818FF));

    private Art() {}

    static void addTo(Assets assets) {
        assets.add("duel/ship", GREYS.paint("""
                ..-++##...........
                ...-++####........
                ....-+++#####.....
                .....--++.........
                ...--+++##........
                .--++++#####......
                --++++#ooo#####...
                .-+++#oooo-#######
                --++++#ooo#####...
                .--++++#####......
                ...--+++##........
                .....--++.........
                ....-+++#####.....
                ...-++####........
                ..-++##...........
                """));
        assets.add("duel/dot", Pixels.paint(1, 1, (x, y) -> WHITE));
        assets.add("duel/glow", Discs.glow(32));
    }

    static int colorOf(int side) {
        return side == 0 ? 0x45D8FFFF : 0xFFB23EFF;
    }

    static String nameOf(int side) {
        return side == 0 ? "CYAN" : "AMBER";
    }
}
