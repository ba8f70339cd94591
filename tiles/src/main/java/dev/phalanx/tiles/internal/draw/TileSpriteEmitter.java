package dev.phalanx.tiles.internal.draw;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.PickableEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.ViewBox;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.TileSprite;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.read.LoadedMaps;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/** Draws and measures each {@link TileSprite}. */
public final class TileSpriteEmitter implements PickableEmitter {
    private final LoadedMaps loaded;
    private final TilePainter painter;
    private final RefField<String> maps;
    private final RefField<String> tilesets;
    private final IntField columns;
    private final IntField rows;
    private final IntField flips;
    private final FloatField widths;
    private final FloatField heights;
    private final IntField tints;
    private final RefField<LayerName> layers;
    private final RefField<Blend> blends;
    private final FloatField sortOffsets;
    private final Matrix3x2f axes = new Matrix3x2f();

    // Of the sprite in hand, in its own space.
    private final Vector2f sortPoint = new Vector2f();
    private float width;
    private float height;

    public TileSpriteEmitter(World world, LoadedMaps loaded, TilePainter painter) {
        this.loaded = loaded;
        this.painter = painter;
        Mapper<TileSprite> sprites = world.mapper(TileSprite.class);
        maps = sprites.refField("map", String.class);
        tilesets = sprites.refField("tileset", String.class);
        columns = sprites.intField("column");
        rows = sprites.intField("row");
        flips = sprites.intField("flips");
        widths = sprites.floatField("width");
        heights = sprites.floatField("height");
        tints = sprites.intField("tint");
        layers = sprites.refField("layer", LayerName.class);
        blends = sprites.refField("blend", Blend.class);
        sortOffsets = sprites.floatField("sortOffset");
    }

    @Override
    public void emit(long entity, QuadSink sink) {
        MapModel map = loaded.find(maps.get(entity));
        int number = map == null ? 0 : takeInHand(entity, map, sink.space());
        if (map != null && number != 0) {
            sink.setLayer(layers.get(entity));
            sink.setColor(tints.get(entity));
            sink.setSortPoint(sortPoint.x, sortPoint.y);
            sink.setBlend(blends.get(entity));
            TileModel frame = painter.looksOf(map).frameOf(number);
            painter.paintAround(frame, flips.get(entity), map.grid(), Transform.IDENTITY, width, height, sink);
        }
    }

    @Override
    public void measure(long entity, ViewBox box) {
        MapModel map = loaded.find(maps.get(entity));
        int number = map == null ? 0 : takeInHand(entity, map, box.space());
        if (map != null && number != 0) {
            map.tile(number).fit(flips.get(entity), map.grid(), width, height, axes);
            box.set(0, 0, 2 * (Math.abs(axes.m00) + Math.abs(axes.m10)), 2 * (Math.abs(axes.m01) + Math.abs(axes.m11)));
            box.setLayer(layers.get(entity));
            box.setSortPoint(sortPoint.x, sortPoint.y);
        }
    }

    /** Works out a sprite's size and sort point. Returns the number of its tile, or 0 if the map has no such tile. */
    private int takeInHand(long entity, MapModel map, Matrix3x2fc space) {
        int number = map.tiles.numberOf(tilesets.get(entity), columns.get(entity), rows.get(entity));
        TileModel tile = map.findTile(number);
        if (tile == null) {
            reportLacking(entity, map);
            return 0;
        }
        width = widths.get(entity) == 0 ? tile.width() : widths.get(entity);
        height = heights.get(entity) == 0 ? tile.height() : heights.get(entity);

        // However it is turned or mirrored, it is sorted by its lowest point in the world.
        float offset = tile.properties().sortOffset() + sortOffsets.get(entity);
        float below = (Math.abs(space.m01() * width) + Math.abs(space.m11() * height)) / 2
                + offset * (float) Math.sqrt(space.m10() * space.m10() + space.m11() * space.m11());
        float area = space.determinant();
        sortPoint.set(-space.m10(), space.m00()).mul(area == 0 ? 0 : below / area);
        return number;
    }

    private void reportLacking(long entity, MapModel map) {
        String what = "tile (" + columns.get(entity) + ", " + rows.get(entity) + ") of a tileset";
        if (loaded.isFirstReport(maps.get(entity), what + tilesets.get(entity))) {
            loaded.report(AssetException.lacking(maps.get(entity), what, tilesets.get(entity), map.tiles.names()));
        }
    }
}
