package dev.phalanx.bench.common;

import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.concurrent.TimeUnit;

/** Systems that use every way into a world, and that no workload measures. */
final class WarmUpGame {
    record Health(int points) {}

    record Burning(float heat) {}

    record Stunned() {}

    private static final int EXTRAS = 2000;
    private static final int LEAST_STEPS = 300;

    /** Compilers work on other threads, so a number of steps alone may end before they do. */
    private static final long LEAST_NANOS = TimeUnit.MILLISECONDS.toNanos(450);

    private static boolean played;

    private WarmUpGame() {}

    /** What the JIT learns lasts as long as the JVM, so a second call does nothing. */
    static synchronized void playOnce() {
        if (played) {
            return;
        }
        played = true;
        try (World game = new World()) {
            Template extra = Template.of(new Position(0, 0), new Velocity(1, 2), new Health(50));
            IntField points = game.mapper(Health.class).intField(Health::points);
            game.spawnMany(extra, EXTRAS, row -> points.add(row, game.random().nextInt(10)));
            game.addSystem(Phase.FIXED, WarmUpGame::drag);
            game.addSystem(Phase.FIXED, WarmUpGame::wrap);
            game.addSystem(Phase.FIXED, context -> hurt(context, extra));
            game.addSystem(Phase.FIXED, WarmUpGame::react);
            game.addSystem(Phase.FIXED, WarmUpGame::flee);
            game.addSystem(Phase.FIXED, WarmUpGame::jostle);
            game.addSystem(Phase.FIXED, WarmUpGame::blow);
            game.addSystem(Phase.FIXED, WarmUpGame::search);
            long start = System.nanoTime();
            for (int step = 0; step < LEAST_STEPS || System.nanoTime() - start < LEAST_NANOS; step++) {
                game.step();
            }
        }
    }

    private static EntitySystem drag(SystemContext context) {
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Velocity.class).exclude(Stunned.class));
        return delta -> query.forEach(row -> {
            vx.set(row, vx.get(row) * 0.99f);
            vy.add(row, delta);
        });
    }

    private static EntitySystem wrap(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        Query query = context.query(Aspect.all(Position.class));
        return delta -> query.forEach(row -> {
            x.add(row, 3);
            if (x.get(row) > 100) {
                x.set(row, 0);
                y.add(row, 1);
            }
        });
    }

    private static EntitySystem hurt(SystemContext context, Template extra) {
        World world = context.world();
        IntField points = context.write(Health.class).intField(Health::points);
        Query query = context.query(Aspect.all(Health.class));
        return delta -> query.forEach(row -> {
            points.add(row, -world.random().nextInt(3));
            if (points.get(row) <= 0) {
                world.destroy(row.entity());
                world.spawn(extra);
            } else if (points.get(row) == 20) {
                world.set(row.entity(), new Burning(1));
            } else if (points.get(row) == 10) {
                world.set(row.entity(), new Stunned());
                world.remove(row.entity(), Burning.class);
            }
        });
    }

    private static EntitySystem react(SystemContext context) {
        FloatField heat = context.write(Burning.class).floatField(Burning::heat);
        Watch burning = context.watch(Aspect.all(Burning.class)).changesOf(Health.class, Burning.class);
        Query query = context.query(Aspect.all(Burning.class));
        return delta -> {
            burning.changed().forEach(entity -> heat.add(entity, delta));
            query.forEach(row -> heat.set(row, heat.get(row) / 2));
        };
    }

    private static EntitySystem flee(SystemContext context) {
        Mapper<Velocity> velocities = context.write(Velocity.class);
        Mapper<Burning> fires = context.read(Burning.class);
        Mapper<Stunned> stunned = context.read(Stunned.class);
        Query query = context.query(Aspect.all(Velocity.class));
        return delta -> query.forEach(row -> {
            Burning fire = fires.find(row);
            if (fire != null || stunned.has(row)) {
                Velocity velocity = velocities.get(row);
                velocities.set(row, new Velocity(fire == null ? 0 : fire.heat(), -velocity.y()));
            }
        });
    }

    private static EntitySystem jostle(SystemContext context) {
        World world = context.world();
        Mapper<Velocity> velocities = context.write(Velocity.class);
        Query query = context.query(Aspect.all(Position.class, Velocity.class, Burning.class));
        return delta -> {
            for (long entity : query.toArray()) {
                Position position = world.get(entity, Position.class);
                Velocity velocity = velocities.get(entity);
                world.set(entity, new Position(position.x(), position.y() + velocity.y()));
                world.set(entity, new Burning(world.get(entity, Health.class).points()));
                velocities.set(entity, new Velocity(velocity.y(), velocity.x()));
            }
        };
    }

    private static EntitySystem blow(SystemContext context) {
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Velocity.class));
        return delta -> {
            query.forEachChunk(chunk -> {
                float[] values = vx.write(chunk);
                for (int i = chunk.from(); i < chunk.to(); i++) {
                    values[i] += delta;
                }
                for (Row row : chunk) {
                    vy.add(row, delta);
                }
            });
            query.forEachParallel(row -> vy.add(row, -vx.get(row) * delta));
        };
    }

    private static EntitySystem search(SystemContext context) {
        IntField points = context.read(Health.class).intField(Health::points);
        Query query = context.query(Aspect.all(Health.class));
        return delta -> query.forEachWhile(row -> points.get(row) > 1);
    }
}
