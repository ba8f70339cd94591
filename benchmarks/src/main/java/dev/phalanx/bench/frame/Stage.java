package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The scene that every contestant draws. */
final class Stage {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    /** The width of the field that sprites move in. The screen shows its left half. */
    static final int FIELD_WIDTH = 2 * WIDTH;

    static final int LAYERS = 4;
    static final int IMAGES = 200;
    static final int IMAGE_SIDE = 16;
    static final int SPRITE_SIDE = 4;

    /** Phalanx keeps a sprite that misses the screen by a fifteenth of a pixel, so all do, and draw the same ones. */
    private static final float SLACK = 0.0644f;

    /** Layer 0 is the tile grid, which does not move. */
    record Actor(Motion motion, int layer, int image, float rotation, float scale) {
        Actor(Motion motion, int layer, int image) {
            this(motion, layer, image, 0, 1);
        }
    }

    private Stage() {}

    /** A field of which half is off the screen. */
    static List<Actor> actors(int count) {
        return actors(count, FIELD_WIDTH);
    }

    /** The tiles row by row, then the moving sprites with their layers and images mixed. */
    static List<Actor> actors(int count, int width) {
        SplittableRandom random = new SplittableRandom(1);
        int tiles = count / LAYERS;
        int across = (int) Math.ceil(Math.sqrt((double) tiles * width / HEIGHT));
        float pitch = (float) width / across;
        List<Actor> actors = new ArrayList<>();
        for (int tile = 0; tile < tiles; tile++) {
            int row = tile / across;
            actors.add(new Actor(new Motion(tile % across * pitch, row * pitch, 0, 0), 0, random.nextInt(IMAGES)));
        }
        float stretch = (float) width / WIDTH;
        for (Motion seeded : Motion.seeded(count - tiles)) {
            Motion motion = new Motion(seeded.x() * stretch, seeded.y(), seeded.vx(), seeded.vy());
            actors.add(new Actor(motion, random.nextInt(1, LAYERS), random.nextInt(IMAGES)));
        }
        return actors;
    }

    /** The same actors, each at an angle and a scale of its own. */
    static List<Actor> turned(List<Actor> actors) {
        SplittableRandom random = new SplittableRandom(2);
        return actors.stream()
                .map(actor -> new Actor(
                        actor.motion, actor.layer, actor.image, random.nextFloat(-3, 3), random.nextFloat(0.5f, 2)))
                .toList();
    }

    /** Whether an upright sprite with its centre here is drawn. */
    static boolean isOnScreen(float x, float y) {
        return isOnScreen(x, y, SPRITE_SIDE / 2f);
    }

    /** The same for one whose box reaches so far from its centre. */
    static boolean isOnScreen(float x, float y, float reach) {
        float margin = reach + SLACK;
        return x >= -margin && x <= WIDTH + margin && y >= -margin && y <= HEIGHT + margin;
    }

    /** The one colour of an image. */
    static int color(int image) {
        return image << 16 | 0xFF;
    }

    /** The velocity for the next step: turned round if that step would leave the field. */
    static float bounced(float position, float velocity, float limit) {
        float next = position + velocity * Motion.DELTA;
        return next < 0 || next > limit ? -velocity : velocity;
    }
}
