package dev.phalanx.tiles.internal.draw;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapLayer;
import dev.phalanx.tiles.TileMap;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.CellTree;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import dev.phalanx.tiles.internal.model.LayerModel;
import dev.phalanx.tiles.internal.model.LayerPlan;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.ObjectModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.read.LoadedMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** Draws each {@link TileMap}, layer by layer. */
public final class MapEmitter implements QuadEmitter {
    /** An image that would repeat more often is stretched, by which time each copy is about a pixel wide. */
    private static final int MOST_REPEATS = 1 << 20;

    private static final int STRETCHED = 1024;

    private final LoadedMaps loaded;
    private final TilePainter painter;
    private final LongFunction<ChangeSet> changes;

    private final RefField<String> paths;
    private final RefField<LayerName> firstLayers;
    private final IntField tints;
    private final BooleanField parallaxes;
    private final RefField<List<TileMap.LayerSetting>> settings;
    private final LayerPlan plan = new LayerPlan();
    private final Matrix3x2f mapSpace = new Matrix3x2f();
    private final Matrix3x2f layerSpace = new Matrix3x2f();

    // What is shown, in the present space.
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    /** One for each tile layer, in the order in which they are drawn. That is mostly the same in the next frame. */
    private final List<NearbyTiles> lists = new ArrayList<>();

    private int listsUsed;

    // A row of copies of an image. Only the first array holds anything but zeros.
    private float[] copyXs = new float[0];
    private float[] copyYs = new float[0];
    private int[] copyTiles = new int[0];

    public MapEmitter(World world, LoadedMaps loaded, TilePainter painter, LongFunction<ChangeSet> changes) {
        this.loaded = loaded;
        this.painter = painter;
        this.changes = changes;

        Mapper<TileMap> maps = world.mapper(TileMap.class);
        paths = maps.refField("path", String.class);
        firstLayers = maps.refField("layer", LayerName.class);
        tints = maps.intField("tint");
        parallaxes = maps.booleanField("parallax");
        settings = maps.refField(TileMap::settings);
    }

    @Override
    public void beginFrame() {
        listsUsed = 0;
    }

    @Override
    public void endFrame(QuadSink sink) {
        for (int i = listsUsed; i < lists.size(); i++) {
            lists.get(i).forget();
        }
    }

    @Override
    public void emit(long entity, QuadSink sink) {
        MapModel map = loaded.find(paths.get(entity));
        if (map == null) {
            return;
        }
        checkNames(paths.get(entity), map, settings.get(entity));
        plan.make(map, firstLayers.get(entity), settings.get(entity));
        ChangeSet changed = map.renumbered(changes.apply(entity));
        TileLooks looks = painter.looksOf(map);
        mapSpace.set(sink.space());
        for (int i = 0; i < map.all.size(); i++) {
            LayerModel layer = map.all.get(i);
            if (layer.kind() == MapLayer.Kind.GROUP || !plan.isVisible(layer) || plan.opacity(layer) == 0) {
                continue;
            }
            begin(map, layer, parallaxes.get(entity), sink);
            sink.setColor(layer.look().color(tints.get(entity), plan.opacity(layer)));
            LayerModel.Backdrop backdrop = layer.backdrop();
            if (layer.kind() == MapLayer.Kind.TILES) {
                drawCells(map, looks, layer, changed.of(layer.id()), sink);
            } else if (backdrop != null) {
                drawBackdrop(layer, backdrop, sink);
            } else {
                drawObjects(map, looks, layer, changed, tints.get(entity), sink);
            }
        }
    }

    private void checkNames(String path, MapModel map, List<TileMap.LayerSetting> given) {
        for (int i = 0; i < given.size(); i++) {
            String name = given.get(i).name();
            if (map.layersNamed(name).isEmpty() && loaded.isFirstReport(path, name)) {
                loaded.report(AssetException.lacking(
                        path,
                        "layer",
                        name,
                        map.all.stream().map(LayerModel::name).toList()));
            }
        }
    }

    private void begin(MapModel map, LayerModel layer, boolean parallax, QuadSink sink) {
        sink.setLayer(plan.sortingLayer(layer));
        sink.setBlend(layer.look().blend());
        if (plan.isInFront(layer)) {
            sink.sortInFront();
        } else {
            sink.sortBehind();
        }
        // The positions of objects include the offset.
        float x = layer.kind() == MapLayer.Kind.OBJECTS ? 0 : layer.offsetX() + TilePainter.tieBreak(layer.offsetX());
        float y = layer.kind() == MapLayer.Kind.OBJECTS ? 0 : layer.offsetY();
        if (parallax && (layer.parallaxX() != 1 || layer.parallaxY() != 1)) {
            sink.setSpace(mapSpace);
            sink.shownArea(min, max);
            x += (1 - layer.parallaxX()) * ((min.x + max.x) / 2 - map.header.parallaxOriginX());
            y += (1 - layer.parallaxY()) * ((min.y + max.y) / 2 - map.header.parallaxOriginY());
        }
        sink.setSpace(mapSpace.translate(x, y, layerSpace));
        sink.shownArea(min, max);
    }

    private void drawCells(MapModel map, TileLooks looks, LayerModel layer, CellTree changed, QuadSink sink) {
        if (listsUsed == lists.size()) {
            lists.add(new NearbyTiles());
        }
        NearbyTiles list = lists.get(listsUsed++);
        list.update(map, looks, layer, changed, min, max);
        if (plan.isSorted(layer)) {
            drawSorted(map, looks, layer, list, sink);
            return;
        }
        for (int run = 0, from = 0; run < list.runCount; from = list.runs[2 * run++]) {
            int to = list.runs[2 * run];
            int sheet = list.runs[2 * run + 1];
            if (sheet == 0) {
                drawAlone(map, looks, list, from, sink);
            } else {
                painter.paintRun(looks.sheets.get(sheet), list, from, to, sink);
            }
        }
    }

    /** A tile stands on the lower edge of a rectangle, and in the middle of a diamond or a hexagon. */
    private void drawSorted(MapModel map, TileLooks looks, LayerModel layer, NearbyTiles list, QuadSink sink) {
        MapGrid grid = map.grid();
        float offset = layer.properties().sortOffset()
                - (grid.orientation() == MapGrid.Orientation.ORTHOGONAL ? 0 : grid.cellHeight() / 2f);
        for (int run = 0, i = 0; run < list.runCount; run++) {
            int sheet = list.runs[2 * run + 1];
            for (; i < list.runs[2 * run]; i++) {
                float y = list.ys[i] + offset + looks.sortOffsets[list.cells[i] & CellBits.NUMBER];
                sink.setSortPoint(list.xs[i] + grid.cellWidth() / 2f, y);
                if (sheet == 0) {
                    drawAlone(map, looks, list, i, sink);
                } else {
                    painter.paintRun(looks.sheets.get(sheet), list, i, i + 1, sink);
                }
            }
        }
    }

    private void drawAlone(MapModel map, TileLooks looks, NearbyTiles list, int at, QuadSink sink) {
        int cell = list.cells[at];
        painter.paintOnCell(map.tile(cell), looks.frameOf(cell), cell, map.grid(), list.xs[at], list.ys[at], sink);
    }

    private void drawObjects(
            MapModel map, TileLooks looks, LayerModel layer, ChangeSet changed, int tint, QuadSink sink) {
        for (int i = 0; i < layer.pictures().size(); i++) {
            ObjectModel object = layer.pictures().get(i);
            Transform at = object.transform();
            float reach = (Math.abs(object.width()) + Math.abs(object.height())) / 2;
            if (at.x() + reach < min.x || at.x() - reach > max.x || at.y() + reach < min.y || at.y() - reach > max.y) {
                continue;
            }
            if (!changed.isSpawned(object.id())) {
                if (plan.isSorted(layer)) {
                    float below = Math.abs(Trig.sin(at.rotation()) * object.width())
                            + Math.abs(Trig.cos(at.rotation()) * object.height());
                    sink.setSortPoint(
                            at.x(),
                            at.y()
                                    + below / 2
                                    + object.sortOffset()
                                    + layer.properties().sortOffset());
                }
                TileModel frame = looks.frameOf(object.tile());
                sink.setColor(layer.look().color(tint, plan.opacity(layer) * object.opacity()));
                painter.paintAround(frame, object.tile(), map.grid(), at, object.width(), object.height(), sink);
            }
        }
    }

    private void drawBackdrop(LayerModel layer, LayerModel.Backdrop backdrop, QuadSink sink) {
        if (!painter.use(backdrop.image(), sink)) {
            return;
        }
        float width = Math.max(1, sink.pictureWidth());
        float height = Math.max(1, sink.pictureHeight());
        sink.usePart(0, 0, (int) width, (int) height);
        if (plan.isSorted(layer)) {
            sink.setSortPoint(width / 2, height + layer.properties().sortOffset());
        }
        double across = backdrop.repeatsX() ? max.x - (double) min.x : 0;
        double down = backdrop.repeatsY() ? max.y - (double) min.y : 0;
        // Copies of a single column or row of pixels look like one wide copy.
        width = width == 1 && across > 0 ? STRETCHED : width;
        height = height == 1 && down > 0 ? STRETCHED : height;
        while ((across / width + 2) * (down / height + 2) > MOST_REPEATS) {
            boolean wider = across / width > down / height;
            width *= wider ? 2 : 1;
            height *= wider ? 1 : 2;
        }
        int columns = backdrop.repeatsX() ? (int) (across / width) + 2 : 1;
        int rows = backdrop.repeatsY() ? (int) (down / height) + 2 : 1;
        float left = backdrop.repeatsX() ? (float) Math.floor(min.x / width) * width : 0;
        float top = backdrop.repeatsY() ? (float) Math.floor(min.y / height) * height : 0;
        if (columns > copyXs.length) {
            copyXs = new float[2 * columns];
            copyYs = new float[2 * columns];
            copyTiles = new int[2 * columns];
        }
        for (int column = 0; column < columns; column++) {
            copyXs[column] = left + column * width;
        }
        for (int row = 0; row < rows; row++) {
            sink.addTiles(0, top + row * height, width, height, copyXs, copyYs, copyTiles, 0, columns);
        }
    }
}
