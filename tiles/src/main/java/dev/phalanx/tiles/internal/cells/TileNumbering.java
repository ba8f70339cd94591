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

    /**
     * Turns cells of this numbering into those of another. The tiles of a tileset that it lacks keep their numbers, as
     * suits one that was renamed. A cell that would then show a tile of a different tileset becomes empty.
     */
    IntUnaryOperator conversionTo(TileNumbering other) {
        Map<String, Integer> others = new HashMap<>();
        for (int i = 0; i < other.tilesets.size(); i++) {
            others.put(other.tilesets.get(i), other.firsts.get(i));
        }
        return cell -> {
            int number = cell & CellBits.NUMBER;
            int index = indexOf(number);
            if (index < 0) {
                return cell;
            }
            Integer first = others.get(tilesets.get(index));
            int moved = first == null ? number : number - firsts.get(index) + first;
            int at = other.indexOf(moved);
            String target = at < 0 ? tilesets.get(index) : other.tilesets.get(at);
            boolean foreign = !target.equals(tilesets.get(index)) && (first != null || tilesets.contains(target));
            return foreign ? 0 : (cell & ~CellBits.NUMBER) | (moved & CellBits.NUMBER);
        };
    }

    /** Of the tileset that a number belongs to, or -1. */
    private int indexOf(int number) {
        int found = Collections.binarySearch(firsts, number);
        return found >= 0 ? found : -found - 2;
    }
}
