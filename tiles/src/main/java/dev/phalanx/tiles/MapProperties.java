package dev.phalanx.tiles;

import dev.phalanx.render.asset.AssetException;
import java.util.List;
import java.util.Set;

/**
 * The custom properties of a map, a layer, a tileset, a tile or an object. They never change, and only Phalanx
 * implements this.
 *
 * <p>A getter throws an {@link AssetException} with the file and the line if the property is of another type, or if it
 * is missing and no fallback is given. Tiled leaves out the members of a class that have their default values, so read
 * those with a fallback.
 */
public interface MapProperties {
    /** The names of all properties, in the order of the file. */
    Set<String> names();

    /** Whether there is a property of this name. */
    boolean has(String name);

    /** A bool. */
    boolean getBoolean(String name);

    /** A bool, or the fallback if it is missing. */
    boolean getBoolean(String name, boolean fallback);

    /** An int, an enum that is stored as a number, or a reference to an object, which is its id or 0 for none. */
    int getInt(String name);

    /** As {@link #getInt(String)}, or the fallback if it is missing. */
    int getInt(String name, int fallback);

    /** A float or an int. */
    float getFloat(String name);

    /** A float or an int, or the fallback if it is missing. */
    float getFloat(String name, float fallback);

    /** A string, or an enum that is stored as one. */
    String getString(String name);

    /** A string, or the fallback if it is missing. */
    String getString(String name, String fallback);

    /** A colour as {@code 0xRRGGBBAA}. One that has not been set is 0. */
    int getColor(String name);

    /** A colour, or the fallback if it is missing or has not been set. */
    int getColor(String name, int fallback);

    /** A file, as a path that sprites and the assets take. It is empty if none has been chosen. */
    String getFile(String name);

    /** The members of a property whose type is a class. There are none if it is missing. */
    MapProperties getMembers(String name);

    /**
     * The items of a list, which is empty if it is missing. Each is a {@code Boolean}, {@code Integer}, {@code Double},
     * {@code String}, {@code MapProperties} or {@code List}. A file is a path as {@link #getFile} gives it.
     */
    List<Object> getList(String name);
}
