package dev.phalanx.bench.branchy;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerComponent;

/** The peers' components of a ball, and their loop body. */
public final class PeerBall {
    public static final class Position extends PeerComponent {
        private float x;
        private float y;

        Position set(Motion motion) {
            x = motion.x();
            y = motion.y();
            return this;
        }
    }

    public static final class Velocity extends PeerComponent {
        private float x;
        private float y;

        Velocity set(Motion motion) {
            x = motion.vx();
            y = motion.vy();
            return this;
        }
    }

    public static final class Age extends PeerComponent {
        private float seconds;
    }

    private PeerBall() {}

    static void advance(Position position, Velocity velocity, Age age, float delta) {
        float x = position.x + velocity.x * delta;
        float y = position.y + velocity.y * delta;
        if (x < 0 || x > Bouncing.WIDTH) {
            x = x < 0 ? 0 : Bouncing.WIDTH;
            velocity.x = -velocity.x;
        }
        if (y < 0 || y > Bouncing.HEIGHT) {
            y = y < 0 ? 0 : Bouncing.HEIGHT;
            velocity.y = -velocity.y;
        }
        position.x = x;
        position.y = y;
        age.seconds += delta;
    }

    static Bouncing.Ball ball(Position position, Velocity velocity, Age age) {
        return new Bouncing.Ball(position.x, position.y, velocity.x, velocity.y, age.seconds);
    }
}
