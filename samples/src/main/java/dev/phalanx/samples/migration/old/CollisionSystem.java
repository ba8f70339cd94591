package dev.phalanx.samples.migration.old;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.annotations.One;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Bullet;
import dev.phalanx.samples.migration.old.Components.Kind;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Rock;
import dev.phalanx.samples.migration.old.Components.Ship;

/** Breaks each rock that a bullet or an unshielded ship touches. */
@All({Rock.class, Position.class, Body.class})
@SuppressWarnings("NullAway.Init") // Artemis injects the fields
final class CollisionSystem extends IteratingSystem {
    @Wire
    private Session session;

    @One({Bullet.class, Ship.class})
    private EntitySubscription hitters;

    private ComponentMapper<Position> positions;
    private ComponentMapper<Body> bodies;
    private ComponentMapper<Ship> ships;
    private Spawner spawner;

    // A deleted entity stays in its subscriptions until this system ends, and must not hit twice.
    private final IntBag spent = new IntBag();

    @Override
    protected void begin() {
        spent.clear();
    }

    @Override
    protected void process(int rock) {
        IntBag ids = hitters.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            int hitter = ids.get(i);
            boolean shielded = ships.has(hitter) && ships.get(hitter).shield > 0;
            if (!shielded && !spent.contains(hitter) && touch(rock, hitter)) {
                spend(hitter);
                shatter(rock);
                return;
            }
        }
    }

    private boolean touch(int first, int second) {
        Position a = positions.get(first);
        Position b = positions.get(second);
        return Math.hypot(a.x - b.x, a.y - b.y) < bodies.get(first).kind.radius + bodies.get(second).kind.radius;
    }

    private void spend(int hitter) {
        if (ships.has(hitter)) {
            session.ships--;
            spawner.explosion(positions.get(hitter), 80);
        }
        spent.add(hitter);
        world.delete(hitter);
    }

    private void shatter(int rock) {
        Kind kind = bodies.get(rock).kind;
        Position position = positions.get(rock);
        if (kind == Kind.SMALL_ROCK) {
            session.score += 100;
        } else {
            session.score += kind == Kind.LARGE_ROCK ? 20 : 50;
            spawner.fragments(kind == Kind.LARGE_ROCK ? Kind.MEDIUM_ROCK : Kind.SMALL_ROCK, position);
        }
        spawner.explosion(position, 8 + (int) kind.radius);
        world.delete(rock);
    }
}
