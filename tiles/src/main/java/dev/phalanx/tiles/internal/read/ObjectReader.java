package dev.phalanx.tiles.internal.read;

import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.model.ObjectModel;
import dev.phalanx.tiles.internal.model.PropertyTable;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TileTable;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Reads objects, fills in what their templates and tiles say, and moves them into the map's space. */
final class ObjectReader {
    private static final Map<String, MapObject.Kind> FORMS = Map.of(
            "ellipse", MapObject.Kind.ELLIPSE,
            "capsule", MapObject.Kind.CAPSULE,
            "point", MapObject.Kind.POINT,
            "polygon", MapObject.Kind.POLYGON,
            "polyline", MapObject.Kind.POLYLINE,
            "text", MapObject.Kind.TEXT);

    private final MapSources sources;
    private final MapGrid grid;
    private final boolean isometric;

    /** Null for the shapes of a tile, which show no tiles. */
    private final @Nullable TileTable tiles;

    /** By the names that the file gives them. */
    private final Map<String, Parts> templates = new HashMap<>();

    /** What a node and its template say of an object. */
    private record Parts(
            String name,
            String type,
            float width,
            float height,
            float degrees,
            boolean visible,
            float opacity,
            Form form,
            PropertyTable properties) {}

    /** Its points are along the grid already, and its tile is numbered as the map's. */
    private record Form(MapObject.Kind kind, List<Vector2fc> points, String text, int tile) {}

    ObjectReader(MapSources sources, MapGrid grid, @Nullable TileTable tiles) {
        this.sources = sources;
        this.grid = grid;
        this.tiles = tiles;
        isometric = grid.orientation() == MapGrid.Orientation.ISOMETRIC;
    }

    ObjectModel read(MapNode node, int id, String layer, float offsetX, float offsetY) {
        Parts parts = partsOf(node, tileOf(node), node.has("template") ? templateOf(node) : null);
        Form form = parts.form;
        TileModel tile = tiles == null ? null : tiles.find(form.tile);
        PropertyTable properties = tile == null
                ? parts.properties
                : parts.properties.over(tile.properties()).checked();
        float width = parts.width;
        float height = parts.height;
        List<Vector2fc> points = form.points;
        Vector2f center = new Vector2f();
        if (tile != null) {
            width = width == 0 ? tile.width() : width;
            height = height == 0 ? tile.height() : height;
            Anchor anchor = Objects.requireNonNullElse(tile.style().anchor(), new Anchor(isometric ? 0.5f : 0, 1));
            Matrix3x2f fitted = tile.fit(form.tile, grid, width, height, new Matrix3x2f());
            center.set(fitted.m20 - anchor.x() * width, fitted.m21 + (1 - anchor.y()) * height);
            points = ObjectModel.cornersOf(width, height);
        } else if (form.kind == MapObject.Kind.TEXT) {
            center.set(width / 2, height / 2);
            points = ObjectModel.cornersOf(width, height);
        } else if (List.of(MapObject.Kind.RECTANGLE, MapObject.Kind.ELLIPSE, MapObject.Kind.CAPSULE)
                .contains(form.kind)) {
            center.set(alongGrid(width / 2, height / 2));
            points = ObjectModel.cornersOf(width, height).stream()
                    .map(corner -> alongGrid(corner.x(), corner.y()))
                    .toList();
        }
        Vector2fc position = alongGrid(node.real("x", 0), node.real("y", 0));
        float x = position.x() + offsetX + (isometric ? grid.centerX(0, 0) : 0);
        float y = position.y() + offsetY;
        float turn = (float) Math.toRadians(parts.degrees);
        return new ObjectModel(
                id,
                parts.name,
                parts.type.isEmpty() && tile != null ? tile.type() : parts.type,
                layer,
                form.kind,
                Transform.at(
                                x + (Trig.cos(turn) * center.x - Trig.sin(turn) * center.y),
                                y + (Trig.sin(turn) * center.x + Trig.cos(turn) * center.y))
                        .withRotation(turn),
                width,
                height,
                points,
                form.tile,
                form.text,
                parts.visible,
                Math.max(0, Math.min(1, parts.opacity)),
                y,
                tile == null ? 0 : properties.sortOffset(),
                properties);
    }

    /** On an isometric map, Tiled measures along the two sides of the cells, which are each a cell's height long. */
    private Vector2fc alongGrid(float x, float y) {
        return isometric
                ? new Vector2f((x - y) * grid.cellWidth() / (2 * grid.cellHeight()), (x + y) / 2)
                : new Vector2f(x, y);
    }

    private int tileOf(MapNode node) {
        int cell = CellBits.normal(node.cell("gid"));
        if (tiles == null || cell == 0) {
            return 0;
        }
        int value = tiles.fromFile(cell);
        if (value == 0) {
            throw node.error("the object shows the tile " + (cell & CellBits.NUMBER) + ", which no tileset has");
        }
        return value;
    }

    private Parts partsOf(MapNode node, int cell, @Nullable Parts template) {
        PropertyTable properties = sources.properties.read(node);
        Form form = formOf(node, cell);
        Parts base = template == null ? new Parts("", "", 0, 0, 0, true, 1, form, properties) : template;
        String type = PropertyReader.classOf(node);
        return new Parts(
                node.string("name", base.name),
                type.isEmpty() ? base.type : type,
                node.real("width", base.width),
                node.real("height", base.height),
                node.real("rotation", base.degrees),
                node.flag("visible", base.visible),
                node.real("opacity", base.opacity),
                form.kind == MapObject.Kind.RECTANGLE ? base.form : form,
                template == null ? properties : properties.over(template.properties));
    }

    private Form formOf(MapNode node, int cell) {
        if (cell != 0) {
            return new Form(MapObject.Kind.TILE, List.of(), "", cell);
        }
        for (MapNode child : node.children()) {
            MapObject.Kind kind = FORMS.get(child.name);
            if (kind != null) {
                String text = kind == MapObject.Kind.TEXT ? child.string("text", child.text()) : "";
                return new Form(kind, pointsOf(child), text, 0);
            }
        }
        // JSON has a bool for the forms that need nothing more.
        String form = Stream.of("ellipse", "capsule", "point")
                .filter(key -> node.flag(key, false))
                .findFirst()
                .orElse("");
        return new Form(FORMS.getOrDefault(form, MapObject.Kind.RECTANGLE), List.of(), "", 0);
    }

    private List<Vector2fc> pointsOf(MapNode line) {
        List<Vector2fc> points = new ArrayList<>();
        line.children().forEach(point -> points.add(alongGrid(point.real("x", 0), point.real("y", 0))));
        for (Matcher pair = Pattern.compile("\\S++").matcher(line.string("points", "")); pair.find(); ) {
            sources.parser.charge(line, 1);
            String[] numbers = pair.group().split(",", 3);
            double x = MapNode.numberOf(numbers[0]);
            double y = numbers.length == 2 ? MapNode.numberOf(numbers[1]) : Double.NaN;
            if (!(Math.abs(x) + Math.abs(y) <= 1e9)) {
                throw line.error(MapNode.quoted(pair.group()) + " is no point such as 1.5,-2");
            }
            points.add(alongGrid((float) x, (float) y));
        }
        return List.copyOf(points);
    }

    private Parts templateOf(MapNode instance) {
        return templates.computeIfAbsent(instance.string("template", ""), unused -> {
            MapNode root = sources.parse(instance, "template", "template");
            MapNode object = root.child("object");
            if (object == null) {
                throw root.error("the template has no object");
            }
            int cell = CellBits.normal(object.cell("gid"));
            return partsOf(object, cell == 0 || tiles == null ? 0 : numberedAsMap(root, object, cell, tiles), null);
        });
    }

    /** A template counts tiles for itself. Its tileset is added to the map if the map does not name it. */
    private int numberedAsMap(MapNode template, MapNode object, int cell, TileTable table) {
        MapNode entry = template.child("tileset");
        if (entry == null) {
            throw object.error("the template shows a tile, but names no tileset");
        }
        TilesetModel tileset = sources.tileset(entry);
        int id = (cell & CellBits.NUMBER) - entry.integer("firstgid", 1, TileTable.MAX_NUMBER, 1);
        if (tileset.findTile(id) == null) {
            throw object.error("the template shows the tile " + id + ", which " + tileset + " does not have");
        }
        if (table.numberOf(tileset, id) == 0) {
            MapReader.add(table, entry, () -> table.add(tileset));
        }
        return (cell & ~CellBits.NUMBER) | table.numberOf(tileset, id);
    }
}
