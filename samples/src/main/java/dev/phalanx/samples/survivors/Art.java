package dev.phalanx.samples.survivors;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.samples.common.Colors;
import dev.phalanx.samples.common.Discs;
import dev.phalanx.samples.common.PixelArt;
import java.util.Map;

/** The game's pictures and colours. Whatever is animated has two frames, side by side, and faces right. */
final class Art {
    static final String HERO = "survivors/hero";
    static final String BAT = "survivors/bat";
    static final String GHOUL = "survivors/ghoul";
    static final String SKULL = "survivors/skull";
    static final String BRUTE = "survivors/brute";
    static final String GEM = "survivors/gem";
    static final String BOLT = "survivors/bolt";
    static final String BLADE = "survivors/blade";
    static final String FLARE = "survivors/flare";
    static final String SPARK = "survivors/spark";
    static final String GLOW = "survivors/glow";
    static final String TUFT = "survivors/tuft";

    static final int TILE = 128;
    static final int FLARE_RADIUS = 96;

    private static final int MIDNIGHT = 0x101426FF;
    private static final int DAWN = 0x543024FF;

    private static final PixelArt INK = new PixelArt(Map.ofEntries(
            Map.entry('k', 0x0A0A14FF),
            Map.entry('w', 0xFFFFFFFF),
            Map.entry('s', 0xFFD0A8FF),
            Map.entry('y', 0xFFE070FF),
            Map.entry('o', 0xFF9030FF),
            Map.entry('b', 0x4C8CFFFF),
            Map.entry('B', 0x2C50C0FF),
            Map.entry('c', 0x70F0FFFF),
            Map.entry('p', 0x7048A0FF),
            Map.entry('P', 0x442C6CFF),
            Map.entry('g', 0x4C845CFF),
            Map.entry('G', 0x28483CFF),
            Map.entry('r', 0xD8404CFF),
            Map.entry('R', 0x84243CFF),
            Map.entry('e', 0xC0BCB0FF),
            Map.entry('E', 0x74707CFF)));

    private Art() {}

    static void addTo(Assets assets) {
        addCreatures(assets);
        assets.add(GEM, INK.paint("""
                ..k.. ..k..
                .kck. .kwk.
                kwcbk kcwck
                kccbk kcwck
                kcbBk kccbk
                .kbk. .kck.
                ..k.. ..k..
                """));
        assets.add(BOLT, INK.paint("""
                ......ooyy.
                ooooyyywwww
                ......ooyy.
                """));
        assets.add(BLADE, INK.paint("""
                ...cwww....
                .....cww...
                ......cww..
                .......cww.
                .......cww.
                .......cww.
                .......cww.
                .......cww.
                ......cww..
                .....cww...
                ...cwww....
                """));
        assets.add(SPARK, INK.paint("""
                yo
                or
                """));
        assets.add(GLOW, Discs.glow(64));
        assets.add(FLARE, Discs.paint(FLARE_RADIUS, 0xFFB040FF, out -> out > 0.96 ? 1 : 0.1 + 0.7 * Math.pow(out, 6)));
        assets.add(TUFT, INK.paint("""
                ..G..
                G.G.G
                .GGG.
                """));
    }

    /** The colour under the grass, from midnight at 0 to dawn at 1. */
    static int skyAt(float share) {
        return Colors.mix(MIDNIGHT, DAWN, Math.pow(share, 4));
    }

    private static void addCreatures(Assets assets) {
        assets.add(HERO, INK.paint("""
                ....kk...... ............
                ...kbbk..... ....kk......
                ...kbbbk..y. ...kbbk...o.
                ..kbbbbk.ywy ...kbbbk.ywy
                kkyyyyyykkyk ..kbbbbk.kyk
                kbbbbbbbbkok kkyyyyyykkok
                .kkssksk.kok kbbbbbbbbkok
                ..kssssk.kok .kkssksk.kok
                .kbwwwwbkkok ..kssssk.kok
                kbbbwwbbbssk .kbwwwwbbssk
                kBbbwbbbkkok kBbbwwbbkkok
                kBBbbbbBkkok kBBbbbbBkkok
                kBBBBBBBkkok kBBBBBBBk.k.
                .kek.kek..k. ..kekek.....
                """));
        assets.add(BAT, INK.paint("""
                p.......p .........
                pp.p.p.pp ...p.p...
                PppppppPP ..ppppp..
                .PPrprPP. PpprprppP
                ...ppp... PP.ppp.PP
                ....P.... P...P...P
                """));
        assets.add(GHOUL, INK.paint("""
                ..kkk.. .......
                .kgggk. ..kkk..
                .kgygy. .kgggk.
                .kgggk. .kgygy.
                kGGGggg kGgggk.
                kGGGk.. kGGGggg
                kGGGk.. kGGGk..
                kg.gk.. .kggk..
                """));
        assets.add(SKULL, INK.paint("""
                .kkkkk. .kkkkk.
                keeeeek keeeeek
                keeeeek keeeeek
                kekeke. kerere.
                kEeeeek kEeeeek
                .keEek. .kkkkk.
                ..kkk.. .keEek.
                ....... ..kkk..
                """));
        assets.add(BRUTE, INK.paint("""
                .e.........e.. ..............
                .ee.kkkkk.ee.. .e.........e..
                ..eerrrrree... .ee.kkkkk.ee..
                ..krrrrrrrk... ..eerrrrree...
                ..krryrrryk... ..krrrrrrrk...
                .kkrrrrrrrkk.. .kkrryrrrykk..
                krrRrwkwkwrrk. krrRrrrrrrrrk.
                krrRRrrrrRrrrk krrRrwkwkwrrrk
                krrkRRRRRRkrrk krrkRrrrrRkrrk
                krrkRrrrrRkrrk krrkRRRRRRkrrk
                .kkkRRRRRRkkk. .kkkRrrrrRkkk.
                ...kRRkkRRk... ...kRRRRRRk...
                ...kRRk.kk.... ....kk.kRRk...
                ....kk........ ........kk....
                """));
    }
}
