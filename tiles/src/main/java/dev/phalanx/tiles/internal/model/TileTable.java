package dev.phalanx.tiles.internal.model;

import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.TileNumbering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map, and its tiles by their numbers. It is filled while the map is made, and then only read. */
public final class TileTable {
    public static final int MAX_NUMBER = (1 << 20) - 1;

    private final List<TilesetModel> tilesets = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Integer> firsts = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private @Nullable TileModel[] tiles = new TileModel[1];
    private int end = 1;

    /** One more than the highest number. */
    public int end() {
        return end;
    }

    /**
     * Adds a tileset after the others. If an earlier one has grown since the map was saved, this one wins the numbers
     * that both claim.
     *
     * @throws IllegalArgumentException if the numbers do not rise, or go past the limit
     */
    public void add(TilesetModel tileset, int first) {
        if (!firsts.isEmpty() && first <= firsts.get(firsts.size() - 1)) {
            throw new IllegalArgumentException("two tilesets begin at the tile " + first);
        }
        if (first + tileset.span() - 1 > MAX_NUMBER) {
            throw new IllegalArgumentException("the numbers of the tiles go past the limit of " + MAX_NUMBER);
        }
        Arrays.fill(tiles, Math.min(first, end), end, null);
        end = first + tileset.span();
        if (end > tiles.length) {
            tiles = Arrays.copyOf(tiles, Math.max(end, 2 * tiles.length));
        }
        for (TileModel tile : tileset.all) {
            tiles[first + tile.id()] = tile;
        }
        String name = tileset.name();
        while (indexes.putIfAbsent(name, tilesets.size()) != null) {
            name = tileset.name() + "#" + (namesakes.merge(tileset.name(), 1, Integer::sum) + 1);
        }
        tilesets.add(tileset);
        names.add(name);
        firsts.add(first);
    }

    public List<TilesetModel> tilesets() {
        return Collections.unmodifiableList(tilesets);
    }

    public @Nullable TileModel find(int cell) {
        int number = cell & CellBits.NUMBER;
        return number < tiles.length ? tiles[number] : null;
    }

    /** The number of a tile, or 0 if there is no such tile. */
    public int numberOf(String tileset, int id) {
        Integer index = indexes.get(tileset);
        int number = index == null || id < 0 || id > MAX_NUMBER ? 0 : firsts.get(index) + id;
        TileModel tile = find(number);
        return tile != null && tile.id() == id ? number : 0;
    }

    /** The same for a tileset that is known by itself. */
    public int numberOf(TilesetModel tileset, int id) {
        int index = tilesets.indexOf(tileset);
        return index < 0 ? 0 : numberOf(names.get(index), id);
    }

    /** The name that {@link #numberOf(String, int)} knows a tile's tileset by. */
    public String tilesetNameOf(int cell) {
        return names.get(indexOf(cell));
    }

    public TilesetModel tilesetOf(int cell) {
        return tilesets.get(indexOf(cell));
    }

    public TileNumbering numbering() {
        return new TileNumbering(List.copyOf(names), List.copyOf(firsts));
    }

    private int indexOf(int cell) {
        int found = Collections.binarySearch(firsts, cell & CellBits.NUMBER);
        return found >= 0 ? found : -found - 2;
    }
}
