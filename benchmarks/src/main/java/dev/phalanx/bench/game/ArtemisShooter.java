package dev.phalanx.bench.game;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import dev.phalanx.bench.game.PeerParts.Bounty;
import dev.phalanx.bench.game.PeerParts.Health;
import dev.phalanx.bench.game.PeerParts.Position;
import dev.phalanx.bench.game.PeerParts.Velocity;
import java.util.List;

/** Systems that loop over their ids, archetypes, and a subscription's listener for the score. */
final class ArtemisShooter implements Shooter {
    private final Arena arena;
    private final World world = ArtemisParts.world(new Steer(), new Move(), new Hit(), new Score(), new Refill());
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final ComponentMapper<Bounty> bounties = world.getMapper(Bounty.class);
    private final EntitySubscription enemies =
            world.getAspectSubscriptionManager().get(enemyAspect());
    private final EntitySubscription bullets =
            world.getAspectSubscriptionManager().get(bulletAspect());
    private final Archetype bulletType =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final Archetype enemyType =
            new ArchetypeBuilder(bulletType).add(Health.class).add(Bounty.class).build(world);
    private final Grid grid;
    private int deadEnemies;
    private int deadBullets;
    private long score;

    ArtemisShooter(Arena arena) {
        this.arena = arena;
        grid = new Grid(arena);
        spawn(arena.enemies, arena.bullets);
    }

    @Override
    public void step() {
        world.process();
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public List<Enemy> enemies() {
        return ArtemisParts.ids(world, enemyAspect())
                .mapToObj(
                        id -> PeerParts.enemy(positions.get(id), velocities.get(id), healths.get(id), bounties.get(id)))
                .toList();
    }

    @Override
    public List<Motion> bullets() {
        return ArtemisParts.ids(world, bulletAspect())
                .mapToObj(id -> PeerParts.bullet(positions.get(id), velocities.get(id)))
                .toList();
    }

    private static Aspect.Builder enemyAspect() {
        return Aspect.all(List.of(Position.class, Velocity.class, Health.class, Bounty.class));
    }

    private static Aspect.Builder bulletAspect() {
        return Aspect.all(List.of(Position.class, Velocity.class)).exclude(List.of(Health.class));
    }

    private void spawn(int newEnemies, int newBullets) {
        for (int i = 0; i < newEnemies; i++) {
            Enemy enemy = arena.nextEnemy();
            int id = world.create(enemyType);
            positions.get(id).set(enemy.x(), enemy.y());
            velocities.get(id).set(enemy.vx(), enemy.vy());
            healths.get(id).set(enemy.health());
            bounties.get(id).set(enemy.bounty());
        }
        for (int i = 0; i < newBullets; i++) {
            Motion bullet = arena.nextBullet();
            int id = world.create(bulletType);
            positions.get(id).set(bullet.x(), bullet.y());
            velocities.get(id).set(bullet.vx(), bullet.vy());
        }
    }

    private final class Steer extends ArtemisLoop {
        Steer() {
            super(enemyAspect());
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            for (int i = 0; i < size; i++) {
                PeerParts.steer(positions.get(ids[i]), velocities.get(ids[i]), arena.centre);
            }
        }
    }

    private final class Move extends ArtemisLoop {
        Move() {
            super(Aspect.all(List.of(Position.class, Velocity.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            for (int i = 0; i < size; i++) {
                PeerParts.move(positions.get(ids[i]), velocities.get(ids[i]), delta);
            }
        }
    }

    private final class Hit extends BaseSystem {
        @Override
        protected void processSystem() {
            grid.clear();
            deadBullets = list(bullets.getEntities());
            deadEnemies = hit(enemies.getEntities());
        }

        private int list(IntBag entities) {
            int[] ids = entities.getData();
            int dead = 0;
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                if (arena.stopsBullet(position.x, position.y)) {
                    world.delete(ids[i]);
                    dead++;
                } else {
                    grid.add(position.x, position.y);
                }
            }
            return dead;
        }

        private int hit(IntBag entities) {
            int[] ids = entities.getData();
            int dead = 0;
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                int hits = grid.hitsAt(position.x, position.y);
                if (hits > 0 && healths.get(ids[i]).isEndedBy(hits)) {
                    world.delete(ids[i]);
                    dead++;
                }
            }
            return dead;
        }
    }

    /** It shares the enemies' subscription, so that the world has one fewer to keep. */
    private final class Score extends BaseEntitySystem {
        Score() {
            super(enemyAspect());
        }

        @Override
        protected void removed(int id) {
            score += bounties.get(id).points;
        }

        @Override
        protected void processSystem() {}
    }

    /** It goes by counts, since asking a subscription for its size would rebuild its list. */
    private final class Refill extends BaseSystem {
        @Override
        protected void processSystem() {
            spawn(deadEnemies, deadBullets);
        }
    }
}
