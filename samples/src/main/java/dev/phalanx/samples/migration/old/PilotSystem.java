package dev.phalanx.samples.migration.old;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Kind;
import dev.phalanx.samples.migration.old.Components.Motion;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Ship;

/** Turns, drives and fires the ship. */
@All({Ship.class, Position.class, Motion.class, Body.class})
@SuppressWarnings("NullAway.Init") // Artemis injects the fields
final class PilotSystem extends IteratingSystem {
    private static final float TURN_SPEED = 4.5f;
    private static final float THRUST = 260;
    private static final float DRAG = 1.1f;
    private static final float RELOAD = 0.16f;

    @Wire
    private Session session;

    private ComponentMapper<Ship> ships;
    private ComponentMapper<Position> positions;
    private ComponentMapper<Motion> motions;
    private ComponentMapper<Body> bodies;
    private Spawner spawner;

    @Override
    protected void process(int id) {
        Ship ship = ships.get(id);
        Position position = positions.get(id);
        Motion motion = motions.get(id);

        motion.spin = session.turn * TURN_SPEED;
        motion.x -= motion.x * DRAG * world.delta;
        motion.y -= motion.y * DRAG * world.delta;
        if (session.thrust) {
            motion.x += (float) Math.cos(position.angle) * THRUST * world.delta;
            motion.y += (float) Math.sin(position.angle) * THRUST * world.delta;
            spawner.exhaust(position);
        }

        ship.reload -= world.delta;
        if (session.fire && ship.reload <= 0) {
            ship.reload = RELOAD;
            spawner.bullet(position);
        }

        ship.shield -= world.delta;
        // The shield flickers in its last second.
        boolean lit = ship.shield > 1 || ship.shield % 0.2f > 0.1f;
        bodies.get(id).kind = lit ? Kind.SHIELDED_SHIP : Kind.SHIP;
    }
}
