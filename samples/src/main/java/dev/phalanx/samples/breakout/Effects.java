package dev.phalanx.samples.breakout;

import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.Exploded;
import dev.phalanx.samples.breakout.News.Missed;
import dev.phalanx.samples.breakout.News.Scored;
import dev.phalanx.samples.breakout.News.Smashed;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Tween;

/**
 * Shows the news. It runs on the camera, which it shakes. Every other effect is an object with a chain that destroys it
 * when its tweens are done.
 */
final class Effects extends Behaviour {
    static final Sprite GLOW = Sprite.of(Art.GLOW).withBlend(Blend.ADD).withLayer("effects");

    @Override
    protected void onInit() {
        subscribe(Smashed.class, news -> sparks(news.payload()));
        subscribe(Exploded.class, news -> blast(news.payload()));
        subscribe(Missed.class, news -> shake(6));
        subscribe(Scored.class, news -> {
            Scored scored = news.payload();
            pop("+" + scored.points(), Art.WHITE, scored.x(), scored.y());
        });
        subscribe(Caught.class, news -> {
            Power power = news.payload().power();
            pop(power.name() + "!", power.color, Paddle.of(scene()).x(), Ball.REST - 8);
        });
    }

    static void tumble(GameObject brick) {
        WorldRandom random = brick.scene().world().random();
        brick.set(brick.get(Sprite.class).withLayer("effects"));
        vanish(
                        Tween.moveBy(random.nextFloat(-20, 20), 60, 0.6f).ease(Ease.QUAD_IN),
                        Tween.rotateBy(random.nextFloat(-2, 2), 0.6f),
                        Tween.scaleTo(0, 0.6f))
                .runOn(brick);
    }

    private void sparks(Smashed hit) {
        WorldRandom random = scene().world().random();
        GameObjectBuilder spark = scene().builder()
                .with(Shape.rect(3, 3)
                        .withFill(hit.color())
                        .withBlend(Blend.ADD)
                        .withLayer("effects"))
                .globalPos(hit.x(), hit.y());
        for (int i = 0; i < 8; i++) {
            Tween flight = Tween.moveBy(random.nextFloat(-32, 32), random.nextFloat(-24, 40), 0.5f);
            vanish(flight.ease(Ease.CUBIC_OUT), Tween.scaleTo(0, 0.5f)).runOn(spark.build());
        }
    }

    private void blast(Exploded at) {
        shake(3);
        scene().builder()
                .with(
                        GLOW.withTint(0xFFB050FF),
                        Shape.circle(9).withFill(0).withStroke(0xFFE0A0FF, 0.4f).withLayer("effects"))
                .globalPos(at.x(), at.y())
                .withBehaviour(vanish(
                        Tween.scaleTo(6, 0.45f).ease(Ease.CUBIC_OUT),
                        Tween.field(Sprite.class, Sprite::opacity, 0, 0.45f),
                        Tween.field(Shape.class, Shape::opacity, 0, 0.45f)))
                .build();
    }

    private void pop(String text, int color, float x, float y) {
        scene().builder()
                .with(BitmapText.of(text).withColor(color).withLayer("actors"))
                .globalPos(Court.clamp(x, 20), y)
                .withBehaviour(vanish(
                        Tween.moveBy(0, -18, 0.8f).ease(Ease.CUBIC_OUT),
                        Tween.field(BitmapText.class, BitmapText::opacity, 0, 0.8f)
                                .ease(Ease.CUBIC_IN)))
                .build();
    }

    private void shake(float strength) {
        new Chain("shake")
                .waitFor(Tween.moveTo(Court.MIDDLE + strength, Court.HEIGHT / 2f + strength, 0.03f))
                .waitFor(Tween.moveTo(Court.MIDDLE, Court.HEIGHT / 2f, 0.35f).ease(Ease.BOUNCE_OUT))
                .runOn(owner());
    }

    private static Chain vanish(Tween... tweens) {
        return new Chain("vanish").waitFor(tweens).destroy();
    }
}
