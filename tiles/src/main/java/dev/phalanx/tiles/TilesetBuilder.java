package dev.phalanx.tiles;

import dev.phalanx.render.asset.Image;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.internal.model.ObjectModel;
import dev.phalanx.tiles.internal.model.PictureOwner;
import dev.phalanx.tiles.internal.model.PropertyTable;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.model.TilesetModel;
import dev.phalanx.tiles.internal.model.TilesetStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a tileset that is cut from one image. */
public final class TilesetBuilder {
    private final Image image;
    private final int columns;
    private final int count;
    private final int width;
    private final int height;
    private final Map<Integer, List<Tile.Frame>> animations = new HashMap<>();
    private final Map<Integer, Map<String, Object>> properties = new HashMap<>();
    private final Map<Integer, List<MapObject>> shapes = new HashMap<>();
    private int margin;
    private int spacing;

    TilesetBuilder(String image, int columns, int rows, int tileWidth, int tileHeight) {
        if (columns < 1
                || rows < 1
                || (long) columns * rows > TilesetModel.MAX_TILES
                || tileWidth < 1
                || tileHeight < 1) {
            throw new IllegalArgumentException(
                    "the tileset has " + columns + " x " + rows + " tiles of " + tileWidth + " x " + tileHeight
                            + ", but each must be at least 1, with at most " + TilesetModel.MAX_TILES + " tiles");
        }
        this.image = Image.of(image);
        this.columns = columns;
        count = columns * rows;
        width = tileWidth;
        height = tileHeight;
    }

    /** Gives the pixels before the first column and row, and those between two. */
    public TilesetBuilder spacing(int newMargin, int newSpacing) {
        if (newMargin < 0 || newSpacing < 0) {
            throw new IllegalArgumentException(
                    "the margin is " + newMargin + " and the spacing " + newSpacing + ", but neither can be negative");
        }
        margin = newMargin;
        spacing = newSpacing;
        return this;
    }

    /** Has a tile show these tiles in a loop, each for the same time. */
    public TilesetBuilder animation(int id, int[] frames, float seconds) {
        if (!(seconds >= 0.001f && seconds <= 1e6f)) {
            throw new IllegalArgumentException(
                    "a frame takes " + seconds + " seconds, but needs from 0.001 to a million");
        }
        animations.put(
                checked(id),
                Arrays.stream(frames)
                        .mapToObj(frame -> new Tile.Frame(checked(frame), seconds))
                        .toList());
        return this;
    }

    /** Gives a tile a property, which is a {@code Boolean}, {@code Integer}, {@code Float} or {@code String}. */
    public TilesetBuilder property(int id, String name, Object value) {
        if (!(value instanceof Boolean || value instanceof Number || value instanceof String)) {
            throw new IllegalArgumentException(
                    "the property \"" + name + "\" is " + value + ", and no bool, number or string");
        }
        properties.computeIfAbsent(checked(id), unused -> new LinkedHashMap<>()).put(name, value);
        return this;
    }

    /** Adds a rectangle to the collision shapes of a tile, in pixels from the tile's top left. */
    public TilesetBuilder box(int id, float left, float top, float boxWidth, float boxHeight) {
        List<MapObject> own = shapes.computeIfAbsent(checked(id), unused -> new ArrayList<>());
        own.add(new ObjectModel(
                own.size() + 1,
                "",
                "",
                "",
                MapObject.Kind.RECTANGLE,
                Transform.at(left + boxWidth / 2, top + boxHeight / 2),
                boxWidth,
                boxHeight,
                ObjectModel.cornersOf(boxWidth, boxHeight),
                0,
                "",
                true,
                1,
                top,
                0,
                PropertyTable.madeInCode(Map.of(), image.path(), "a shape of tile " + id)));
        return this;
    }

    /** Makes the tileset. */
    public Tileset build() {
        long right = margin + columns * ((long) width + spacing) - spacing;
        long bottom = margin + (count / columns) * ((long) height + spacing) - spacing;
        if (Math.max(right, bottom) > TileModel.LARGEST) {
            throw new IllegalArgumentException("the tiles take " + right + " x " + bottom
                    + " pixels, and the limit for a side of an image is " + TileModel.LARGEST);
        }
        TilesetStyle style = new TilesetStyle(image.path(), 0, 0, false, false, null);
        PropertyTable none = PropertyTable.madeInCode(Map.of(), image.path(), "its tileset");
        List<TileModel> tiles = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            Map<String, Object> own = properties.get(id);
            tiles.add(new TileModel(
                    id,
                    style,
                    "",
                    own == null ? none : PropertyTable.madeInCode(own, image.path(), "tile " + id),
                    image,
                    margin + id % columns * (width + spacing),
                    margin + id / columns * (height + spacing),
                    width,
                    height,
                    List.copyOf(shapes.getOrDefault(id, List.of())),
                    animations.getOrDefault(id, List.of())));
        }
        return new TilesetModel(image.path(), "", none, tiles, columns, PictureOwner.Held.NONE);
    }

    private int checked(int id) {
        if (id < 0 || id >= count) {
            throw new IllegalArgumentException(
                    "the tileset has no tile " + id + "; its ids go from 0 to " + (count - 1));
        }
        return id;
    }
}
