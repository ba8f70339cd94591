package dev.phalanx.tiles.internal.cells;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Where each tileset of a map begins among its tile numbers. Tiled moves these when a tileset grows or is removed.
 *
 * @param tilesets their names, which differ
 * @param firsts the number of the tile 0 of each, ascending
 */
public record TileNumbering(List<String> tilesets, List<Integer> firsts) {
    static final TileNumbering NONE = new TileNumbering(List.of(), List.of());

    /** Turns cells of this numbering into those of another. The tiles of a tileset that it lacks keep their numbers. */
    IntUnaryOperator conversionTo(TileNumbering other) {
        Map<String, Integer> others = new HashMap<>();
        for (int i = 0; i < other.tilesets.size(); i++) {
            others.put(other.tilesets.get(i), other.firsts.get(i));
        }
        return cell -> {
            int number = cell & CellBits.NUMBER;
            int found = Collections.binarySearch(firsts, number);
            int index = found >= 0 ? found : -found - 2;
            Integer first = index < 0 ? null : others.get(tilesets.get(index));
            return first == null
                    ? cell
                    : (cell & ~CellBits.NUMBER) | ((number - firsts.get(index) + first) & CellBits.NUMBER);
        };
    }
}
