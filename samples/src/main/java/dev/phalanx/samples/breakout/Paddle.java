package dev.phalanx.samples.breakout;

import dev.phalanx.input.Input;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.Returned;
import dev.phalanx.samples.breakout.News.Serve;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;

/** Follows the player. It moves in fixed steps as the balls do, so the frame rate decides no catch. */
final class Paddle extends Behaviour {
    static final float Y = 334;
    static final float HALF_HEIGHT = 5;
    static final float SPEED = 300;
    static final float WIDTH = 60;
    static final float WIDE = 100;

    private static final Attribute<Paddle> KEY = Attribute.of("paddle");

    private final Input input;
    /** A child, so that tweens can jolt it while the paddle keeps its place. */
    private final GameObject body;

    private Paddle(Input input, GameObject body) {
        this.input = input;
        this.body = body;
    }

    static void build(Scene scene, Input input) {
        Sprite look = Sprite.of(Art.PADDLE).withNineSlice(12, 0, 12, 0).withSize(WIDTH, 2 * HALF_HEIGHT);
        GameObject body = scene.builder().with(look.withLayer("actors")).build();
        Paddle paddle = new Paddle(input, body);
        scene.setGlobalAttribute(KEY, paddle);
        scene.builder()
                .with(Interpolation.interpolate())
                .globalPos(Court.MIDDLE, Y)
                .withBehaviour(paddle)
                .build();
    }

    static Paddle of(Scene scene) {
        return scene.globalAttribute(KEY);
    }

    float x() {
        return owner().transform().x();
    }

    float halfWidth() {
        return body.get(Sprite.class).width() / 2;
    }

    /** Whether a thing of this half width, at the paddle's height, touches it. */
    boolean reaches(float x, float halfWidth) {
        return Math.abs(x - x()) <= halfWidth() + halfWidth;
    }

    @Override
    protected void onInit() {
        owner().addChild(body);
        fixedFrequency(60);
        subscribe(
                Returned.class,
                news -> new Chain("jolt")
                        .waitFor(Tween.moveTo(0, 4, 0.05f))
                        .waitFor(Tween.moveTo(0, 0, 0.25f).ease(Ease.BACK_OUT))
                        .runOn(body));
        Chain widening = new Chain("widening")
                .waitFor(() ->
                        Tween.field(Sprite.class, Sprite::width, WIDE, 0.4f).ease(Ease.BACK_OUT))
                .waitTime(Power.WIDE.seconds)
                .waitFor(() ->
                        Tween.field(Sprite.class, Sprite::width, WIDTH, 0.8f).ease(Ease.SINE_IN_OUT));
        subscribe(Caught.class, news -> {
            if (news.payload().power() == Power.WIDE) {
                // A second capsule starts the time anew.
                widening.finish();
                widening.runOn(body);
            }
        });
    }

    @Override
    protected void onFixedUpdate(float delta) {
        float x = x() + SPEED * delta * input.axis(owner().id(), "move");
        owner().setPosition(Court.clamp(x, halfWidth()), Y);
    }

    @Override
    protected void onUpdate(float delta) {
        if (input.justPressed(owner().id(), "serve")) {
            send(new Serve());
        }
    }
}
