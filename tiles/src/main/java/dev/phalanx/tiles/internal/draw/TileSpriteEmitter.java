package dev.phalanx.tiles.internal.draw;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.TileSprite;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.read.LoadedMaps;

/** Draws each {@link TileSprite}. */
public final class TileSpriteEmitter implements QuadEmitter {
    private final LoadedMaps loaded;
    private final TilePainter painter;
    private final RefField<String> maps;
    private final RefField<String> tilesets;
    private final IntField ids;
    private final IntField flips;
    private final FloatField widths;
    private final FloatField heights;
    private final IntField tints;
    private final RefField<LayerName> layers;
    private final RefField<Blend> blends;
    private final FloatField sortOffsets;

    public TileSpriteEmitter(World world, LoadedMaps loaded, TilePainter painter) {
        this.loaded = loaded;
        this.painter = painter;
        Mapper<TileSprite> sprites = world.mapper(TileSprite.class);
        maps = sprites.refField("map", String.class);
        tilesets = sprites.refField("tileset", String.class);
        ids = sprites.intField("id");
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
        String path = maps.get(entity);
        MapModel map = loaded.find(path);
        if (map == null) {
            return;
        }
        int number = map.tiles.numberOf(tilesets.get(entity), ids.get(entity));
        TileLooks looks = painter.looksOf(map);
        TileModel tile = map.findTile(number);
        TileModel frame = looks.shown[number];
        if (tile == null || frame == null) {
            String name = tilesets.get(entity) + " " + ids.get(entity);
            if (loaded.isFirstReport(path, name)) {
                String what = "tile " + ids.get(entity) + " of a tileset";
                loaded.report(AssetException.lacking(path, what, tilesets.get(entity), map.numbering.tilesets()));
            }
            return;
        }
        float width = widths.get(entity) == 0 ? tile.width() : widths.get(entity);
        float height = heights.get(entity) == 0 ? tile.height() : heights.get(entity);
        sink.setLayer(layers.get(entity));
        sink.setColor(tints.get(entity));
        sink.setSortPoint(0, height / 2 + looks.sortOffsets[number] + sortOffsets.get(entity));
        sink.setBlend(blends.get(entity));
        painter.paintAround(frame, flips.get(entity), map.grid(), Transform.IDENTITY, width, height, sink);
    }
}
