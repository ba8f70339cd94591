package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetFile;
import dev.phalanx.render.asset.AssetLoader;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Loads Tiled's maps and tilesets. */
final class MapLoader implements AssetLoader {

    private static final Pattern TEXT_START = Pattern.compile("[\\s\\x00\\xEF\\xBB\\xBF\\xFE\\xFF]*+[<{/]");

    /** Maps and tilesets have this attribute or key, and no other kind of file does. */
    private static final Pattern MARK = Pattern.compile("tilewidth(?:\"\\s*+:|\\s*+=\\s*+[\"'])");

    private static final int START_LENGTH = 256;

    @Override
    public boolean accepts(AssetFile file) {
        if (file.hasExtension("tmx", "tmj", "tsx", "tsj")) {
            return true;
        }
        byte[] bytes = file.bytes();
        // Without its zeros, UTF-16 looks like any other encoding.
        return TEXT_START.matcher(startOf(bytes, START_LENGTH)).lookingAt()
                && MARK.matcher(startOf(bytes, bytes.length).replace("\0", "")).find();
    }

    @Override
    public Asset load(AssetFile file) {
        MapSources sources = new MapSources(file);
        MapNode root = sources.parser.parse(file);
        String kind = root.name.equals(MapNode.ITEM) ? kindOfJson(root) : root.name;
        return switch (kind) {
            case "map" -> new MapReader(sources, root).read();
            case "tileset" -> new TilesetReader(sources, root).read(true);
            default -> throw root.error("it holds " + MapNode.quoted(kind) + ", and neither a map nor a tileset");
        };
    }

    /** Old files have no type. */
    private static String kindOfJson(MapNode root) {
        return root.string("type", root.child("layers") != null || root.has("orientation") ? "map" : "tileset");
    }

    private static String startOf(byte[] bytes, int length) {
        return new String(bytes, 0, Math.min(length, bytes.length), StandardCharsets.ISO_8859_1);
    }
}
