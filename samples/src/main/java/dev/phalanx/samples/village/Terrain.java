package dev.phalanx.samples.village;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * A map with a letter for each tile, and what blocks the way on it. A dot is open ground, {@code :} a road, {@code ~}
 * water and {@code =} a bridge. The {@link #WALLS} fill their tiles, and the {@link #TRUNKS} a circle.
 */
final class Terrain {
    static final int TILE = 16;
    /** The {@link #share} of water at which the land ends. */
    static final float SHORE = 0.45f;

    static final String WATER = "~=";

    private static final String WALLS = "#%DHF";
    private static final String TRUNKS = "TLBC";
    private static final String ROADS = ":=";
    private static final float TRUNK = 7.5f;
    private static final float HALF_FOOT = 4;

    private final List<String> rows;

    Terrain(String map) {
        rows = map.lines().toList();
    }

    int width() {
        return rows.get(0).length() * TILE;
    }

    int height() {
        return rows.size() * TILE;
    }

    /** The centres of the tiles with this letter, in reading order. */
    List<Vector2fc> find(char letter) {
        List<Vector2fc> found = new ArrayList<>();
        for (int y = TILE / 2; y < height(); y += TILE) {
            for (int x = TILE / 2; x < width(); x += TILE) {
                if (at(x, y) == letter) {
                    found.add(new Vector2f(x, y));
                }
            }
        }
        return found;
    }

    /** The letter at a point, or beyond the edge the nearest one. */
    char at(float x, float y) {
        String row = rows.get((int) Math.max(0, Math.min(height() - 1, y)) / TILE);
        return row.charAt((int) Math.max(0, Math.min(width() - 1, x)) / TILE);
    }

    /** How much of the ground around a point has one of these letters. Being smooth, it gives round shores. */
    float share(String letters, float x, float y) {
        float sum = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                if (letters.indexOf(at(x + across * TILE, y + down * TILE)) >= 0) {
                    sum += weight(across, x % TILE / TILE) * weight(down, y % TILE / TILE);
                }
            }
        }
        return sum;
    }

    private static float weight(int neighbour, float within) {
        float before = (1 - within) * (1 - within) / 2;
        float after = within * within / 2;
        return neighbour < 0 ? before : neighbour > 0 ? after : 1 - before - after;
    }

    /** Whether someone can stand here. */
    boolean isFree(float x, float y) {
        boolean inTrunk =
                TRUNKS.indexOf(at(x, y)) >= 0 && Vector2f.distance(x % TILE, y % TILE, TILE / 2f, TILE / 2f) < TRUNK;
        return !inTrunk && !blocks(x - HALF_FOOT, y) && !blocks(x + HALF_FOOT, y);
    }

    private boolean blocks(float x, float y) {
        if (x < 0 || x >= width() || y < TILE || y >= height()) {
            return true;
        }
        char letter = at(x, y);
        return WALLS.indexOf(letter) >= 0 || (ROADS.indexOf(letter) < 0 && share(WATER, x, y) > SHORE);
    }
}
