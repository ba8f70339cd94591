package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.asset.Image;
import dev.phalanx.tiles.MapLayer;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.internal.cells.CellTree;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A layer of any kind. The contents of the other kinds are empty.
 *
 * @param index its place among the map's layers
 * @param id what changes know it by; it is never 0
 * @param pictures the tile objects that are visible, from back to front
 */
public record LayerModel(
        int index,
        int id,
        String name,
        String type,
        MapLayer.Kind kind,
        @Nullable LayerModel group,
        boolean visible,
        LayerLook look,
        PropertyTable properties,
        CellTree cells,
        List<MapObject> objects,
        List<ObjectModel> pictures,
        @Nullable Backdrop backdrop)
        implements MapLayer {
    public static final CellTree NO_TILES = new CellTree(0);

    /** The image of an image layer. */
    public record Backdrop(Image image, boolean repeatsX, boolean repeatsY) {}

    /** Gives a layer that has no id, or that of another, one that outlasts changes to the other layers. */
    public static int idFor(int given, String name, Set<Integer> taken) {
        int id = given > 0 && !taken.contains(given) ? given : name.hashCode() | Integer.MIN_VALUE;
        while (!taken.add(id)) {
            id = (id + 1) | Integer.MIN_VALUE;
        }
        return id;
    }

    @Override
    public float offsetX() {
        return look.offsetX();
    }

    @Override
    public float offsetY() {
        return look.offsetY();
    }

    @Override
    public int tint() {
        return look.color(0xFFFFFFFF, 1);
    }

    @Override
    public float opacity() {
        return look.opacity();
    }

    @Override
    public float parallaxX() {
        return look.parallaxX();
    }

    @Override
    public float parallaxY() {
        return look.parallaxY();
    }

    @Override
    public String toString() {
        return "layer \"" + name + "\" (#" + id + ")";
    }
}
