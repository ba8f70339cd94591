package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that a font's tables lie in its file and are long enough. FreeType would quietly do without them. */
public final class TrueTypeTables {
    private static final List<String> SIGNATURES = List.of("\0\1\0\0", "true", "OTTO", "ttcf");
    private static final int HEADER = 12;
    private static final int ENTRY = 16;

    /** In pixels, as a {@code Typeface} gives them. The scale leads from font units to those. */
    public record Metrics(float scale, float lineHeight, float base, float reach) {}

    private record Table(int offset, int length) {}

    private final ByteBuffer file;
    private final Map<String, Table> tables = new HashMap<>();

    private TrueTypeTables(byte[] file) {
        this.file = ByteBuffer.wrap(file);
    }

    public static boolean recognises(byte[] file) {
        // The high byte of the number of tables, or of a collection's version, tells it from text.
        return file.length > 4 && file[4] == 0 && SIGNATURES.contains(tag(file, 0));
    }

    /** Of a collection, it takes the first font. */
    public static Metrics check(byte[] file, float pixelsPerEm) {
        if (!recognises(file)) {
            throw new BadFile("it is no TrueType or OpenType font");
        }
        TrueTypeTables font = new TrueTypeTables(file);
        font.requireInFile("the header", 0, HEADER + 4);
        int start = tag(file, 0).equals("ttcf") ? font.file.getInt(HEADER) : 0;
        font.readDirectory(start);
        font.checkLengths();
        return font.metrics(pixelsPerEm);
    }

    private Metrics metrics(float pixelsPerEm) {
        int head = require("head", 54).offset;
        int hhea = require("hhea", 36).offset;
        int farthest = 0;
        for (int at = head + 36; at < head + 44; at += 2) {
            farthest = Math.max(farthest, Math.abs(file.getShort(at)));
        }
        int ascent = file.getShort(hhea + 4);
        float scale = pixelsPerEm / unsigned(head + 18);
        float base = ascent * scale;
        float lineHeight = (ascent - file.getShort(hhea + 6) + file.getShort(hhea + 8)) * scale;
        // Two ems more cover the widest blank, with its kerning.
        float reach = Math.max(Math.abs(lineHeight), Math.abs(base) + farthest * scale) + 2 * pixelsPerEm;
        return new Metrics(scale, lineHeight, base, reach);
    }

    private void readDirectory(int start) {
        requireInFile("the header", start, HEADER);
        int count = unsigned(start + 4);
        requireInFile("the directory of tables", start, HEADER + count * ENTRY);
        for (int at = start + HEADER; at < start + HEADER + count * ENTRY; at += ENTRY) {
            String name = tag(file.array(), at).replaceAll("[^ -~]", "?");
            Table table = new Table(file.getInt(at + 8), file.getInt(at + 12));
            requireInFile("the table \"" + name + "\"", table.offset, table.length);
            tables.putIfAbsent(name, table);
        }
    }

    private void checkLengths() {
        int head = require("head", 54).offset;
        int glyphs = unsigned(require("maxp", 6).offset + 4);
        int metrics = unsigned(require("hhea", 36).offset + 34);
        if (unsigned(head + 18) < 16 || metrics == 0 || metrics > glyphs) {
            throw new BadFile("its tables \"head\", \"hhea\" and \"maxp\" are damaged");
        }
        require("hmtx", 4L * metrics);
        Table cmap = require("cmap", 4);
        int maps = unsigned(cmap.offset + 2);
        require("cmap", 4 + 8L * maps);
        for (int i = 0; i < maps; i++) {
            require("cmap", Integer.toUnsignedLong(file.getInt(cmap.offset + 8 + 8 * i)) + 4);
        }
        if (!tables.containsKey("glyf") && (tables.containsKey("CFF ") || tables.containsKey("CFF2"))) {
            return;
        }
        if (!tables.containsKey("glyf") && tables.containsKey("CBDT")) {
            throw new BadFile("it has only coloured pictures, and a TrueType font needs outlines");
        }
        boolean wide = unsigned(head + 50) != 0;
        int loca = require("loca", (glyphs + 1) * (wide ? 4L : 2L)).offset;
        for (int i = 0; i <= glyphs; i++) {
            require("glyf", wide ? Integer.toUnsignedLong(file.getInt(loca + 4 * i)) : 2L * unsigned(loca + 2 * i));
        }
    }

    private Table require(String name, long length) {
        Table table = tables.get(name);
        if (table == null) {
            throw new BadFile("it has no table \"" + name + "\"");
        }
        if (table.length < length) {
            throw new BadFile("its table \"" + name + "\" has " + table.length + " bytes, but needs " + length);
        }
        return table;
    }

    private void requireInFile(String what, int offset, int length) {
        if (offset < 0 || length < 0 || (long) offset + length > file.limit()) {
            throw new BadFile("it is damaged or cut short: " + what + " reaches past its " + file.limit() + " bytes");
        }
    }

    private int unsigned(int at) {
        return Short.toUnsignedInt(file.getShort(at));
    }

    private static String tag(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.ISO_8859_1);
    }
}
