package dev.phalanx.tiles.internal.syntax;

import dev.phalanx.render.asset.AssetFile;

/** Parses the files of one map. The limits hold for all of them together. */
public final class MapParser {
    static final int MAX_DEPTH = 64;

    private static final int MAX_BYTES = 32 << 20;
    private static final int MAX_VALUES = 1_500_000;

    /** A node takes the memory of about this many values. */
    private static final int NODE_COST = 2;

    private long bytes;
    private int values;

    public MapNode parse(AssetFile file) {
        bytes += file.bytes().length;
        if (bytes > MAX_BYTES) {
            throw file.error("a map with its tilesets and templates may have 32 MiB; let Tiled compress its layers");
        }
        String text = file.text();
        int start = 0;
        while (start < text.length()
                && (Character.isWhitespace(text.charAt(start)) || text.charAt(start) == '\uFEFF')) {
            start++;
        }
        if (text.startsWith("<", start)) {
            return new XmlTreeReader(this, file).read();
        }
        if (text.startsWith("{", start) || text.startsWith("/", start)) {
            return new JsonTreeReader(this, file).read(text);
        }
        throw file.error("line 1: it is neither XML nor JSON");
    }

    /** Counts values that are made from a node, such as the points of a polygon. */
    public void charge(MapNode node, int count) {
        values += count;
        if (values > MAX_VALUES) {
            throw node.error("the map is past the limit of 1,500,000 values besides its cells");
        }
    }

    MapNode node(AssetFile file, String name, boolean isArray, int line, int column, int depth) {
        MapNode node = new MapNode(file, name, isArray, line, column);
        if (depth > MAX_DEPTH) {
            throw node.error("it is nested more than " + MAX_DEPTH + " deep");
        }
        charge(node, NODE_COST);
        return node;
    }

    void put(MapNode node, String key, Object value) {
        charge(node, 1);
        node.put(key, value);
    }
}
