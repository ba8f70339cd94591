package dev.phalanx.samples.duel;

import dev.phalanx.samples.duel.Arena.Pillar;

/** Where a ship or a shot is, and its speed in units a second. */
record Body(float x, float y, float vx, float vy) {
    float speed() {
        return length(vx, vy);
    }

    float distanceTo(Body other) {
        return length(other.x - x, other.y - y);
    }

    /** The same place, flying straight at the target. */
    Body aimedAt(Body target, float speed) {
        float distance = distanceTo(target);
        return distance == 0
                ? new Body(x, y, speed, 0)
                : new Body(x, y, (target.x - x) / distance * speed, (target.y - y) / distance * speed);
    }

    /** Flies on for so many seconds, and bounces off the pillars and walls. */
    Body moved(float seconds, float radius) {
        Body body = new Body(x + vx * seconds, y + vy * seconds, vx, vy);
        for (Pillar pillar : Arena.PILLARS) {
            float dx = body.x - pillar.x();
            float dy = body.y - pillar.y();
            float distance = length(dx, dy);
            if (distance > 0) {
                body = body.bounced(dx / distance, dy / distance, radius + pillar.radius() - distance);
            }
        }
        return body.bounced(1, 0, radius - body.x)
                .bounced(-1, 0, body.x + radius - Arena.WIDTH)
                .bounced(0, 1, radius - body.y)
                .bounced(0, -1, body.y + radius - Arena.HEIGHT);
    }

    /** Unlike {@code Math.hypot}, this gives the same bits on every machine. */
    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    private Body bounced(float normalX, float normalY, float depth) {
        if (depth <= 0) {
            return this;
        }
        float inward = Math.min(0, vx * normalX + vy * normalY);
        return new Body(x + normalX * depth, y + normalY * depth, vx - 2 * inward * normalX, vy - 2 * inward * normalY);
    }
}
