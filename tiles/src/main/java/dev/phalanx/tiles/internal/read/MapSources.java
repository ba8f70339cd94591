package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.asset.AssetFile;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.tiles.internal.model.PictureOwner;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.syntax.MapNode;
import dev.phalanx.tiles.internal.syntax.MapParser;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of one map. Each is read once, however often it is named, and the limits hold for all together. */
final class MapSources {
    private static final int MAX_PIXELS = TileModel.LARGEST * TileModel.LARGEST;

    final MapParser parser = new MapParser();
    final PropertyReader properties;

    private final String asset;
    private final Map<String, TilesetModel> tilesets = new HashMap<>();
    private final Map<String, Region> held = new LinkedHashMap<>();
    private final Map<String, ImageSource> measured = new HashMap<>();
    private long tiles;
    private long pixels;

    /** An image, and its size if that is known or else zeros. */
    record ImageSource(Image image, int width, int height) {}

    MapSources(AssetFile root) {
        asset = root.path();
        properties = new PropertyReader(asset);
    }

    PictureOwner.Held heldPictures() {
        return new PictureOwner.Held(asset, held);
    }

    /** The tileset that a map or a template holds or names. */
    TilesetModel tileset(MapNode entry) {
        if (!entry.has("source")) {
            return new TilesetReader(this, entry).read(false);
        }
        String path = entry.path("source");
        TilesetModel tileset = tilesets.get(path);
        if (tileset == null) {
            tileset = new TilesetReader(this, parse(entry, "source", "tileset")).read(false);
            tilesets.put(path, tileset);
        }
        return tileset;
    }

    /** Parses the file that a value names, which must be of a kind. */
    MapNode parse(MapNode node, String key, String kind) {
        MapNode root = parser.parse(node.open(key));
        String found = root.name.equals(MapNode.ITEM) ? root.string("type", kind) : root.name;
        if (!found.equals(kind)) {
            throw root.error("it holds " + MapNode.quoted(found) + ", but a " + kind + " is needed");
        }
        return root;
    }

    void countTiles(MapNode node, long more) {
        tiles += more;
        if (tiles > TilesetModel.MAX_TILES) {
            throw node.error("the tilesets have " + tiles + " tiles, and the limit is " + TilesetModel.MAX_TILES);
        }
    }

    /** The image of a tileset, a tile or a layer, if it has one. It is decoded only if it has to be. */
    @Nullable
    ImageSource imageOf(MapNode owner, boolean needsSize) {
        MapNode element = owner.child("image");
        if (element != null && element.child("data") != null) {
            throw element.error("an image inside the file is not read; save it as a file of its own");
        }
        MapNode node = element == null ? owner : element;
        String key = element == null ? "image" : "source";
        if (!node.has(key)) {
            return null;
        }
        String path = node.path(key);
        String colorKey = element == null ? "transparentcolor" : "trans";
        if (node.has(colorKey)) {
            return withTransparentColor(node, key, node.color(colorKey, 0) >>> 8);
        }
        int width = node.integer(element == null ? "imagewidth" : "width", 0, Integer.MAX_VALUE, 0);
        int height = node.integer(element == null ? "imageheight" : "height", 0, Integer.MAX_VALUE, 0);
        if (width > TileModel.LARGEST || height > TileModel.LARGEST) {
            throw node.error("the image " + MapNode.quoted(path) + " is " + width + " x " + height
                    + ", and the limit for a side is " + TileModel.LARGEST);
        }
        if (!needsSize || (width > 0 && height > 0)) {
            return new ImageSource(Image.of(path), width, height);
        }
        return measured.computeIfAbsent(path, unused -> {
            Pixels picture = decode(node, key);
            return new ImageSource(Image.of(path), picture.width(), picture.height());
        });
    }

    private ImageSource withTransparentColor(MapNode node, String key, int rgb) {
        String name = node.path(key) + "-" + Integer.toHexString(rgb);
        Region region = held.computeIfAbsent(name, unused -> {
            Pixels picture = decode(node, key);
            return Region.of(Pixels.paint(
                    picture.width(),
                    picture.height(),
                    (x, y) -> picture.rgba(x, y) >>> 8 == rgb ? 0 : picture.rgba(x, y)));
        });
        return new ImageSource(Image.of(asset).withRegion(name), region.width(), region.height());
    }

    private Pixels decode(MapNode node, String key) {
        AssetFile file = node.open(key);
        Pixels picture = file.image();
        // A file may be far larger than its picture, and be read for each of many colours.
        pixels += Math.max((long) picture.width() * picture.height(), file.bytes().length / Integer.BYTES);
        if (pixels > MAX_PIXELS) {
            throw node.error("the images that have a transparent colour or no stated size are past the limit of "
                    + MAX_PIXELS + " pixels");
        }
        return picture;
    }
}
