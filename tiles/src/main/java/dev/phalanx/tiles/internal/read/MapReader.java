package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.view.Blend;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapLayer;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.CellTree;
import dev.phalanx.tiles.internal.model.LayerLook;
import dev.phalanx.tiles.internal.model.LayerModel;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.ObjectModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TileTable;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.syntax.CellDecoder;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a map and its layers. */
final class MapReader {
    /** More are decoded once without being stored, so that bad data cannot fill the heap before they are refused. */
    private static final int MOST_UNCHECKED_CELLS = 1 << 20;

    private static final int MAX_LAYERS = 1024;
    private static final int MAX_TILESETS = 1024;
    private static final int MAX_CELLS = 1 << 25;
    private static final int MAX_OBJECT_ID = 1 << 29;
    private static final int REACH = CellTree.REACH;

    private static final Map<String, MapLayer.Kind> KINDS = Map.of(
            "layer", MapLayer.Kind.TILES,
            "tilelayer", MapLayer.Kind.TILES,
            "objectgroup", MapLayer.Kind.OBJECTS,
            "imagelayer", MapLayer.Kind.IMAGE,
            "group", MapLayer.Kind.GROUP);

    private final MapSources sources;
    private final MapNode root;
    private final MapGrid grid;
    private final TileTable tiles = new TileTable();
    private final ObjectReader objects;
    private final List<LayerModel> layers = new ArrayList<>();
    private final Set<Integer> layerIds = new HashSet<>();
    private final Set<Integer> objectIds = new HashSet<>();
    private final List<MapNode> tileLayers = new ArrayList<>();
    private int layerCount;
    private long cellCount;
    private int lastObjectId;
    private int lastSpareId = MAX_OBJECT_ID;

    /** A rectangle of cells that a node holds. */
    private record Chunk(MapNode node, int column, int row, int columns, int rows) {}

    MapReader(MapSources sources, MapNode root) {
        this.sources = sources;
        this.root = root;
        grid = gridOf(root);
        objects = new ObjectReader(sources, grid, tiles);
    }

    /** Holds the adding of a tileset to the limits. */
    static void add(TileTable table, MapNode entry, Runnable adding) {
        if (table.tilesets().size() == MAX_TILESETS) {
            throw entry.error("the map is past the limit of " + MAX_TILESETS + " tilesets");
        }
        try {
            adding.run();
        } catch (IllegalArgumentException e) {
            throw entry.error(String.valueOf(e.getMessage()));
        }
    }

    MapModel read() {
        survey(root);
        Map<MapNode, Integer> firsts = new LinkedHashMap<>();
        root.list("tileset", "tilesets")
                .forEach(entry -> firsts.put(entry, entry.integer("firstgid", 1, TileTable.MAX_NUMBER)));
        firsts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .forEachOrdered(entry -> addTileset(entry.getKey(), entry.getValue()));
        if (cellCount > MOST_UNCHECKED_CELLS) {
            tileLayers.forEach(layer -> forEachCell(layer, (column, row, cell) -> {}));
        }
        readLayers(root, null);
        String order = root.word("renderorder", "right-down", "right-up", "left-down", "left-up");
        boolean orthogonal = grid.orientation() == MapGrid.Orientation.ORTHOGONAL;
        MapModel.Header header = new MapModel.Header(
                grid,
                root.string("class", ""),
                root.color("backgroundcolor", 0),
                orthogonal && order.startsWith("left"),
                orthogonal && order.endsWith("up"),
                root.real("parallaxoriginx", 0),
                root.real("parallaxoriginy", 0),
                sources.properties.read(root));
        return new MapModel(header, tiles, layers, sources.heldPictures());
    }

    private void addTileset(MapNode entry, int first) {
        TilesetModel tileset = sources.tileset(entry);
        if (tiles.tilesets().contains(tileset)) {
            // It has been read once, but is drawn from as if it were another.
            sources.countTiles(entry, tileset.all.size());
            tileset.all.forEach(
                    tile -> sources.parser.charge(entry, tile.animation().size()));
        }
        add(tiles, entry, () -> tiles.addFromFile(tileset, first));
    }

    private static MapGrid gridOf(MapNode map) {
        boolean infinite = map.flag("infinite", false);
        int columns = Math.max(1, map.integer("width", infinite ? 0 : 1, REACH));
        int rows = Math.max(1, map.integer("height", infinite ? 0 : 1, REACH));
        int width = map.integer("tilewidth", 1, TileModel.LARGEST);
        int height = map.integer("tileheight", 1, TileModel.LARGEST);
        try {
            MapGrid grid = switch (map.word("orientation", "orthogonal", "isometric", "staggered", "hexagonal")) {
                case "orthogonal" -> MapGrid.orthogonal(columns, rows, width, height);
                case "isometric" -> MapGrid.isometric(columns, rows, width, height);
                case "staggered" -> MapGrid.staggered(columns, rows, width, height, staggerOf(map));
                default -> {
                    int side = map.integer("hexsidelength", 0, TileModel.LARGEST, 0);
                    yield MapGrid.hexagonal(columns, rows, width, height, side, staggerOf(map));
                }
            };
            return infinite ? grid.infinite() : grid;
        } catch (IllegalArgumentException e) {
            throw map.error(String.valueOf(e.getMessage()));
        }
    }

    private static MapGrid.Stagger staggerOf(MapNode map) {
        boolean odd = map.word("staggerindex", "odd", "even").equals("odd");
        if (map.word("staggeraxis", "y", "x").equals("y")) {
            return odd ? MapGrid.Stagger.ODD_ROWS : MapGrid.Stagger.EVEN_ROWS;
        }
        return odd ? MapGrid.Stagger.ODD_COLUMNS : MapGrid.Stagger.EVEN_COLUMNS;
    }

    private static List<MapNode> layersIn(MapNode parent) {
        MapNode array = parent.child("layers");
        return array != null
                ? array.children()
                : parent.children().stream()
                        .filter(child -> KINDS.containsKey(child.name))
                        .toList();
    }

    private static MapLayer.Kind kindOf(MapNode layer) {
        String kind = KINDS.containsKey(layer.name)
                ? layer.name
                : layer.word("type", "tilelayer", "objectgroup", "imagelayer", "group");
        return Objects.requireNonNull(KINDS.get(kind));
    }

    /** Holds the map to its limits before a cell is decoded, and finds the highest id of an object. */
    private void survey(MapNode parent) {
        for (MapNode layer : layersIn(parent)) {
            if (++layerCount > MAX_LAYERS) {
                throw layer.error("the map is past the limit of " + MAX_LAYERS + " layers");
            }
            switch (kindOf(layer)) {
                case GROUP -> survey(layer);
                case TILES -> {
                    chunksOf(layer).forEach(this::count);
                    tileLayers.add(layer);
                }
                default ->
                    layer.list("object", "objects")
                            .forEach(object -> lastObjectId = Math.max(lastObjectId, idOf(object)));
            }
        }
    }

    private static int idOf(MapNode object) {
        return object.integer("id", 0, MAX_OBJECT_ID, 0);
    }

    /** Cells take memory by the block. */
    private void count(Chunk chunk) {
        cellCount += covered(chunk.column, chunk.columns) * covered(chunk.row, chunk.rows);
        if (cellCount > MAX_CELLS) {
            throw chunk.node.error("the layers have " + cellCount + " cells so far, and the limit is " + MAX_CELLS);
        }
    }

    private static long covered(int first, int length) {
        int side = CellTree.BLOCK_SIDE;
        return (Math.floorDiv(first + length - 1, side) - Math.floorDiv(first, side) + 1L) * side;
    }

    /** In XML the cells and their encoding are in an element of their own, and in JSON the layer has them. */
    private static MapNode dataOf(MapNode layer) {
        MapNode data = layer.child("data");
        return data == null || data.isArray ? layer : data;
    }

    private List<Chunk> chunksOf(MapNode layer) {
        MapNode data = dataOf(layer);
        List<MapNode> chunks = data.list("chunk", "chunks");
        boolean hasCells = data.has("data") || data.child("data") != null || data.hasContents();
        // XML may leave out the data of an empty layer.
        boolean mayBeEmpty = grid.isInfinite() || (layer.name.equals("layer") && layer.child("data") == null);
        if (chunks.isEmpty() && (hasCells || !mayBeEmpty)) {
            int columns = layer.integer("width", 0, REACH, grid.columns());
            return List.of(new Chunk(data, 0, 0, columns, layer.integer("height", 0, REACH, grid.rows())));
        }
        return chunks.stream()
                .map(chunk -> {
                    int column = chunk.integer("x", -REACH, REACH - 1);
                    int row = chunk.integer("y", -REACH, REACH - 1);
                    int columns = chunk.integer("width", 1, REACH - column);
                    return new Chunk(chunk, column, row, columns, chunk.integer("height", 1, REACH - row));
                })
                .toList();
    }

    private void readLayers(MapNode parent, @Nullable LayerModel group) {
        for (MapNode node : layersIn(parent)) {
            MapLayer.Kind kind = kindOf(node);
            String name = node.string("name", "");
            LayerLook look = lookOf(node, kind, group == null ? LayerLook.PLAIN : group.look());
            List<ObjectModel> held = kind == MapLayer.Kind.OBJECTS ? objectsOf(node, name, look) : List.of();
            Stream<ObjectModel> pictures = held.stream().filter(object -> object.visible() && object.tile() != 0);
            boolean byY = node.word("draworder", "topdown", "index").equals("topdown");
            LayerModel layer = new LayerModel(
                    layers.size(),
                    LayerModel.idFor(node.integer("id", 0, Integer.MAX_VALUE, 0), name, layerIds),
                    name,
                    node.string("class", ""),
                    kind,
                    group,
                    node.flag("visible", true),
                    look,
                    sources.properties.read(node).checked(),
                    kind == MapLayer.Kind.TILES ? cellsOf(node) : LayerModel.NO_TILES,
                    List.copyOf(held),
                    (byY ? pictures.sorted(Comparator.comparingDouble(ObjectModel::sortY)) : pictures).toList(),
                    kind == MapLayer.Kind.IMAGE ? backdropOf(node) : null);
            layers.add(layer);
            if (kind == MapLayer.Kind.GROUP) {
                readLayers(node, layer);
            }
        }
    }

    private static LayerLook lookOf(MapNode node, MapLayer.Kind kind, LayerLook group) {
        // Before version 0.15 an image layer had its offset as x and y.
        boolean old = kind == MapLayer.Kind.IMAGE && !node.has("offsetx") && !node.has("offsety");
        return group.then(
                node.real(old ? "x" : "offsetx", 0),
                node.real(old ? "y" : "offsety", 0),
                node.color("tintcolor", 0xFFFFFFFF),
                Math.max(0, Math.min(1, node.real("opacity", 1))),
                node.real("parallaxx", 1),
                node.real("parallaxy", 1),
                Blend.valueOf(node.word("mode", "normal", "add", "multiply").toUpperCase(Locale.ROOT)));
    }

    private List<ObjectModel> objectsOf(MapNode layer, String name, LayerLook look) {
        List<ObjectModel> all = new ArrayList<>();
        for (MapNode object : layer.list("object", "objects")) {
            // Old maps have no ids. A merge in version control can leave the same one twice, and the second must then
            // not take the id that Tiled gives to the next new object, since saves know spawned objects by it.
            int id = idOf(object) == 0 ? ++lastObjectId : idOf(object);
            while (!objectIds.add(id)) {
                id = ++lastSpareId;
            }
            all.add(objects.read(object, id, name, look.offsetX(), look.offsetY()));
        }
        return all;
    }

    private LayerModel.@Nullable Backdrop backdropOf(MapNode layer) {
        MapSources.ImageSource source = sources.imageOf(layer, false);
        return source == null
                ? null
                : new LayerModel.Backdrop(source.image(), layer.flag("repeatx", false), layer.flag("repeaty", false));
    }

    private CellTree cellsOf(MapNode layer) {
        CellTree.Editor cells = LayerModel.NO_TILES.edit();
        forEachCell(layer, cells::set);
        return cells.build();
    }

    /** Leaves out the empty ones. */
    private void forEachCell(MapNode layer, CellTree.Visitor visitor) {
        String name = layer.string("name", "");
        CellDecoder decoder = new CellDecoder(dataOf(layer), name);
        for (Chunk chunk : chunksOf(layer)) {
            int[] done = {0};
            decoder.decode(chunk.node, chunk.columns * chunk.rows, cell -> {
                int index = done[0]++;
                if (CellBits.normal(cell) != 0) {
                    int column = chunk.column + index % chunk.columns;
                    int row = chunk.row + index / chunk.columns;
                    int value = tiles.fromFile(cell);
                    if (value == 0) {
                        throw chunk.node.error(
                                "the cell (" + column + ", " + row + ") of the layer " + MapNode.quoted(name)
                                        + " shows the tile " + (cell & CellBits.NUMBER) + ", which no tileset has");
                    }
                    visitor.visit(column, row, value);
                }
            });
        }
    }
}
