package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;

/**
 * One contestant's fountains. Their drops start in a rectangle, fly upwards in a fan, fall and spin. Over their lives
 * they grow, change colour and fade. All stay on the screen.
 */
interface Fountains {
    int COUNT = 100;
    float SPAWN_SIDE = 8;
    float SHORTEST_LIFE = 1;
    float LONGEST_LIFE = 2;
    float LEAST_SPEED = 40;
    float MOST_SPEED = 80;
    float SPREAD_DEGREES = 60;
    float GRAVITY = 60;
    float LEAST_SIZE = 2;
    float MOST_SIZE = 4;
    float LAST_SCALE = 2;
    float MOST_SPIN_DEGREES = 180;
    int FIRST_COLOR = 0xFFE040FF;
    int LAST_COLOR = 0xFF200020;

    /** Enough for as many particles to die as are born. */
    int FRAMES_TO_FILL = 150;

    void frame();

    /** The rate of one fountain that keeps this many particles alive in all. */
    static float rateFor(int particles) {
        return particles / (COUNT * (SHORTEST_LIFE + LONGEST_LIFE) / 2);
    }

    static float x(int fountain) {
        return 190 + fountain % 10 * 100;
    }

    static float y(int fountain) {
        int row = fountain / 10;
        return 120 + row * 50;
    }

    static Fountains of(Contestant contestant, int particles) {
        return switch (contestant) {
            case PHALANX -> new PhalanxFountains(particles);
            case GDX -> new GdxFountains(particles, IdleGdx.install(Stage.IMAGE_SIDE));
            default -> throw contestant.notIn("particles");
        };
    }
}
