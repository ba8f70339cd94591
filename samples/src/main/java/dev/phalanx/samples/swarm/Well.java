package dev.phalanx.samples.swarm;

import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;

/** A point that attracts. Its pull falls with the distance, so all orbits around it have about the same speed. */
final class Well {
    static final float ORBIT_SPEED = 60;
    /** Within this radius the pull fades, so that nothing is flung out. */
    static final float CORE = 70;
    /** The swarm is a disc seen at an angle, which squeezes distances along y by this much. */
    static final float TILT = 0.56f;

    float x;
    float y;
    /** The speed of its orbits; 0 for no pull. */
    float speed;

    Well(float x, float y, float speed) {
        this.x = x;
        this.y = y;
        this.speed = speed;
    }

    Velocity pull(Velocity velocity, Transform at, float delta) {
        float dx = x - at.x();
        float dy = y - at.y();
        float pull = speed * speed * delta / (dx * dx + dy * dy * (1 / (TILT * TILT)) + CORE * CORE);
        return new Velocity(velocity.x() + dx * pull, velocity.y() + dy * pull);
    }
}
