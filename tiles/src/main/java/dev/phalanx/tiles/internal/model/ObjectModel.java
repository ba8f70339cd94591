package dev.phalanx.tiles.internal.model;

import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.MapProperties;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * An object.
 *
 * @param sortY the y that Tiled sorts it by
 * @param sortOffset the property of that name, if it shows a tile
 */
public record ObjectModel(
        int id,
        String name,
        String type,
        String layerName,
        MapObject.Kind kind,
        Transform transform,
        float width,
        float height,
        List<Vector2fc> points,
        int tile,
        String text,
        boolean visible,
        float opacity,
        float sortY,
        float sortOffset,
        MapProperties properties)
        implements MapObject {
    /** The corners of a box around the origin, clockwise from the top left. */
    public static List<Vector2fc> cornersOf(float width, float height) {
        return List.of(
                new Vector2f(-width / 2, -height / 2),
                new Vector2f(width / 2, -height / 2),
                new Vector2f(width / 2, height / 2),
                new Vector2f(-width / 2, height / 2));
    }

    @Override
    public String toString() {
        return "object " + id + (name.isEmpty() ? "" : " \"" + name + '"') + " at " + transform;
    }
}
