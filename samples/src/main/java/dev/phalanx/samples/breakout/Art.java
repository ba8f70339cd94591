package dev.phalanx.samples.breakout;

import static dev.phalanx.samples.common.Colors.mix;

import dev.phalanx.engine.Theme;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.samples.common.Discs;
import dev.phalanx.samples.common.PixelArt;
import java.util.Map;

/** The pictures and colours. */
final class Art {
    static final String BRICKS = "breakout/bricks";
    static final String PADDLE = "breakout/paddle";
    static final String GLOW = "breakout/glow";
    static final String COURT = "breakout/court";

    static final int WHITE = 0xFFFFFFFF;
    static final int NIGHT = 0x0B0920FF;
    static final int DIM = 0x9A94D0FF;
    static final int GOLD = 0xFFD04AFF;
    static final int PINK = 0xFF5C9EFF;
    static final Theme THEME = Theme.DEFAULT.withFace(0x2A2456FF).withAccent(0xE8468CFF);

    private static final int[] RAINBOW = {
        0xFF5C9EFF, 0xFF7A66FF, 0xFFAE52FF, 0xB8E85CFF, 0x4CE0B0FF, 0x4CB8FFFF, 0x9A84FFFF
    };
    private static final int HORIZON = 270;

    private static final PixelArt INK = new PixelArt(Map.ofEntries(
            Map.entry('#', WHITE),
            Map.entry('=', 0xD4D4D4FF),
            Map.entry('-', 0x8C8C9CFF),
            Map.entry('s', 0xA8B4CCFF),
            Map.entry('d', 0x58607CFF),
            Map.entry('k', 0x281830FF),
            Map.entry('r', 0xF03848FF),
            Map.entry('g', GOLD),
            Map.entry('b', 0xA86820FF),
            Map.entry('p', PINK)));

    private Art() {}

    static void addTo(Assets assets) {
        assets.add(BRICKS, INK.paint("""
                .###########.. .###########.. .#####k#####.. .rrrrr#rrrrr.. .###########..
                #===========-. #dsssssssssdd. #dssskkssssdd. rkkkgkgkgkkkr. #ggggbbbggggb.
                #===========-. #sssssssssssd. #sskksskksssd. rkkkkg#gkkkkr. #ggggggbggggb.
                #===========-. #sssssssssssd. #sksssssskksd. rkkgg###ggkkr. #gggggbgggggb.
                #===========-. #dsssssssssdd. #dsssssskssdd. rkkkkg#gkkkkr. #gggggggggggb.
                .-----------.. .ddddddddddd.. .dddddddkddd.. .rrrgrgrgrrr.. .bbbbb#bbbbb..
                .............. .............. .............. .............. ..............
                """));
        assets.add(PADDLE, INK.paint("""
                ...#######k####k#######...
                .##pppppppk####kppppppp##.
                .#ppppppppk====kpppppppp#.
                #pppppppppk====kppppppppp#
                ppppppppppksssskpppppppppp
                ppppppppppksssskpppppppppp
                rpppppppppksssskpppppppppr
                .rppppppppksssskppppppppr.
                .rrpppppppkddddkppppppprr.
                ...rrrrrrrkddddkrrrrrrr...
                """));
        assets.add(GLOW, Discs.glow(16));
        assets.add(COURT, Pixels.paint(Court.WIDTH, Court.HEIGHT, Art::court));
    }

    /** The colour of the wall from its top at 0 to its bottom at 1. */
    static int rainbow(float depth) {
        return RAINBOW[Math.max(0, Math.min(RAINBOW.length - 1, (int) (depth * RAINBOW.length)))];
    }

    /** Stars, a striped sun and a floor of lines, all dark enough for the ball to stand out. */
    private static int sky(int x, int y) {
        double across = x + 0.5 - Court.MIDDLE;
        if (y >= HORIZON) {
            double depth = y - HORIZON + 12;
            double lane = across / depth * 2;
            boolean line =
                    Math.abs(lane - Math.rint(lane)) * depth < 1.2 || (int) (120 / depth) != (int) (120 / (depth + 1));
            return mix(0x24104AFF, line ? 0x5A2890FF : NIGHT, (y - HORIZON) / 70.0 + (line ? 0.3 : 0));
        }
        int air = mix(NIGHT, 0x34145CFF, Math.pow((double) y / HORIZON, 3));
        if (Math.hypot(across, y - HORIZON + 14) < 70 && y % 10 >= (y - HORIZON + 70) / 14) {
            return mix(air, mix(GOLD, PINK, (y - HORIZON + 84) / 70.0), 0.3);
        }
        int hash = ((x * 7919 + y * 104_729) * (x * y + 31)) >>> 9;
        return hash % 400 == 0 ? mix(air, WHITE, 0.15 + hash % 7 * 0.05) : air;
    }

    /** A neon tube, with the sky inside and the panels outside. */
    private static int court(int x, int y) {
        int outside = Math.max(Math.max(Court.LEFT - x, x + 1 - Court.RIGHT), Court.TOP - y);
        int neon = mix(0x4CB8FFFF, PINK, (double) y / Court.HEIGHT);
        if (outside <= 0) {
            return mix(sky(x, y), neon, 0.27 * Math.exp(outside / 3.0));
        }
        return outside <= 2 ? neon : mix(y % 2 == 0 ? 0x151130FF : 0x120E2AFF, neon, 0.45 * Math.exp(-outside / 6.0));
    }
}
