package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.Glyph;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.atlas.DeclaredPage;
import dev.phalanx.render.asset.internal.atlas.PageImages;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import dev.phalanx.render.asset.internal.file.TextFiles;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a BMFont descriptor says. Its four formats have the same tags, which their readers hand to {@link #add}. */
public final class BmFontBuilder {
    private static final int MAX_CHARS = 1 << 17;
    private static final int MAX_PAGES = 1024;

    private record Char(
            String where,
            int page,
            int x,
            int y,
            int width,
            int height,
            float left,
            float top,
            float advance,
            int channels) {}

    private final Map<Integer, String> pageNames = new HashMap<>();
    private final Map<Integer, Char> chars = new LinkedHashMap<>();
    private final Long2DoubleMap kernings = new Long2DoubleOpenHashMap();
    private NamedValues common = new NamedValues("the font", Map.of());
    private float size;
    private float lineHeight;
    private float base;
    private boolean outlined;
    private int declaredChars;
    private int listedChars;

    /** Takes a tag; one that it does not know is ignored, as are unknown keys. Of two equal ids the later counts. */
    void add(String tag, NamedValues fields) {
        switch (tag) {
            case "info" -> {
                // A negative size asks for that height of the characters, not of their cells.
                size = Math.abs(fields.number("size", 0));
                outlined = fields.number("outline", 0) > 0;
            }
            case "common" -> {
                lineHeight = fields.number("lineHeight");
                base = fields.number("base", lineHeight);
                common = fields;
                if (lineHeight <= 0) {
                    throw fields.error("the line height is " + lineHeight + ", but must be more than 0");
                }
            }
            case "page" ->
                pageNames.put(fields.integer("id", 0), TextFiles.requireLegible(fields.where(), fields.text("file")));
            case "chars" -> declaredChars = fields.integer("count", 0);
            case "char" -> {
                chars.put(fields.integer("id"), charOf(fields));
                listedChars++;
            }
            case "kerning" ->
                kernings.put(
                        BitmapFontData.pair(fields.integer("first"), fields.integer("second")),
                        fields.number("amount"));
            default -> {}
        }
        if (chars.size() > MAX_CHARS || pageNames.size() > MAX_PAGES) {
            throw fields.error("the limits are " + MAX_CHARS + " characters and " + MAX_PAGES + " pages");
        }
    }

    public BitmapFontData build(PageImages pages) {
        if (lineHeight == 0 || chars.isEmpty()) {
            throw new BadFile("the font has no " + (lineHeight == 0 ? "\"common\" tag" : "characters"));
        }
        // Some tools count one too many or too few.
        if (listedChars < declaredChars - 1) {
            throw new BadFile("it is cut short: it lists " + listedChars + " of " + declaredChars + " characters");
        }
        Int2DoubleMap advances = new Int2DoubleOpenHashMap();
        Map<Integer, Char> drawn = new LinkedHashMap<>();
        chars.forEach((id, c) -> {
            advances.put(id.intValue(), c.advance);
            if (c.width != 0 && c.height != 0) {
                drawn.put(id, c);
            }
        });
        // Some generators of distance fields measure from the baseline, which puts most glyphs above their line.
        long above =
                drawn.values().stream().filter(c -> c.top + c.height / 2f < 0).count();
        float shift = above > drawn.size() / 2 ? base : 0;
        Int2ObjectMap<Glyph> glyphs = new Int2ObjectOpenHashMap<>();
        BmFontChannels channels = new BmFontChannels(common, outlined);
        pages.list(pageNames.values());
        drawn.forEach(
                (id, c) -> glyphs.put(id.intValue(), new Glyph(cutOut(c, pages, channels), c.left, c.top + shift)));
        return new BitmapFontData(size > 0 ? size : lineHeight, lineHeight, base, advances, glyphs, kernings);
    }

    private static Char charOf(NamedValues fields) {
        return new Char(
                fields.where() + ": the character " + fields.integer("id"),
                fields.integer("page", 0),
                fields.integer("x"),
                fields.integer("y"),
                fields.integer("width"),
                fields.integer("height"),
                fields.number("xoffset"),
                fields.number("yoffset"),
                fields.number("xadvance"),
                fields.integer("chnl", 15));
    }

    private Pixels cutOut(Char c, PageImages pages, BmFontChannels channels) {
        String name = pageNames.get(c.page);
        if (name == null) {
            throw new BadFile(c.where + " is on page " + c.page + ", which is not listed");
        }
        DeclaredPage stated =
                new DeclaredPage(name, (int) common.number("scaleW", 0), (int) common.number("scaleH", 0));
        Pixels page = pages.claim(c.where, stated, c.x, c.y, c.width, c.height);
        Pixels part = Pixels.paint(c.width, c.height, (x, y) -> page.rgba(c.x + x, c.y + y));
        return channels.colorsOf(part, page, c.channels);
    }
}
