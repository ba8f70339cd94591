package dev.phalanx.samples.breakout;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.input.VirtualGamepad.Role;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Plays with the mouse alone, by pressing the buttons of the on-screen gamepad. */
final class Demo implements EntitySystem {
    private final Engine engine;
    private final Breakout game;
    private Breakout.State seen = Breakout.State.TITLE;
    private float seenSeconds;
    private @Nullable Role held;

    // Choosing a brick looks at the whole wall, so the choice stands for as long as the ball will land there.
    private float plannedLanding = Float.NaN;
    private float plannedShare;

    Demo(Engine engine, Breakout game) {
        this.engine = engine;
        this.game = game;
    }

    @Override
    public void update(float delta) {
        seenSeconds = game.state() == seen ? seenSeconds + delta : 0;
        seen = game.state();
        hold(
                switch (seen) {
                    case TITLE -> tapAfter(0.4f);
                    case WON, LOST -> tapAfter(4);
                    case PLAYING -> play(delta);
                    case PAUSED -> null;
                });
    }

    private @Nullable Role tapAfter(float seconds) {
        return seenSeconds >= seconds && held != Role.A ? Role.A : null;
    }

    private @Nullable Role play(float delta) {
        Scene scene = engine.scene();
        Paddle paddle = Paddle.of(scene);
        float goal = paddle.x();
        float soonest = Float.MAX_VALUE;
        boolean falling = false;
        for (GameObject ball : scene.findAllByTag(Ball.TAG)) {
            Vector2f at = ball.position();
            Vector2f velocity = ball.behaviour(Ball.class).velocity();
            if (velocity.y == 0) {
                return tapAfter(0);
            }
            // A rising ball is taken to turn where it is, or at the foot of the wall.
            float way = velocity.y > 0 ? Ball.REST - at.y : Ball.REST - at.y + 2 * Math.max(0, at.y - 150);
            float seconds = way / Math.abs(velocity.y);
            if (seconds > 0 && seconds < soonest) {
                soonest = seconds;
                falling = velocity.y > 0;
                goal = mirrored(at.x + velocity.x * seconds);
            }
        }
        if (!falling) {
            plannedLanding = Float.NaN;
        } else if (Float.isNaN(plannedLanding) || Math.abs(goal - plannedLanding) > Ball.RADIUS) {
            plannedLanding = goal;
            plannedShare = aim(goal);
        }
        goal -= falling ? plannedShare * paddle.halfWidth() : 0;
        for (GameObject capsule : scene.findAllByTag(Power.TAG)) {
            Vector2f at = capsule.position();
            float seconds = (Ball.REST - at.y) / Power.FALL_SPEED;
            if (seconds > -0.1f
                    && seconds + (Math.abs(goal - at.x) - paddle.halfWidth()) / Paddle.SPEED < soonest - 0.1f) {
                goal = Math.max(at.x - paddle.halfWidth() / 2, Math.min(at.x + paddle.halfWidth() / 2, goal));
                break;
            }
        }
        // A press shows a frame later, by when a held button has moved the paddle on.
        float stride = Paddle.SPEED * Math.max(delta, 1 / 60f);
        float gap = goal - paddle.x() - (held == Role.RIGHT ? stride : held == Role.LEFT ? -stride : 0);
        return Math.abs(gap) <= 0.6f * stride ? null : gap < 0 ? Role.LEFT : Role.RIGHT;
    }

    /** Where on the paddle, from -1 to 1, a ball must land to fly towards a low brick, and best a gift or a bomb. */
    private float aim(float landing) {
        List<GameObject> bricks = Wall.of(engine.scene()).standing();
        Vector2f target = bricks.subList(Math.max(0, bricks.size() - Wall.USUAL_BRICKS), bricks.size()).stream()
                .max(Comparator.comparingDouble(brick -> appeal(brick, landing)))
                .map(GameObject::position)
                .orElse(new Vector2f(landing, 0));
        float share = (float) Math.atan2(target.x - landing, Ball.REST - target.y) / Ball.FLATTEST;
        return Math.max(-0.6f, Math.min(0.6f, share));
    }

    private static float appeal(GameObject brick, float landing) {
        Brick kind = brick.attribute(Brick.KIND);
        Vector2f at = brick.position();
        return at.y - Math.abs(at.x - landing) / 20 + (kind == Brick.GIFT || kind == Brick.BOMB ? 40 : 0);
    }

    /** Folds an x back into the court, as its sides do. */
    private static float mirrored(float x) {
        float left = Court.LEFT + Ball.RADIUS;
        return left + (float) Math.abs(Math.IEEEremainder(x - left, 2 * (Court.RIGHT - Ball.RADIUS - left)));
    }

    private void hold(@Nullable Role role) {
        InputFeed feed = engine.input().feed();
        if (role != held && held != null) {
            feed.release(MouseButton.LEFT);
        }
        if (role != held && role != null) {
            VirtualGamepad.Button button = game.pad.button(role);
            Vector2f at = engine.renderer().virtualToWindow(new Vector2f(button.centerX(), button.centerY()));
            feed.moveTo(at.x, at.y);
            feed.press(MouseButton.LEFT);
        }
        held = role;
    }
}
