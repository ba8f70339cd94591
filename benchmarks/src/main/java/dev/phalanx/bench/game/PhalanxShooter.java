package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.bench.game.Arena.Enemy;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** Five systems, with a {@code forEach} over field handles for each loop. */
final class PhalanxShooter implements Shooter {
    record Health(int points) {}

    record Bounty(int points) {}

    private static final Aspect ENEMIES = Aspect.all(Position.class, Velocity.class, Health.class);
    private static final Aspect BULLETS =
            Aspect.all(Position.class, Velocity.class).exclude(Health.class);
    private static final Template BULLET = Template.of(new Position(0, 0), new Velocity(0, 0));
    private static final Template ENEMY = BULLET.with(new Health(0)).with(new Bounty(0));

    private final World world = new World();
    private final Arena arena;
    private long score;

    PhalanxShooter(Arena arena) {
        this.arena = arena;
        for (int i = 0; i < arena.enemies; i++) {
            Enemy enemy = arena.nextEnemy();
            world.spawn(
                    new Position(enemy.x(), enemy.y()),
                    new Velocity(enemy.vx(), enemy.vy()),
                    new Health(enemy.health()),
                    new Bounty(enemy.bounty()));
        }
        for (int i = 0; i < arena.bullets; i++) {
            PhalanxParts.spawn(world, arena.nextBullet());
        }
        world.addSystem(Phase.FIXED, this::steer);
        world.addSystem(Phase.FIXED, PhalanxShooter::move);
        world.addSystem(Phase.FIXED, this::hit);
        world.addSystem(Phase.FIXED, this::refill);
        world.addSystem(Phase.FIXED, this::keepScore);
    }

    @Override
    public void step() {
        world.step();
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public List<Enemy> enemies() {
        return Arrays.stream(world.query(ENEMIES).toArray())
                .mapToObj(id -> {
                    Motion motion = PhalanxParts.motion(world, id);
                    int health = world.get(id, Health.class).points();
                    int bounty = world.get(id, Bounty.class).points();
                    return new Enemy(motion.x(), motion.y(), motion.vx(), motion.vy(), health, bounty);
                })
                .toList();
    }

    @Override
    public List<Motion> bullets() {
        return Arrays.stream(world.query(BULLETS).toArray())
                .mapToObj(id -> PhalanxParts.motion(world, id))
                .toList();
    }

    private EntitySystem steer(SystemContext context) {
        FloatField x = context.read(Position.class).floatField(Position::x);
        FloatField y = context.read(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query enemies = context.query(ENEMIES);
        float centre = arena.centre;
        return delta -> enemies.forEach(row -> {
            float dx = centre - x.get(row);
            float dy = centre - y.get(row);
            float pull = Arena.pull(dx, dy);
            vx.set(row, Arena.turned(vx.get(row), dx * pull));
            vy.set(row, Arena.turned(vy.get(row), dy * pull));
        });
    }

    private static EntitySystem move(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.read(Velocity.class).floatField(Velocity::y);
        Query moving = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> moving.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
    }

    private EntitySystem hit(SystemContext context) {
        World world = context.world();
        FloatField x = context.read(Position.class).floatField(Position::x);
        FloatField y = context.read(Position.class).floatField(Position::y);
        IntField health = context.write(Health.class).intField(Health::points);
        Query enemies = context.query(ENEMIES);
        Query bullets = context.query(BULLETS);
        Grid grid = new Grid(arena);
        return delta -> {
            grid.clear();
            bullets.forEach(row -> {
                float atX = x.get(row);
                float atY = y.get(row);
                if (arena.stopsBullet(atX, atY)) {
                    world.destroy(row.entity());
                } else {
                    grid.add(atX, atY);
                }
            });
            enemies.forEach(row -> {
                int hits = grid.hitsAt(x.get(row), y.get(row));
                if (hits > 0) {
                    health.add(row, -hits);
                    if (health.get(row) <= 0) {
                        world.destroy(row.entity());
                    }
                }
            });
        };
    }

    private EntitySystem keepScore(SystemContext context) {
        Watch wanted = context.world().watch(Aspect.all(Bounty.class));
        // Or an enemy that died in the first step would have come and gone unseen.
        wanted.clear();
        return delta -> {
            wanted.removed()
                    .forEach(dead ->
                            score += wanted.lastValue(dead, Bounty.class).points());
            wanted.clear();
        };
    }

    private EntitySystem refill(SystemContext context) {
        World world = context.world();
        Mapper<Position> positions = context.write(Position.class);
        Mapper<Velocity> velocities = context.write(Velocity.class);
        IntField health = context.write(Health.class).intField(Health::points);
        IntField bounty = context.write(Bounty.class).intField(Bounty::points);
        Query enemies = context.query(ENEMIES);
        Query bullets = context.query(BULLETS);
        return delta -> {
            world.spawnMany(ENEMY, arena.enemies - enemies.count(), row -> {
                Enemy enemy = arena.nextEnemy();
                positions.set(row, new Position(enemy.x(), enemy.y()));
                velocities.set(row, new Velocity(enemy.vx(), enemy.vy()));
                health.set(row, enemy.health());
                bounty.set(row, enemy.bounty());
            });
            world.spawnMany(BULLET, arena.bullets - bullets.count(), row -> {
                Motion bullet = arena.nextBullet();
                positions.set(row, new Position(bullet.x(), bullet.y()));
                velocities.set(row, new Velocity(bullet.vx(), bullet.vy()));
            });
        };
    }
}
