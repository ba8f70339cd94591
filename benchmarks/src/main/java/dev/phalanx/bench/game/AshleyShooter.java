package dev.phalanx.bench.game;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import dev.phalanx.bench.game.PeerParts.Bounty;
import dev.phalanx.bench.game.PeerParts.Health;
import dev.phalanx.bench.game.PeerParts.Position;
import dev.phalanx.bench.game.PeerParts.Velocity;
import java.util.ArrayList;
import java.util.List;

/** Loops over families, pools, and a listener for the score. Ashley searches its lists for each entity that dies. */
final class AshleyShooter implements Shooter {
    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
    private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);
    private static final ComponentMapper<Bounty> BOUNTIES = ComponentMapper.getFor(Bounty.class);

    private final Arena arena;
    private final Grid grid;
    private final PooledEngine engine;
    private final ImmutableArray<Entity> enemies;
    private final ImmutableArray<Entity> bullets;
    private long score;

    AshleyShooter(Arena arena) {
        this.arena = arena;
        grid = new Grid(arena);
        engine = new PooledEngine(arena.bullets, arena.enemies, arena.bullets, arena.enemies);
        Family enemy = Family.all(Position.class, Velocity.class, Health.class, Bounty.class)
                .get();
        enemies = engine.getEntitiesFor(enemy);
        bullets = engine.getEntitiesFor(
                Family.all(Position.class, Velocity.class).exclude(Health.class).get());
        engine.addEntityListener(enemy, new EntityListener() {
            @Override
            public void entityAdded(Entity entity) {}

            @Override
            public void entityRemoved(Entity entity) {
                score += BOUNTIES.get(entity).points;
            }
        });
        engine.addSystem(new EntitySystem() {
            @Override
            public void update(float delta) {
                steer();
                // A family of all that move would be a third list to search.
                move(enemies, delta);
                move(bullets, delta);
                hit();
            }
        });
        refill();
    }

    @Override
    public void step() {
        engine.update(Motion.DELTA);
        refill();
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public List<Enemy> enemies() {
        List<Enemy> all = new ArrayList<>();
        for (Entity entity : enemies) {
            all.add(PeerParts.enemy(
                    POSITIONS.get(entity), VELOCITIES.get(entity), HEALTHS.get(entity), BOUNTIES.get(entity)));
        }
        return all;
    }

    @Override
    public List<Motion> bullets() {
        List<Motion> all = new ArrayList<>();
        bullets.forEach(entity -> all.add(PeerParts.bullet(POSITIONS.get(entity), VELOCITIES.get(entity))));
        return all;
    }

    private void steer() {
        for (int i = 0, size = enemies.size(); i < size; i++) {
            PeerParts.steer(POSITIONS.get(enemies.get(i)), VELOCITIES.get(enemies.get(i)), arena.centre);
        }
    }

    private static void move(ImmutableArray<Entity> family, float delta) {
        for (int i = 0, size = family.size(); i < size; i++) {
            PeerParts.move(POSITIONS.get(family.get(i)), VELOCITIES.get(family.get(i)), delta);
        }
    }

    private void hit() {
        grid.clear();
        for (int i = 0, size = bullets.size(); i < size; i++) {
            Position position = POSITIONS.get(bullets.get(i));
            if (arena.stopsBullet(position.x, position.y)) {
                engine.removeEntity(bullets.get(i));
            } else {
                grid.add(position.x, position.y);
            }
        }
        for (int i = 0, size = enemies.size(); i < size; i++) {
            Position position = POSITIONS.get(enemies.get(i));
            int hits = grid.hitsAt(position.x, position.y);
            if (hits > 0 && HEALTHS.get(enemies.get(i)).isEndedBy(hits)) {
                engine.removeEntity(enemies.get(i));
            }
        }
    }

    private void refill() {
        while (enemies.size() < arena.enemies) {
            Enemy enemy = arena.nextEnemy();
            engine.addEntity(moving(enemy.x(), enemy.y(), enemy.vx(), enemy.vy())
                    .add(engine.createComponent(Health.class).set(enemy.health()))
                    .add(engine.createComponent(Bounty.class).set(enemy.bounty())));
        }
        while (bullets.size() < arena.bullets) {
            Motion bullet = arena.nextBullet();
            engine.addEntity(moving(bullet.x(), bullet.y(), bullet.vx(), bullet.vy()));
        }
    }

    private Entity moving(float x, float y, float vx, float vy) {
        return engine.createEntity()
                .add(engine.createComponent(Position.class).set(x, y))
                .add(engine.createComponent(Velocity.class).set(vx, vy));
    }
}
