package dev.phalanx.samples.migration;

import static dev.phalanx.samples.migration.old.OldGame.HEIGHT;
import static dev.phalanx.samples.migration.old.OldGame.WIDTH;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.common.Discs;
import dev.phalanx.samples.common.PixelArt;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Kind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The pictures, and which of them each of the old game's bodies shows. */
final class Art {
    static final Sprite SKY = Sprite.of("sky").withLayer("sky");

    private static final int[] STONE = {0x2A2438FF, 0x463C52FF, 0x6B5A68FF, 0x957C7CFF, 0xC4A590FF, 0xEBD3B0FF};
    private static final int[] NEBULA = {0x070814FF, 0x0B0D20FF, 0x11122EFF, 0x1A173CFF, 0x261B4AFF, 0x361F55FF};
    private static final int[] PLANET = {0x0A0D20FF, 0x0E1830FF, 0x122642FF, 0x173A56FF, 0x1F546AFF, 0x35787FFF};
    private static final Pixels SHIP = new PixelArt(
                    Map.of('w', 0xF2F6FFFF, 'g', 0xA4B2D0FF, 'd', 0x56608AFF, 'o', 0xE8853CFF, 'c', 0x48D8F0FF))
            .paint("""
                    .ooooo..............
                    ..dgggoo............
                    ...dggww............
                    ...dggwwww..........
                    ..ddgwwwwwww........
                    .odgggwwwwwwwww.....
                    .odggwwwwcccwwwwwo..
                    ...dgwwwcccccwwwwooo
                    .odggwwwwcccwwwwwo..
                    .odgggwwwwwwwww.....
                    ..ddgwwwwwww........
                    ...dggwwww..........
                    ...dggww............
                    ..dgggoo............
                    .ooooo..............
                    """);

    private final Map<Kind, Sprite> sprites = new EnumMap<>(Kind.class);

    Art(Assets assets) {
        assets.add("sky", Pixels.paint(WIDTH, HEIGHT, Art::sky));
        assets.add("glow", Discs.paint(16, 0xFFFFFFFF, out -> 2.35 * (1 - out) * (1 - out)));
        assets.add("mote", Pixels.paint(1, 1, (x, y) -> 0xC8D4FFFF));
        assets.add(Kind.SHIP.name(), SHIP);
        assets.add(Kind.SHIELDED_SHIP.name(), Pixels.paint(32, 31, Art::shielded));
        for (Kind kind : List.of(Kind.LARGE_ROCK, Kind.MEDIUM_ROCK, Kind.SMALL_ROCK)) {
            assets.add(kind.name(), rock((int) kind.radius + 2));
        }
    }

    /** The bridge asks for every body in every step, so the sprites are made once. */
    Sprite spriteOf(Body body) {
        Sprite sprite = sprites.computeIfAbsent(body.kind, Art::design);
        return body.alpha == 1 ? sprite : sprite.withOpacity(body.alpha);
    }

    private static Sprite design(Kind kind) {
        Sprite fire = Sprite.of("glow").withBlend(Blend.ADD).withLayer("fire");
        return switch (kind) {
            case BULLET -> fire.withSize(22, 7).withTint(0x70F0FFFF);
            case BLAST -> fire.withSize(80, 80).withTint(0xFFB060E0);
            case SPARK -> fire.withSize(11, 4).withTint(0xFFA040FF);
            case EXHAUST -> fire.withSize(12, 8).withTint(0xFF7030D0);
            case DUST -> Sprite.of("mote").withLayer("dust");
            default -> Sprite.of(kind.name()).withLayer("bodies");
        };
    }

    private static int shielded(int x, int y) {
        boolean inside = x >= 6 && x < 6 + SHIP.width() && y >= 8 && y < 8 + SHIP.height();
        int hull = inside ? SHIP.rgba(x - 6, y - 8) : 0;
        double reach = Math.hypot(x - 15.5, y - 15) / 15.5;
        return hull != 0 || reach > 1 ? hull : 0x48D8F000 | (int) (20 + 200 * Math.pow(reach, 8));
    }

    private static Pixels rock(int radius) {
        return Pixels.paint(2 * radius, 2 * radius, (column, row) -> {
            double x = (column + 0.5) / radius - 1;
            double y = (row + 0.5) / radius - 1;
            double angle = Math.atan2(y, x) + radius;
            double edge =
                    0.88 + 0.06 * Math.sin(3 * angle) + 0.04 * Math.sin(5 * angle + 1) + 0.02 * Math.sin(8 * angle);
            double reach = Math.hypot(x, y) / edge;
            double light = 0.72 - 0.4 * Math.pow(reach, 4) - 0.18 * (x + y);
            // The craters lie on a spiral, which keeps them apart.
            for (int i = 1; i <= 7; i++) {
                double size = 0.17 + 0.08 * Math.sin(i * i + radius);
                double dx = (x - 0.28 * Math.sqrt(i) * Math.cos(2.4 * i)) / size;
                double dy = (y - 0.28 * Math.sqrt(i) * Math.sin(2.4 * i)) / size;
                light += Math.hypot(dx, dy) < 1 ? 0.14 * (dx + dy) - 0.2 : 0;
            }
            return reach > 1 ? 0 : shade(STONE, light, column, row);
        });
    }

    private static int sky(int x, int y) {
        double planetX = (x - 545) / 120.0;
        double planetY = (y - 335) / 120.0;
        double reach = Math.hypot(planetX, planetY);
        if (reach < 1) {
            double bands = 0.06 * Math.sin(17 * (planetY - 0.3 * planetX) + 2 * Math.sin(5 * planetX));
            return shade(PLANET, 0.15 - 0.45 * (planetX + planetY) + 0.15 * Math.pow(reach, 12) + bands, x, y);
        }
        double across = (y - 270 + 0.4 * x + 28 * Math.sin(x / 70.0) + 12 * Math.sin(x / 29.0 + y / 37.0)) / 95;
        double clouds = 0.65 + 0.2 * Math.sin(x / 53.0 + 2 * Math.sin(y / 41.0)) + 0.1 * Math.sin((x + 2 * y) / 23.0);
        return shade(NEBULA, clouds * Math.exp(-across * across), x, y);
    }

    /** A colour of a ramp, for a light from 0 to 1. Between two colours it dithers. */
    private static int shade(int[] ramp, double light, int x, int y) {
        double dither = (2 * ((x + y) & 1) + (y & 1) + 0.5) / 4;
        return ramp[(int) Math.max(0, Math.min(ramp.length - 1, light * (ramp.length - 1) + dither))];
    }
}
