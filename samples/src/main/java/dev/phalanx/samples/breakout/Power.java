package dev.phalanx.samples.breakout;

import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Shape;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import org.joml.Vector2fc;

/** What a gift brick drops. Whoever a power concerns listens for {@link Caught}. */
enum Power {
    SPLIT("two more balls", 0x5CE1FFFF, 0),
    WIDE("a wider paddle", 0x7DF07AFF, 12),
    FIRE("burns through", 0xFF8A3CFF, 5);

    static final String TAG = "capsule";

    private static final float HALF_WIDTH = 12;
    static final float FALL_SPEED = 100;

    final String effect;
    final int color;
    final float seconds;

    Power(String effect, int color, float seconds) {
        this.effect = effect;
        this.color = color;
        this.seconds = seconds;
    }

    static void dropOne(Scene scene, Vector2fc from) {
        values()[scene.world().random().nextInt(values().length)].drop(scene, from);
    }

    /** A builder of its capsule, which is also shown in the scoreboard's legend. */
    GameObjectBuilder capsule(Scene scene, String layer) {
        return scene.builder()
                .with(Shape.roundedRect(2 * HALF_WIDTH, 12, 6)
                        .withFill(color)
                        .withStroke(Art.WHITE, 1)
                        .withLayer(layer))
                .with(BitmapText.of(name().substring(0, 1)).withColor(Art.NIGHT).withLayer(layer));
    }

    void drop(Scene scene, Vector2fc from) {
        Paddle paddle = Paddle.of(scene);
        Chain catching = new Chain("catching")
                .waitUntil(() -> paddle.reaches(from.x(), HALF_WIDTH))
                .emit(new Caught(this))
                .destroy();
        // One tween ends at the paddle's top, so not even a long frame can carry the capsule past it.
        Chain falling = new Chain("falling")
                .waitFor(fall(Ball.REST - from.y()))
                .waitForFirst(fall(16), catching)
                .waitFor(fall(30))
                .destroy();
        capsule(scene, "actors")
                .withTag(TAG)
                .globalPos(from)
                .withBehaviour(falling)
                .build();
    }

    private static Tween fall(float way) {
        return Tween.moveBy(0, way, way / FALL_SPEED);
    }
}
