package dev.phalanx.bench.game;

import java.util.Arrays;

/** The bullets of one step, each listed in every cell that its reach touches. All contestants use it. */
final class Grid {
    private static final float CELL = 16;
    private static final int NONE = -1;

    private final float side;
    private final int columns;
    private final int[] firstOfCell;
    private final int[] nextOfLink;
    private final int[] bulletOfLink;
    private final float[] xs;
    private final float[] ys;
    private final boolean[] spent;
    private int bullets;
    private int links;

    Grid(Arena arena) {
        side = arena.side;
        columns = (int) (side / CELL) + 1;
        firstOfCell = new int[columns * columns];
        // A reach is narrower than a cell, so it touches at most four.
        nextOfLink = new int[4 * arena.bullets];
        bulletOfLink = new int[4 * arena.bullets];
        xs = new float[arena.bullets];
        ys = new float[arena.bullets];
        spent = new boolean[arena.bullets];
    }

    void clear() {
        Arrays.fill(firstOfCell, NONE);
        bullets = 0;
        links = 0;
    }

    /** Returns the bullet's number, counted from 0. */
    int add(float x, float y) {
        int bullet = bullets++;
        xs[bullet] = x;
        ys[bullet] = y;
        spent[bullet] = x < 0 || x > side || y < 0 || y > side;
        for (int row = cell(y - Arena.HIT_RADIUS); row <= cell(y + Arena.HIT_RADIUS); row++) {
            for (int column = cell(x - Arena.HIT_RADIUS); column <= cell(x + Arena.HIT_RADIUS); column++) {
                bulletOfLink[links] = bullet;
                nextOfLink[links] = firstOfCell[row * columns + column];
                firstOfCell[row * columns + column] = links++;
            }
        }
        return bullet;
    }

    /** How many bullets reach a point. They are spent, but still hit whatever else they reach in this step. */
    int hitsAt(float x, float y) {
        int hits = 0;
        for (int link = firstOfCell[cell(y) * columns + cell(x)]; link != NONE; link = nextOfLink[link]) {
            int bullet = bulletOfLink[link];
            float dx = xs[bullet] - x;
            float dy = ys[bullet] - y;
            if (dx * dx + dy * dy < Arena.HIT_RADIUS * Arena.HIT_RADIUS) {
                spent[bullet] = true;
                hits++;
            }
        }
        return hits;
    }

    /** Whether the bullet has hit something or left the arena. */
    boolean isSpent(int bullet) {
        return spent[bullet];
    }

    private int cell(float place) {
        return Math.max(0, Math.min(columns - 1, (int) (place / CELL)));
    }
}
