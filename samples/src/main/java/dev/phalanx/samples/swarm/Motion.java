package dev.phalanx.samples.swarm;

import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;

/** How a sprite flies. Each function becomes a system by {@code Each.update}. */
final class Motion {
    private Motion() {}

    /** Turns back what is about to cross an edge. */
    static Velocity bounce(Velocity velocity, Transform at, float delta) {
        Transform next = move(at, velocity, delta);
        return new Velocity(
                next.x() < 0 || next.x() > Swarm.WIDTH ? -velocity.x() : velocity.x(),
                next.y() < 0 || next.y() > Swarm.HEIGHT ? -velocity.y() : velocity.y());
    }

    static Transform move(Transform at, Velocity velocity, float delta) {
        return at.movedBy(velocity.x() * delta, velocity.y() * delta);
    }

    static Transform pointAhead(Transform at, Velocity velocity) {
        return at.withRotation((float) Math.atan2(velocity.y(), velocity.x()));
    }
}
