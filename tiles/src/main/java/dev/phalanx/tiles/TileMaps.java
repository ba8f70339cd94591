package dev.phalanx.tiles;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.RowBody;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.View;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.CellTree;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import dev.phalanx.tiles.internal.draw.MapEmitter;
import dev.phalanx.tiles.internal.draw.TilePainter;
import dev.phalanx.tiles.internal.draw.TileSpriteEmitter;
import dev.phalanx.tiles.internal.model.LayerModel;
import dev.phalanx.tiles.internal.model.LayerPlan;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.read.LoadedMaps;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Loads and draws the maps of one world, and reads and changes their cells. It is a resource of that world.
 *
 * <p>Each method takes an entity that has a {@link TileMap}. A cell holds the number of a tile, or 0 for none, and
 * {@linkplain TileFlips its flips}. A system that declares its access must read or write {@code TileMap} to call these.
 * The world waits for a map's file when an entity gets it, so no result depends on the speed of the disk. If that file
 * is bad, the methods throw its {@link AssetException}.
 */
@Transient
public final class TileMaps {
    private final World world;
    private final LoadedMaps loaded;
    private final RefField<String> paths;
    private final RefField<CellChanges> changes;

    private TileMaps(World world, Assets assets, boolean drawn) {
        if (world.findResource(TileMaps.class) != null) {
            throw new IllegalStateException(
                    "this world has tile maps already; get them with world.resource(TileMaps.class)");
        }
        this.world = world;
        loaded = LoadedMaps.of(assets, drawn);
        paths = world.mapper(TileMap.class).refField("path", String.class);
        changes = world.mapper(TileMap.class).refField("changes", CellChanges.class);
    }

    /** Adds tile maps to an engine, once. */
    public static TileMaps install(Engine engine) {
        return install(engine.world(), engine.renderer());
    }

    /** The same for a renderer that has no engine. */
    public static TileMaps install(World world, Renderer renderer) {
        return connect(world, renderer.assets(), true).drawnBy(renderer::addViewType);
    }

    /** The same for a test or a measurement that builds frames without OpenGL. */
    public static TileMaps install(World world, Assets assets, FrameBuilder builder) {
        return connect(world, assets, true).drawnBy(builder::addViewType);
    }

    /** The same for a world that draws nothing, such as a server's. It needs no OpenGL. */
    public static TileMaps install(World world, Assets assets) {
        return connect(world, assets, false);
    }

    private static TileMaps connect(World world, Assets assets, boolean drawn) {
        TileMaps maps = new TileMaps(world, assets, drawn);
        world.setResource(maps);
        // Only the world's own thread may load. A system on another would have to read the file a second time.
        world.onAdd(TileMap.class, (entity, map) -> maps.loaded.findAnew(map.path()));
        Query all = world.query(Aspect.all(TileMap.class));
        RowBody await = row -> maps.loaded.find(maps.paths.get(row));
        for (Phase phase : Phase.values()) {
            world.extensions().onPhaseStart(phase, () -> all.forEach(await));
        }
        return maps;
    }

    /** What the map's file holds. After a reload it is another object. */
    public MapData data(long map) {
        return model(map);
    }

    /**
     * The value of a cell, which is 0 if it is empty or off the grid. It makes no garbage. To read many, use {@link
     * #cells}.
     *
     * @throws IllegalArgumentException if the map has no tile layer of this name, or more than one
     */
    public int get(long map, String layer, int column, int row) {
        MapModel model = model(map);
        LayerModel tiles = model.tileLayer(layer);
        return LayerCells.get(model.grid(), tiles.cells(), changesOf(map, model).of(tiles.id()), column, row);
    }

    /** The cells of a layer as they are now. Nothing is copied. */
    public LayerCells cells(long map, String layer) {
        MapModel model = model(map);
        LayerModel tiles = model.tileLayer(layer);
        return new LayerCells(model.grid(), tiles.cells(), changesOf(map, model).of(tiles.id()));
    }

    /**
     * Changes a cell of this entity's map, by giving the entity new {@link CellChanges}. To change many, use {@link
     * #fill}.
     *
     * @throws IndexOutOfBoundsException if the cell is off the grid
     * @throws IllegalArgumentException if the map has no such tile, or not just one tile layer of this name
     */
    public void set(long map, String layer, int column, int row, int cell) {
        fill(map, layer, column, row, 1, 1, (x, y) -> cell);
    }

    /**
     * Sets each cell of a rectangle to what a function gives for its column and row, row by row. The function sees the
     * map as it was before, and must not change it. If anything is thrown, no cell has changed.
     */
    @SuppressWarnings("ReferenceEquality") // any edit makes a new object
    public void fill(long map, String layer, int column, int row, int columns, int rows, IntBinaryOperator cells) {
        MapModel model = model(map);
        LayerModel tiles = model.tileLayer(layer);
        requireOnGrid(model.grid(), column, row, columns, rows);
        CellChanges before = changes.get(map);
        ChangeSet set = model.renumbered(before.set);
        CellTree.Editor editor = set.of(tiles.id()).edit();
        for (int y = row; y < row + rows; y++) {
            for (int x = column; x < column + columns; x++) {
                int cell = CellBits.normal(cells.applyAsInt(x, y));
                if (cell != 0) {
                    model.requireTile(cell);
                }
                editor.set(x, y, cell == tiles.cells().get(x, y) ? ChangeSet.UNCHANGED : cell);
            }
        }
        if (changes.get(map) != before) {
            throw new IllegalStateException(
                    "the function of fill has changed the map; it must only return each cell's value");
        }
        CellTree edited = editor.build();
        // Even a write that changes nothing is held to the system's access, but no watch sees it.
        changes.setIfChanged(
                map,
                edited == set.of(tiles.id()) ? before : new CellChanges(set.with(tiles.id(), edited, model.numbering)));
    }

    /**
     * A sprite that shows what a cell of this value does, flips included, such as a block that starts to fall.
     *
     * @throws IllegalArgumentException if the value shows no tile
     */
    public TileSprite spriteOf(long map, int cell) {
        MapModel model = model(map);
        TileModel tile = model.tile(cell);
        float width = tile.widthOn(model.grid());
        float height = tile.heightOn(model.grid());
        return spriteOf(paths.get(map), model, cell, Blend.NORMAL, 0).withSize(width, height);
    }

    /**
     * Spawns an entity for each object for which the function returns a template. The entity is a child of the map's,
     * and gets the object's {@linkplain MapObject#transform() transform}. The map stops drawing a tile object, whose
     * entity gets a {@link TileSprite} unless the template has a view of its own.
     *
     * <p>An object is spawned once: a later call, even after a load or a reload, is asked only about the others.
     *
     * @return the new entities by the ids of their objects, in the order of the file
     */
    public Map<Integer, Long> spawnObjects(long map, Function<? super MapObject, @Nullable Template> templates) {
        MapModel model = model(map);
        TileMap view = world.get(map, TileMap.class);
        LayerPlan plan = new LayerPlan();
        plan.make(model, view.layer(), view.settings());
        Map<Integer, Long> spawned = new LinkedHashMap<>();
        for (LayerModel layer : model.all) {
            for (MapObject object : layer.objects()) {
                Template template = changes.get(map).set.isSpawned(object.id()) ? null : templates.apply(object);
                if (template == null) {
                    continue;
                }
                template = template.with(object.transform());
                if (object.tile() != 0 && object.visible() && plan.isVisible(layer) && !hasView(template)) {
                    template = template.with(spriteOf(object, model, view, plan, layer));
                }
                long entity = Entity.isLocal(map) ? world.spawnLocal(template) : world.spawn(template);
                changes.set(map, new CellChanges(changesOf(map, model).withSpawned(object.id())));
                if (world.isAlive(entity)) {
                    world.setParent(entity, map);
                }
                spawned.put(object.id(), entity);
            }
        }
        return spawned;
    }

    private static boolean hasView(Template template) {
        return template.records().stream().anyMatch(part -> part instanceof View<?> || part instanceof TileSprite);
    }

    private static TileSprite spriteOf(
            MapObject object, MapModel model, TileMap view, LayerPlan plan, LayerModel layer) {
        // The sprite adds its tile's offset by itself, but an object may have replaced that.
        float own = object.properties().getFloat("sortOffset", 0)
                - model.tile(object.tile()).properties().sortOffset();
        return spriteOf(
                        view.path(),
                        model,
                        object.tile(),
                        layer.look().blend(),
                        layer.properties().sortOffset() + own)
                .withSize(object.width(), object.height())
                .withTint(layer.look().color(view.tint(), plan.opacity(layer) * object.opacity()))
                .withLayer(plan.sortingLayer(layer).name());
    }

    private static TileSprite spriteOf(String path, MapModel model, int cell, Blend blend, float sortOffset) {
        TilesetModel tileset = model.tiles.tilesetOf(cell);
        int id = model.tile(cell).id();
        return new TileSprite(
                path,
                model.tiles.tilesetNameOf(cell),
                tileset.columnOf(id),
                tileset.rowOf(id),
                cell & ~CellBits.NUMBER,
                0,
                0,
                0xFFFFFFFF,
                LayerName.DEFAULT,
                blend,
                sortOffset);
    }

    private static void requireOnGrid(MapGrid grid, int column, int row, int columns, int rows) {
        if (columns < 0 || rows < 0) {
            throw new IllegalArgumentException(
                    "a rectangle of " + columns + " x " + rows + " cells has a negative size");
        }
        boolean inside = grid.contains(column, row)
                && CellTree.reaches(column + (columns - 1L), row + (rows - 1L))
                && grid.contains(column + columns - 1, row + rows - 1);
        if (!inside && columns > 0 && rows > 0) {
            throw new IndexOutOfBoundsException(
                    (columns == 1 && rows == 1 ? "the cell" : "a part of the " + columns + " x " + rows + " cells at")
                            + " (" + column + ", " + row + ") is outside " + grid
                            + (grid.isInfinite() ? ", which ends " + CellTree.REACH + " cells from its origin" : ""));
        }
    }

    private TileMaps drawnBy(BiConsumer<Class<?>, QuadEmitter> viewTypes) {
        TilePainter painter = new TilePainter(loaded, world.time());
        viewTypes.accept(TileMap.class, new MapEmitter(world, loaded, painter, entity -> changes.get(entity).set));
        viewTypes.accept(TileSprite.class, new TileSpriteEmitter(world, loaded, painter));
        return this;
    }

    private MapModel model(long map) {
        String path = paths.get(map);
        MapModel known = loaded.findArrived(path);
        if (known != null) {
            return known;
        }
        return world.extensions().inParallelWork() ? loaded.read(path) : loaded.get(path);
    }

    private ChangeSet changesOf(long map, MapModel model) {
        return model.renumbered(changes.get(map).set);
    }
}
