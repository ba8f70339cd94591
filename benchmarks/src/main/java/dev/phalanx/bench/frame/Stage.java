package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The scene that every contestant draws. All of it is on screen. */
final class Stage {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final int LAYERS = 4;
    static final int IMAGES = 200;
    static final int IMAGE_SIDE = 16;
    static final int SPRITE_SIDE = 4;

    /** Layer 0 is the tile grid, which does not move. */
    record Actor(Motion motion, int layer, int image) {}

    private Stage() {}

    /** The tiles row by row, then the moving sprites with their layers and images mixed. */
    static List<Actor> actors(int count) {
        SplittableRandom random = new SplittableRandom(1);
        int tiles = count / LAYERS;
        int across = (int) Math.ceil(Math.sqrt((double) tiles * WIDTH / HEIGHT));
        float pitch = (float) WIDTH / across;
        List<Actor> actors = new ArrayList<>();
        for (int tile = 0; tile < tiles; tile++) {
            int row = tile / across;
            actors.add(new Actor(new Motion(tile % across * pitch, row * pitch, 0, 0), 0, random.nextInt(IMAGES)));
        }
        Motion.seeded(count - tiles)
                .forEach(motion -> actors.add(new Actor(motion, random.nextInt(1, LAYERS), random.nextInt(IMAGES))));
        return actors;
    }

    /** The one colour of an image. */
    static int color(int image) {
        return image << 16 | 0xFF;
    }

    /** The velocity for the next step: turned round if that step would leave the screen. */
    static float bounced(float position, float velocity, float limit) {
        float next = position + velocity * Motion.DELTA;
        return next < 0 || next > limit ? -velocity : velocity;
    }
}
