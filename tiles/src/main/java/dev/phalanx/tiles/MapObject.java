package dev.phalanx.tiles;

import dev.phalanx.spatial.Transform;
import java.util.List;
import org.joml.Vector2fc;

/**
 * An object of a map, or a collision shape of a tile. What it takes from its template and its tile has been filled in.
 * Positions are in the map's own space and include the layer's offset. It never changes, and only Phalanx implements
 * this.
 */
public interface MapObject {
    /** The form of an object. */
    enum Kind {
        /** A rectangle, which on an isometric map is drawn along the grid. */
        RECTANGLE,
        /** The ellipse in its box. */
        ELLIPSE,
        /** Its box, with the shorter sides made round. */
        CAPSULE,
        /** A position. */
        POINT,
        /** A closed line through its points. */
        POLYGON,
        /** An open line through its points. */
        POLYLINE,
        /** A text in a box. */
        TEXT,
        /** The picture of a tile. */
        TILE
    }

    /** Its id, which no other object of the map has. Properties refer to it by that. */
    int id();

    /** Its name, or an empty string. */
    String name();

    /** Its class in Tiled, or an empty string. */
    String type();

    /** The name of its layer, which is empty for the shape of a tile. */
    String layerName();

    /** Its form. */
    Kind kind();

    /**
     * Its centre and rotation, which is where a view of its size must stand to cover it. For a point, a polygon or a
     * polyline the position is the one that Tiled shows.
     */
    Transform transform();

    /** Its width, as Tiled shows it. */
    float width();

    /** Its height, as Tiled shows it. */
    float height();

    /** The points of a line, or the corners of any other object's box, in the space of its {@link #transform()}. */
    List<Vector2fc> points();

    /** The tile that it shows, as a cell holds one, or 0. */
    int tile();

    /** What a text says. It is empty for any other kind. */
    String text();

    /** Whether it is shown, apart from its layer. */
    boolean visible();

    /** From 0 to 1, apart from its layer's. */
    float opacity();

    /** Its custom properties, with those of its template and its tile that it has not replaced. */
    MapProperties properties();
}
