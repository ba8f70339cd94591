package dev.phalanx.tiles;

import dev.phalanx.render.asset.Image;
import java.util.List;

/** One tile of a {@link Tileset}. It never changes, and only Phalanx implements this. */
public interface Tile {
    /**
     * One step of an animation.
     *
     * @param id the tile of the same tileset that is shown
     * @param seconds for how long
     */
    record Frame(int id, float seconds) {}

    /** Its number within its tileset, from 0. */
    int id();

    /** The name of its tileset. */
    String tilesetName();

    /** Its class in Tiled, or an empty string. */
    String type();

    /** Its custom properties. */
    MapProperties properties();

    /** The picture that it is a part of. */
    Image image();

    /** Where it begins in that picture. */
    int left();

    /** Where it begins in that picture. */
    int top();

    /** Its width in pixels. */
    int width();

    /** Its height in pixels. */
    int height();

    /** Its collision shapes, in pixels from its top left. {@link MapData#placeTile} puts them on a cell. */
    List<MapObject> shapes();

    /** What is drawn in its place, in a loop. It is empty for a still tile. */
    List<Frame> animation();
}
