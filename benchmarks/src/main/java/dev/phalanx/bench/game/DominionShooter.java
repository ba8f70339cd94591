package dev.phalanx.bench.game;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import dev.phalanx.bench.game.PeerParts.Bounty;
import dev.phalanx.bench.game.PeerParts.Health;
import dev.phalanx.bench.game.PeerParts.Position;
import dev.phalanx.bench.game.PeerParts.Velocity;
import java.util.List;

/** Loops over compositions, and prepared ones to create from. Dominion has no listeners, so the killer scores. */
final class DominionShooter implements Shooter {
    private final Dominion dominion = DominionParts.create();
    private final Composition.Of2<Position, Velocity> bulletType =
            dominion.composition().of(Position.class, Velocity.class);
    private final Composition.Of4<Position, Velocity, Health, Bounty> enemyType =
            dominion.composition().of(Position.class, Velocity.class, Health.class, Bounty.class);
    private final Arena arena;
    private final Grid grid;
    private long score;

    DominionShooter(Arena arena) {
        this.arena = arena;
        grid = new Grid(arena);
        spawn(arena.enemies, arena.bullets);
    }

    @Override
    public void step() {
        steer();
        move();
        int deadBullets = listBullets();
        spawn(hit(), deadBullets);
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public List<Enemy> enemies() {
        return dominion.findCompositionsWith(Position.class, Velocity.class, Health.class, Bounty.class).stream()
                .map(found -> PeerParts.enemy(found.comp1(), found.comp2(), found.comp3(), found.comp4()))
                .toList();
    }

    @Override
    public List<Motion> bullets() {
        return dominion.findCompositionsWith(Position.class, Velocity.class).without(Health.class).stream()
                .map(found -> PeerParts.bullet(found.comp1(), found.comp2()))
                .toList();
    }

    private void steer() {
        for (var found :
                dominion.findCompositionsWith(Position.class, Velocity.class).withAlso(Health.class)) {
            PeerParts.steer(found.comp1(), found.comp2(), arena.centre);
        }
    }

    private void move() {
        for (var found : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            PeerParts.move(found.comp1(), found.comp2(), Motion.DELTA);
        }
    }

    // Dominion walks a chunk backwards, so the row that fills a gap has been visited.
    private int listBullets() {
        int dead = 0;
        grid.clear();
        for (var found : dominion.findEntitiesWith(Position.class).without(Health.class)) {
            if (arena.stopsBullet(found.comp().x, found.comp().y)) {
                dominion.deleteEntity(found.entity());
                dead++;
            } else {
                grid.add(found.comp().x, found.comp().y);
            }
        }
        return dead;
    }

    private int hit() {
        int dead = 0;
        for (var found : dominion.findEntitiesWith(Position.class).withAlso(Health.class)) {
            int hits = grid.hitsAt(found.comp().x, found.comp().y);
            if (hits > 0 && found.entity().get(Health.class).isEndedBy(hits)) {
                score += found.entity().get(Bounty.class).points;
                dominion.deleteEntity(found.entity());
                dead++;
            }
        }
        return dead;
    }

    private void spawn(int newEnemies, int newBullets) {
        for (int i = 0; i < newEnemies; i++) {
            Enemy enemy = arena.nextEnemy();
            dominion.createPreparedEntity(enemyType.withValue(
                    new Position().set(enemy.x(), enemy.y()),
                    new Velocity().set(enemy.vx(), enemy.vy()),
                    new Health().set(enemy.health()),
                    new Bounty().set(enemy.bounty())));
        }
        for (int i = 0; i < newBullets; i++) {
            Motion bullet = arena.nextBullet();
            dominion.createPreparedEntity(bulletType.withValue(
                    new Position().set(bullet.x(), bullet.y()), new Velocity().set(bullet.vx(), bullet.vy())));
        }
    }
}
