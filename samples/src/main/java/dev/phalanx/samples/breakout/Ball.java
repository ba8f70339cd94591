package dev.phalanx.samples.breakout;

import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Shape;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.Returned;
import dev.phalanx.samples.breakout.News.Serve;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Scene;
import org.joml.Vector2f;

/**
 * Rides on the paddle until it is served, and then flies and bounces.
 *
 * <p>It cannot pass through anything, since it moves in hops that are shorter than itself. It cannot get stuck flying
 * flat, since only the paddle chooses its angle: all other bounces mirror it.
 */
final class Ball extends Behaviour {
    static final String TAG = "ball";
    static final float RADIUS = 4;
    /** The height at which it meets the paddle. */
    static final float REST = Paddle.Y - Paddle.HALF_HEIGHT - RADIUS;
    /** From straight up, in radians: the angle off the paddle's very end. */
    static final float FLATTEST = 1.05f;
    /** A ball that flew straight up could stay in one empty column for ever. */
    static final float STEEPEST = 0.12f;

    static final float FIRST_SPEED = 220;
    static final float TOP_SPEED = 340;

    private static final float ACCELERATION = 4;
    private static final float HOP = RADIUS / 2;

    private final Wall wall;
    private final Paddle paddle;
    private final Vector2f direction = new Vector2f();
    private float speed;
    private float fireSeconds;

    private Ball(Wall wall, Paddle paddle) {
        this.wall = wall;
        this.paddle = paddle;
    }

    /** Puts a new ball on the paddle. */
    static Ball build(Scene scene) {
        Ball ball = new Ball(Wall.of(scene), Paddle.of(scene));
        scene.builder()
                .withTag(TAG)
                .with(Shape.circle(RADIUS).withLayer("actors"), Interpolation.interpolate())
                .globalPos(ball.paddle.x(), REST)
                .withBehaviour(ball)
                .build();
        return ball;
    }

    /** Sends it upwards, at an angle from the vertical that is kept within its limits. */
    void fly(float angle) {
        float kept = Math.copySign(Math.max(STEEPEST, Math.min(FLATTEST, Math.abs(angle))), angle);
        direction.set((float) Math.sin(kept), (float) -Math.cos(kept));
        speed = Math.max(speed, FIRST_SPEED);
        unsubscribe(Serve.class);
    }

    Vector2f velocity() {
        return new Vector2f(direction).mul(speed);
    }

    @Override
    protected void onInit() {
        fixedFrequency(60);
        subscribe(Serve.class, news -> fly(scene().world().random().nextFloat(-0.5f, 0.5f)));
        subscribe(Caught.class, news -> {
            if (news.payload().power() == Power.FIRE) {
                fireSeconds = Power.FIRE.seconds;
            }
        });
    }

    @Override
    protected void onFixedUpdate(float delta) {
        if (speed == 0) {
            owner().setPosition(paddle.x(), REST);
            return;
        }
        speed = Math.min(TOP_SPEED, speed + ACCELERATION * delta);
        fireSeconds = Math.max(0, fireSeconds - delta);
        Vector2f at = owner().position();
        Trail.of(scene()).leaveDot(at, fireSeconds > 0);
        for (float way = speed * delta; way > 0; way -= HOP) {
            hop(at, Math.min(way, HOP));
        }
        owner().setPosition(at);
        if (at.y > Court.HEIGHT + RADIUS) {
            owner().destroy();
        }
    }

    /** Tries one axis at a time, so that it knows which to mirror and never ends up inside anything. */
    private void hop(Vector2f at, float length) {
        float x = at.x + direction.x * length;
        if (x != Court.clamp(x, RADIUS) || bouncesOffBricks(x, at.y)) {
            direction.x = -direction.x;
        } else {
            at.x = x;
        }
        float y = at.y + direction.y * length;
        if (y < Court.TOP + RADIUS || bouncesOffBricks(at.x, y)) {
            direction.y = -direction.y;
        } else if (direction.y > 0 && y >= REST && y <= Paddle.Y && paddle.reaches(at.x, RADIUS)) {
            fly(FLATTEST * (at.x - paddle.x()) / paddle.halfWidth());
            send(new Returned());
        } else {
            at.y = y;
        }
    }

    private boolean bouncesOffBricks(float x, float y) {
        boolean burning = fireSeconds > 0;
        return wall.strike(x, y, RADIUS, burning) && !burning;
    }
}
