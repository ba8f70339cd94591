package dev.phalanx.bench.game;

import com.artemis.annotations.DelayedComponentRemoval;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PooledPeerComponent;
import dev.phalanx.bench.game.Arena.Enemy;

/** The peers' components, and their loop bodies. */
public final class PeerParts {
    public static final class Position extends PooledPeerComponent {
        float x;
        float y;

        Position set(float x, float y) {
            this.x = x;
            this.y = y;
            return this;
        }
    }

    public static final class Velocity extends PooledPeerComponent {
        float x;
        float y;

        Velocity set(float x, float y) {
            this.x = x;
            this.y = y;
            return this;
        }
    }

    public static final class Health extends PooledPeerComponent {
        int points;

        Health set(int points) {
            this.points = points;
            return this;
        }

        /** Takes the hits, and tells whether they were enough. */
        boolean isEndedBy(int hits) {
            points -= hits;
            return points <= 0;
        }
    }

    /** Artemis-odb keeps it until its listeners have heard of the death. */
    @DelayedComponentRemoval
    public static final class Bounty extends PooledPeerComponent {
        int points;

        Bounty set(int points) {
            this.points = points;
            return this;
        }
    }

    private PeerParts() {}

    static void steer(Position position, Velocity velocity, float centre) {
        float dx = centre - position.x;
        float dy = centre - position.y;
        float pull = Arena.pull(dx, dy);
        velocity.x = Arena.turned(velocity.x, dx * pull);
        velocity.y = Arena.turned(velocity.y, dy * pull);
    }

    static void move(Position position, Velocity velocity, float delta) {
        position.x += velocity.x * delta;
        position.y += velocity.y * delta;
    }

    static Enemy enemy(Position position, Velocity velocity, Health health, Bounty bounty) {
        return new Enemy(position.x, position.y, velocity.x, velocity.y, health.points, bounty.points);
    }

    static Motion bullet(Position position, Velocity velocity) {
        return new Motion(position.x, position.y, velocity.x, velocity.y);
    }
}
