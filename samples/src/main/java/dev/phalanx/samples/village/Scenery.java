package dev.phalanx.samples.village;

import static dev.phalanx.samples.village.Paints.OUTLINE;
import static dev.phalanx.samples.village.Paints.SHADOW;
import static dev.phalanx.samples.village.Paints.STONE;
import static dev.phalanx.samples.village.Paints.WOOD;
import static dev.phalanx.samples.village.Paints.courses;
import static dev.phalanx.samples.village.Paints.grain;
import static dev.phalanx.samples.village.Paints.outlined;
import static dev.phalanx.samples.village.Paints.shade;
import static dev.phalanx.samples.village.Paints.sheet;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;

/** The trees, buildings and furniture, painted by formulas. */
final class Scenery {
    /** The x, y and radius of each clump of a round crown, front first. */
    private static final int[][] CLUMPS = {{19, 27, 10}, {10, 24, 9}, {28, 24, 9}, {13, 14, 9}, {25, 14, 9}, {19, 10, 9}
    };

    private Scenery() {}

    static void addTo(Assets assets) {
        assets.add(Tree.Kind.APPLE.text, outlined(38, 48, 28, (x, y) -> leafyTree(0x58A440FF, 0xE83C30FF, x, y)));
        assets.add(Tree.Kind.CHERRY.text, outlined(38, 48, 28, (x, y) -> leafyTree(0xF09CBCFF, 0xFFF0F4FF, x, y)));
        assets.add(Tree.Kind.PINE.text, outlined(34, 54, 26, Scenery::pine));
        assets.add("tiles", outlined(92, 74, 92, (x, y) -> house(courses(0xC04838FF, 6, 5, x, y), x, y)));
        assets.add("thatch", outlined(92, 74, 92, (x, y) -> house(courses(0xC8A458FF, 2, 9, x, y), x, y)));
        assets.add("door", sheet(door(false), door(true)));
        assets.add("bell", sheet(belfry(0), belfry(-0.4f), belfry(0.4f)));
        assets.add("fireplace", sheet(fireplace(0), fireplace(1), fireplace(2)));
        assets.add("table", outlined(34, 30, 34, Scenery::table));
        assets.add(
                "wall",
                outlined(
                        18,
                        22,
                        20,
                        (x, y) -> y < 10
                                ? courses(shade(STONE, 1.2f), 8, 5, x, y)
                                : courses(shade(STONE, 0.85f), 5, 3, x, y)));
        assets.add("bridge", Pixels.paint(64, 40, Scenery::bridge));
    }

    private static int leafyTree(int leaves, int fruit, int x, int y) {
        for (int[] clump : CLUMPS) {
            float across = (x + 0.5f - clump[0]) / clump[2];
            float down = (y + 0.5f - clump[1]) / clump[2];
            if (Math.hypot(across, down) < 0.9 + 0.14 * grain(x / 2, y / 2)) {
                float light = -0.5f * across - down + 0.7f * grain(x / 2, y / 2 + 50) - y / 60f;
                return grain(x / 2 + 9, y / 2) > 0.94
                        ? fruit
                        : shade(leaves, light > 0.6 ? 1.15f : light > -0.35 ? 0.95f : 0.72f);
            }
        }
        return trunk(x - 19, y - 44);
    }

    private static int pine(int x, int y) {
        int tier = Math.min(3, y / 11);
        float within = y - 11 * tier;
        float across = x + 0.5f - 17;
        float half = 1 + 2.6f * tier + 0.7f * within;
        if (y < 43 + 2 * grain(x, 0) && Math.abs(across) < half) {
            float light = within / 11 - 0.5f * across / half + 0.4f * grain(x, y / 2);
            return shade(0x2C7858FF, light > 1 ? 1.25f : light > 0.45 ? 1 : 0.72f);
        }
        return trunk(x - 17, y - 50);
    }

    /** Measured from its foot. */
    private static int trunk(int x, int y) {
        return y > -14 && Math.abs(x + 0.5) < (y > -2 ? 4 : 3) ? shade(WOOD, y < -5 || x > 0 ? 0.65f : 0.9f) : 0;
    }

    private static int house(int roof, int x, int y) {
        float across = Math.abs(x + 0.5f - 46);
        if (y < 14 && x >= 62 && x < 70) {
            return courses(STONE, 4, 3, x, y);
        }
        if (y < 42) {
            return y > 5 && across < 35 + y / 4f ? shade(roof, y < 9 ? 1.2f : y > 39 ? 0.7f : 1) : 0;
        }
        if (across > 40) {
            return 0;
        }
        if (Math.abs(across - 25) < 7 && y > 48 && y < 62) {
            return Math.abs(across - 25) > 6 || x == 21 || x == 70 || y % 6 == 1 ? shade(WOOD, 0.6f) : 0xFFE078FF;
        }
        boolean beam = across > 37 || Math.abs(across - 13) < 1 || y < 45;
        return y > 65 ? courses(STONE, 6, 3, x, y) : beam ? shade(WOOD, 0.65f) : shade(0xF0E2C4FF, y < 48 ? 0.8f : 1);
    }

    private static Pixels door(boolean open) {
        return outlined(16, 26, 16, (x, y) -> {
            if (y < 8 && Math.hypot(x - 7.5, y - 8) > 7.3) {
                return 0;
            }
            if (open && x > 3) {
                return 0xFFC860FF;
            }
            return x / 2 == 6 && y / 2 == 7 ? 0xFFD040FF : courses(WOOD, 4, 30, x, y);
        });
    }

    private static Pixels belfry(float swing) {
        return outlined(34, 48, 34, (x, y) -> {
            float across = Math.abs(x + 0.5f - 17);
            float inBell = Math.abs(x + 0.5f - 17 - swing * (y - 14));
            if (y < 13) {
                return across < 4 + y ? courses(0x506C98FF, 4, 3, x, y) : 0;
            }
            if (y > 14 && y < 29 && inBell < (y < 17 ? y - 13 : y < 26 ? 5 : y - 20)) {
                return shade(0xF0B838FF, y == 26 ? 0.7f : x + 0.5f - 17 - swing * (y - 14) < -1 ? 1.15f : 0.88f);
            }
            if (y > 38) {
                return across < (y > 41 ? 10 : 0) || Math.abs(across - 12) < 3 ? courses(STONE, 5, 3, x, y) : 0;
            }
            return across < 14 && (across > 11 || y < 15) ? shade(WOOD, 0.85f) : 0;
        });
    }

    private static Pixels fireplace(int frame) {
        return outlined(34, 46, 34, (x, y) -> {
            float across = Math.abs(x + 0.5f - 17);
            if (y > 24 && y < 41 && across < 9) {
                float heat = y - 28 - across * 1.1f + 6 * grain(x / 2, frame) - 3;
                return heat > 7 ? 0xFFF0A0FF : heat > 3 ? 0xFFA830FF : heat > 0 ? 0xD84820FF : OUTLINE;
            }
            return y / 3 == 6 ? WOOD : across < (y < 18 ? 10 : 14) ? courses(STONE, 6, 4, x, y) : 0;
        });
    }

    private static int table(int x, int y) {
        if (x / 2 == 8 && y < 13) {
            return y < 6 ? 0xFFC840FF : 0xFFFAE8FF;
        }
        if (y < 22) {
            return y < 8 ? 0 : y < 20 ? courses(shade(WOOD, 1.3f), 40, 4, x, y) : shade(WOOD, 0.8f);
        }
        return Math.abs(Math.abs(x - 16.5) - 13) < 2 ? shade(WOOD, 0.7f) : 0;
    }

    private static int bridge(int x, int y) {
        if (y > 36) {
            return SHADOW;
        }
        if (y < 4 || y > 32) {
            return y % 33 == 3 ? OUTLINE : shade(WOOD, x % 15 < 4 ? 1.15f : 0.8f);
        }
        return courses(shade(WOOD, 1.25f), 5, 40, x, y);
    }
}
