package dev.phalanx.samples.village;

import static dev.phalanx.samples.village.Paints.WOOD;
import static dev.phalanx.samples.village.Paints.courses;
import static dev.phalanx.samples.village.Paints.grain;
import static dev.phalanx.samples.village.Paints.shade;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;

/** The floors of both scenes and the bed of the water, painted from the maps that also block the way. */
final class Ground {
    private static final int GRASS = 0x72B454FF;
    private static final int SAND = 0xD8BC84FF;
    private static final int[] FLOWERS = {0xFFFAE8FF, 0xFFD850FF, 0xE888C0FF};

    private Ground() {}

    static void addTo(Assets assets) {
        assets.add("meadow", Pixels.paint(Outdoors.MAP.width(), Outdoors.MAP.height(), Ground::meadow));
        assets.add("depths", Pixels.paint(Water.WIDTH, Outdoors.MAP.height(), (x, y) -> depth(Water.LEFT + x, y)));
        assets.add("room", Pixels.paint(Indoors.MAP.width(), Indoors.MAP.height(), Ground::room));
    }

    private static int meadow(int x, int y) {
        float rough = 0.14f * grain(x / 2, y / 2);
        float road = Outdoors.MAP.share(":=BD", x, y) + rough;
        float shore = Outdoors.MAP.share(Terrain.WATER, x, y) + rough;
        if (road > 0.55f || shore > 0.3f) {
            return shade(SAND, grain(x / 2, y) > 0.96 ? 0.85f : shore > 0.46f ? 0.88f : 1);
        }
        if (road > 0.45f || shore > 0.22f) {
            return shade(GRASS, 0.82f);
        }
        if (grain(x / 2, y / 2 + 999) > 0.996) {
            return FLOWERS[(x / 2 + y / 2) % FLOWERS.length];
        }
        double patch = Math.sin(x * 0.045 + 2 * Math.sin(y * 0.04)) + Math.sin(y * 0.07 + x * 0.02) + 4 * rough;
        return shade(GRASS, grain(x, y / 2) > 0.975 ? 0.82f : patch > 0.9 ? 1.06f : 1);
    }

    private static int depth(int x, int y) {
        float depth = (Outdoors.MAP.share(Terrain.WATER, x, y) - Terrain.SHORE) / (1 - Terrain.SHORE);
        return depth > 0 ? (int) (255 * Math.min(1, depth)) << 24 | 0xFF : 0;
    }

    private static int room(int x, int y) {
        int fromEdge = Math.min(Math.min(x, Indoors.MAP.width() - 1 - x), Indoors.MAP.height() - 1 - y);
        if (fromEdge < Terrain.TILE || y < 6) {
            return fromEdge < 10 ? 0 : shade(WOOD, fromEdge == 15 || y == 5 ? 0.35f : 0.55f);
        }
        if (y < 3 * Terrain.TILE) {
            return y > 35 ? courses(shade(WOOD, 0.8f), 6, 48, x, y) : x % 48 < 3 ? shade(WOOD, 0.7f) : 0xE0CCA8FF;
        }
        double fromRug = Math.hypot((x - 112) / 46.0, (y - 94) / 28.0);
        if (fromRug < 1) {
            return (int) (fromRug * 9) % 3 == 1 ? 0xD8B070FF : 0x8C4860FF;
        }
        return courses(shade(WOOD, y < 52 ? 0.9f : 1.15f), 40, 8, x, y);
    }
}
