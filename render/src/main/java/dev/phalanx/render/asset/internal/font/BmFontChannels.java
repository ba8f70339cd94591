package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Turns the channels of a BMFont page into colours: a white glyph, on a black outline if there is one. Many tools write
 * the same channel settings whatever their page holds, so those count only where the pixels agree with them.
 */
final class BmFontChannels {
    /** The keys of the {@code common} tag, from the lowest byte of a pixel to the highest. */
    private static final List<String> KEYS = List.of("alphaChnl", "blueChnl", "greenChnl", "redChnl");

    private static final int ALPHA = 0;
    private static final int RED = 3;
    private static final int WHITE = 0xFFFFFF00;

    /** What a channel holds. The file's numbers are the first five. */
    private enum Content {
        GLYPH,
        /** The glyph together with its outline. */
        OUTLINE,
        /** The lower half of the values is the outline, and the upper half the glyph over it. */
        BOTH,
        ZERO,
        ONE,
        UNSTATED;

        static Content of(int number) {
            return number >= 0 && number < 5 ? values()[number] : UNSTATED;
        }

        boolean isConstant() {
            return this == ZERO || this == ONE;
        }
    }

    private final List<Content> contents;
    private final boolean packed;
    private final boolean outlined;
    private final IdentityHashMap<Pixels, Boolean> greyPages = new IdentityHashMap<>();

    BmFontChannels(NamedValues common, boolean outlined) {
        contents = KEYS.stream().map(key -> Content.of(common.integer(key, -1))).toList();
        packed = common.flag("packed");
        this.outlined = outlined;
    }

    /** Gives the colours of a part of a page. In a character's {@code chnl}, 1 is blue, 2 green, 4 red and 8 alpha. */
    Pixels colorsOf(Pixels part, Pixels page, int chnl) {
        Content alpha = contents.get(ALPHA);
        if (packed && Integer.bitCount(chnl & 15) == 1) {
            return fromOneChannel(part, (Integer.numberOfTrailingZeros(chnl) + 1) % 4, alpha);
        }
        if (greyPages.computeIfAbsent(page, key -> all(page, rgba -> rgba == grey(channel(rgba, RED), 0xFF)))) {
            // An 8-bit page holds what is said of alpha.
            return fromOneChannel(part, RED, alpha.isConstant() ? contents.get(RED) : alpha);
        }
        if (all(part, rgba -> rgba == grey(channel(rgba, ALPHA), channel(rgba, ALPHA)))) {
            return fromOneChannel(part, ALPHA, alpha == Content.UNSTATED ? Content.GLYPH : alpha);
        }
        return holdsNoColors() && all(part, this::agrees) ? map(part, this::fromAllChannels) : part;
    }

    /** Whether the page, drawn as it is, would lack its transparency or its outline. */
    private boolean holdsNoColors() {
        if (contents.contains(Content.UNSTATED) || contents.stream().allMatch(Content::isConstant)) {
            return false;
        }
        Content alpha = contents.get(ALPHA);
        boolean outlineApart = alpha != Content.OUTLINE && contents.contains(Content.OUTLINE);
        return alpha.isConstant() || (outlined && (outlineApart || contents.contains(Content.BOTH)));
    }

    /** An imported icon does not, and keeps its colours. */
    private boolean agrees(int rgba) {
        for (int i = 0; i < KEYS.size(); i++) {
            int value = channel(rgba, i);
            Content content = contents.get(i);
            boolean fits = switch (content) {
                // A file may lack an alpha that is all zeros.
                case ZERO -> value == 0 || (i == ALPHA && value == 0xFF);
                case ONE -> value == 0xFF;
                default -> value == channel(rgba, contents.indexOf(content));
            };
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private int fromAllChannels(int rgba) {
        int glyph = contents.indexOf(Content.GLYPH);
        int outline = contents.indexOf(Content.OUTLINE);
        int both = contents.indexOf(Content.BOTH);
        if (outlined && glyph >= 0 && outline >= 0) {
            return grey(channel(rgba, glyph), channel(rgba, outline));
        }
        int only = both >= 0 ? both : Math.max(glyph, outline);
        return colorOf(channel(rgba, only), contents.get(only));
    }

    private Pixels fromOneChannel(Pixels part, int index, Content content) {
        return map(part, rgba -> colorOf(channel(rgba, index), content));
    }

    private int colorOf(int value, Content content) {
        if (outlined && (content == Content.BOTH || content == Content.UNSTATED)) {
            return value < 128 ? grey(0, 2 * value) : grey(2 * value - 255, 0xFF);
        }
        return WHITE | value;
    }

    private static int channel(int rgba, int index) {
        return rgba >>> (8 * index) & 0xFF;
    }

    private static int grey(int value, int alpha) {
        return value * 0x01010100 | alpha;
    }

    private static Pixels map(Pixels part, IntUnaryOperator color) {
        return Pixels.paint(part.width(), part.height(), (x, y) -> color.applyAsInt(part.rgba(x, y)));
    }

    private static boolean all(Pixels pixels, IntPredicate test) {
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                if (!test.test(pixels.rgba(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }
}
