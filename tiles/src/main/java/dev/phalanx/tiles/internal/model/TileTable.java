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

    /** Where the map's file says that its tilesets begin. Those that it does not name come after them. */
    private final List<Integer> firstsInFile = new ArrayList<>();

    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private @Nullable TileModel[] tiles = new TileModel[1];
    private int end = 1;
    private int endInFile = 1;
    private boolean anyMoved;

    /** One more than the highest number. */
    public int end() {
        return end;
    }

    /**
     * Adds a tileset that the map's file names, after the others. If an earlier one has grown since the map was saved,
     * this one moves up, as it will when Tiled saves the map again.
     *
     * @throws IllegalArgumentException if the numbers do not rise, or go past the limit
     */
    public void addFromFile(TilesetModel tileset, int first) {
        if (!firstsInFile.isEmpty() && first <= firstsInFile.get(firstsInFile.size() - 1)) {
            throw new IllegalArgumentException("two tilesets begin at the tile " + first);
        }
        firstsInFile.add(first);
        anyMoved |= first < end;
        end = Math.max(end, first);
        add(tileset);
        endInFile = end;
    }

    /**
     * Adds a tileset right after the others.
     *
     * @throws IllegalArgumentException if the numbers go past the limit
     */
    public void add(TilesetModel tileset) {
        int first = end;
        if (first + tileset.span() - 1 > MAX_NUMBER) {
            throw new IllegalArgumentException("the numbers of the tiles go past the limit of " + MAX_NUMBER);
        }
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

    /** Those of the tilesets, which differ. */
    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    public @Nullable TileModel find(int cell) {
        int number = cell & CellBits.NUMBER;
        return number < tiles.length ? tiles[number] : null;
    }

    /** The value for a cell as the map's file has it, or 0 if that shows no tile. */
    public int fromFile(int cell) {
        int number = cell & CellBits.NUMBER;
        if (!anyMoved) {
            return number < endInFile && tiles[number] != null ? cell : 0;
        }
        int index = TileNumbering.indexIn(firstsInFile, cell);
        number = index < 0 ? 0 : numberOf(names.get(index), number - firstsInFile.get(index));
        return CellBits.normal((cell & ~CellBits.NUMBER) | number);
    }

    /** The number of a tile, or 0 if there is no such tile. */
    public int numberOf(String tileset, int id) {
        Integer index = indexes.get(tileset);
        int number = index == null || id < 0 || id > MAX_NUMBER ? 0 : firsts.get(index) + id;
        TileModel tile = find(number);
        return tile != null && tile.id() == id ? number : 0;
    }

    /** The same for a tile that is known by its place in its sheet. */
    public int numberOf(String tileset, int column, int row) {
        Integer index = indexes.get(tileset);
        return index == null ? 0 : numberOf(tileset, tilesets.get(index).idAt(column, row));
    }

    /** The same for a tileset that is known by itself. */
    public int numberOf(TilesetModel tileset, int id) {
        int index = tilesets.indexOf(tileset);
        return index < 0 ? 0 : numberOf(names.get(index), id);
    }

    /** The name that {@link #numberOf(String, int)} knows a tile's tileset by. */
    public String tilesetNameOf(int cell) {
        return names.get(TileNumbering.indexIn(firsts, cell));
    }

    public TilesetModel tilesetOf(int cell) {
        return tilesets.get(TileNumbering.indexIn(firsts, cell));
    }

    public TileNumbering numbering() {
        List<TileNumbering.Range> ranges = new ArrayList<>();
        for (int i = 0; i < tilesets.size(); i++) {
            TilesetModel tileset = tilesets.get(i);
            String image =
                    tileset.all.isEmpty() ? "" : tileset.all.get(0).image().toString();
            ranges.add(new TileNumbering.Range(tileset.name(), image, firsts.get(i), tileset.columns));
        }
        return new TileNumbering(List.copyOf(ranges));
    }
}
