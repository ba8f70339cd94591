package dev.phalanx.bench.game;

import java.util.Arrays;

/** The bullets of one step, each listed in every cell that its reach touches. All contestants use it. */
final class Grid {
    private static final float CELL = 16;
    private static final int NONE = -1;

    private final int columns;
    private final int[] firstOfCell;
    private final int[] nextOfLink;
    private final int[] bulletOfLink;
    private final float[] xs;
    private final float[] ys;
    private int bullets;
    private int links;

    Grid(Arena arena) {
        columns = (int) (arena.side / CELL) + 1;
        firstOfCell = new int[columns * columns];
        // A reach is narrower than a cell, so it touches at most four.
        nextOfLink = new int[4 * arena.bullets];
        bulletOfLink = new int[4 * arena.bullets];
        xs = new float[arena.bullets];
        ys = new float[arena.bullets];
    }

    void clear() {
        Arrays.fill(firstOfCell, NONE);
        bullets = 0;
        links = 0;
    }

    void add(float x, float y) {
        int bullet = bullets++;
        xs[bullet] = x;
        ys[bullet] = y;
        for (int row = cell(y - Arena.HIT_RADIUS); row <= cell(y + Arena.HIT_RADIUS); row++) {
            for (int column = cell(x - Arena.HIT_RADIUS); column <= cell(x + Arena.HIT_RADIUS); column++) {
                bulletOfLink[links] = bullet;
                nextOfLink[links] = firstOfCell[row * columns + column];
                firstOfCell[row * columns + column] = links++;
            }
        }
    }

    /** How many bullets reach a point. */
    int hitsAt(float x, float y) {
        int hits = 0;
        for (int link = firstOfCell[cell(y) * columns + cell(x)]; link != NONE; link = nextOfLink[link]) {
            int bullet = bulletOfLink[link];
            float dx = xs[bullet] - x;
            float dy = ys[bullet] - y;
            if (dx * dx + dy * dy < Arena.HIT_RADIUS * Arena.HIT_RADIUS) {
                hits++;
            }
        }
        return hits;
    }

    private int cell(float place) {
        return Math.max(0, Math.min(columns - 1, (int) (place / CELL)));
    }
}
