package dev.phalanx.bench.grid;

import java.util.Random;

/** Entities in random order over a square, with about six others within the radius of each. */
final class Crowd {
    static final float RADIUS = 16;

    final float[] xs;
    final float[] ys;
    final int side;

    Crowd(int entities) {
        xs = new float[entities];
        ys = new float[entities];
        side = 1 + (int) (RADIUS * Math.sqrt(entities / 2.0));
        Random random = new Random(1);
        // On sixteenths, floats and doubles agree on every distance near the radius.
        for (int i = 0; i < entities; i++) {
            xs[i] = random.nextInt(16 * side) / 16f;
            ys[i] = random.nextInt(16 * side) / 16f;
        }
    }
}
