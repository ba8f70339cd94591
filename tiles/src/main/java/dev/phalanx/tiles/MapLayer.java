package dev.phalanx.tiles;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a map. Its offset, tint, opacity and parallax include those of the groups that it is in. It never
 * changes, and only Phalanx implements this.
 */
public interface MapLayer {
    /** What a layer holds. */
    enum Kind {
        /** A tile for each cell. */
        TILES,
        /** Objects at any position. */
        OBJECTS,
        /** One image, which may repeat. */
        IMAGE,
        /** Other layers. */
        GROUP
    }

    /** Its id in Tiled. Wherever a layer is named, {@code "#7"} means the one with the id 7. */
    int id();

    /** Its name, which other layers may have too. */
    String name();

    /** Its class in Tiled, or an empty string. */
    String type();

    /** What it holds. */
    Kind kind();

    /** The group that it is directly in, or null. */
    @Nullable
    MapLayer group();

    /** Whether it has been left visible in Tiled. A hidden group hides it all the same. */
    boolean visible();

    /** How far it is moved to the right. */
    float offsetX();

    /** How far it is moved down. */
    float offsetY();

    /** The colour that it is multiplied by, as {@code 0xRRGGBBAA}. */
    int tint();

    /** From 0 to 1. */
    float opacity();

    /** How fast it follows the camera sideways: below 1, it seems far away. */
    float parallaxX();

    /** How fast it follows the camera up and down. */
    float parallaxY();

    /** Its objects, in the order of the file. */
    List<MapObject> objects();

    /** Its custom properties. */
    MapProperties properties();
}
