package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.asset.Image;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.Tile;
import dev.phalanx.tiles.internal.model.PictureOwner;
import dev.phalanx.tiles.internal.model.PropertyTable;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TileTable;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.model.TilesetStyle;
import dev.phalanx.tiles.internal.read.MapSources.ImageSource;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one tileset. */
final class TilesetReader {
    private static final int LARGEST = TileModel.LARGEST;
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final MapSources sources;
    private final MapNode node;
    private final TilesetStyle style;
    private final PropertyTable noProperties;

    /** The height of the diamond at the bottom left of an isometric tile, on which its shapes lie, or else 0. */
    private final int diamondHeight;

    private final ObjectReader shapes;

    /** The nodes that say more about a tile, by its id. */
    private final Map<Integer, MapNode> described = new TreeMap<>();

    /** Before version 1.2, JSON kept the properties of tiles apart. */
    private final Map<Integer, MapNode> oldProperties = new HashMap<>();

    TilesetReader(MapSources sources, MapNode node) {
        this.sources = sources;
        this.node = node;
        MapNode offset = node.child("tileoffset");
        String[] words =
                Stream.concat(Stream.of("unspecified"), ALIGNMENTS.stream()).toArray(String[]::new);
        int alignment = ALIGNMENTS.indexOf(node.word("objectalignment", words));
        int third = alignment / 3;
        style = new TilesetStyle(
                node.string("name", ""),
                offset == null ? 0 : offsetOf(offset, "x"),
                offset == null ? 0 : offsetOf(offset, "y"),
                node.word("tilerendersize", "tile", "grid").equals("grid"),
                node.word("fillmode", "stretch", "preserve-aspect-fit").equals("preserve-aspect-fit"),
                alignment < 0 ? null : new Anchor(alignment % 3 / 2f, third / 2f));
        noProperties = sources.properties.read(node, null);
        MapNode grid = node.child("grid");
        MapGrid plane = grid != null && grid.string("orientation", "").equals("isometric")
                ? MapGrid.isometric(1, 1, grid.integer("width", 1, LARGEST), grid.integer("height", 1, LARGEST))
                : MapGrid.orthogonal(1, 1, 1, 1);
        diamondHeight = plane.orientation() == MapGrid.Orientation.ISOMETRIC ? plane.cellHeight() : 0;
        shapes = new ObjectReader(sources, plane, null);
    }

    /** A frame looks at all cells from which a tile may reach the screen. */
    private static float offsetOf(MapNode offset, String axis) {
        float pixels = offset.real(axis, 0);
        if (Math.abs(pixels) > LARGEST) {
            throw offset.error("the tiles have an offset of " + pixels + " pixels, and the limit is " + LARGEST);
        }
        return pixels;
    }

    /** A tileset that is an asset itself holds its pictures, which otherwise the map does. */
    TilesetModel read(boolean isAsset) {
        node.list("tile", "tiles").forEach(tile -> described.put(idOf(tile), tile));
        node.list("", "tileproperties").forEach(tile -> oldProperties.put(idOf(tile), tile));
        ImageSource sheet = sources.imageOf(node, true);
        List<TileModel> tiles = sheet == null ? collection() : cut(sheet);
        TilesetModel tileset = new TilesetModel(
                style.name(),
                node.string("class", ""),
                sources.properties.read(node),
                tiles,
                sheet == null ? 0 : tilesAlong(sheet.width(), "tilewidth"),
                isAsset ? sources.heldPictures() : PictureOwner.Held.NONE);
        for (TileModel tile : tiles) {
            for (Tile.Frame frame : tile.animation()) {
                if (tileset.findTile(frame.id()) == null) {
                    throw described
                            .getOrDefault(tile.id(), node)
                            .error("the animation of " + tile + " shows the tile " + frame.id() + ", which is missing");
                }
            }
        }
        return tileset;
    }

    /** Before version 1.2, JSON had the id as the key of a tile. */
    private static int idOf(MapNode tile) {
        return tile.name.matches("\\d{1,6}")
                ? Integer.parseInt(tile.name)
                : tile.integer("id", 0, TileTable.MAX_NUMBER);
    }

    /** As in Tiled, the image's size decides the number of tiles, and the right and lower margins may be missing. */
    private int tilesAlong(int pixels, String sizeKey) {
        int spacing = node.integer("spacing", 0, LARGEST, 0);
        int room = pixels - node.integer("margin", 0, LARGEST, 0) + spacing;
        return Math.max(0, room / (node.integer(sizeKey, 1, LARGEST) + spacing));
    }

    private List<TileModel> cut(ImageSource sheet) {
        int width = node.integer("tilewidth", 1, LARGEST);
        int height = node.integer("tileheight", 1, LARGEST);
        int margin = node.integer("margin", 0, LARGEST, 0);
        int spacing = node.integer("spacing", 0, LARGEST, 0);
        int columns = tilesAlong(sheet.width(), "tilewidth");
        int rows = tilesAlong(sheet.height(), "tileheight");
        sources.countTiles(node, (long) columns * rows);
        List<TileModel> tiles = new ArrayList<>();
        for (int id = 0; id < columns * rows; id++) {
            int left = margin + id % columns * (width + spacing);
            int top = margin + id / columns * (height + spacing);
            tiles.add(tile(id, sheet.image(), left, top, width, height));
        }
        return tiles;
    }

    private List<TileModel> collection() {
        sources.countTiles(node, described.size());
        List<TileModel> tiles = new ArrayList<>();
        described.forEach((id, tile) -> {
            ImageSource source = sources.imageOf(tile, true);
            if (source != null) {
                int left = tile.integer("x", 0, source.width() - 1, 0);
                int top = tile.integer("y", 0, source.height() - 1, 0);
                int width = tile.integer("width", 1, source.width() - left, source.width() - left);
                int height = tile.integer("height", 1, source.height() - top, source.height() - top);
                tiles.add(tile(id, source.image(), left, top, width, height));
            }
        });
        return tiles;
    }

    private TileModel tile(int id, Image image, int left, int top, int width, int height) {
        MapNode more = described.get(id);
        MapNode old = oldProperties.get(id);
        return new TileModel(
                id,
                style,
                more == null ? "" : PropertyReader.classOf(more),
                old != null
                        ? sources.properties.read(old, old)
                        : more == null ? noProperties : sources.properties.read(more),
                image,
                left,
                top,
                width,
                height,
                more == null ? List.of() : shapesOf(more, height),
                more == null ? List.of() : animationOf(more));
    }

    private static List<Tile.Frame> animationOf(MapNode tile) {
        MapNode animation = tile.child("animation");
        return animation == null
                ? List.of()
                : animation.children().stream()
                        .map(frame -> new Tile.Frame(
                                frame.integer("tileid", 0, TileTable.MAX_NUMBER),
                                frame.integer("duration", 0, Integer.MAX_VALUE) / 1000f))
                        .toList();
    }

    private List<MapObject> shapesOf(MapNode tile, int height) {
        MapNode group = tile.child("objectgroup");
        if (group == null) {
            return List.of();
        }
        int top = diamondHeight == 0 ? 0 : height - diamondHeight;
        return group.list("object", "objects").stream()
                .<MapObject>map(shape -> shapes.read(shape, shape.integer("id", 0, Integer.MAX_VALUE, 0), "", 0, top))
                .toList();
    }
}
