package dev.phalanx.bench.common;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** Phalanx's components, and a world that has been played in. */
public final class PhalanxParts {
    public record Position(float x, float y) {}

    public record Velocity(float x, float y) {}

    record Health(int points) {}

    record Burning(float heat) {}

    record Stunned() {}

    private static final int EXTRAS = 2000;

    private PhalanxParts() {}

    /**
     * An empty world, made after other systems have run hot through the same handles, loops, edits and watches. In a
     * real game the JIT has seen all of those, and a benchmark with one lone loop would flatter us.
     */
    public static World warmedWorld() {
        return warmedWorld(World.builder());
    }

    /** The same, with other settings. */
    public static World warmedWorld(World.Builder settings) {
        warmUp();
        return settings.build();
    }

    /** Plays those other systems, in a world of their own. */
    public static void warmUp() {
        World game = new World();
        Template extra = Template.of(new Position(0, 0), new Velocity(1, 2), new Health(50));
        game.spawnMany(extra, EXTRAS);
        game.addSystem(Phase.FIXED, PhalanxParts::drag);
        game.addSystem(Phase.FIXED, PhalanxParts::wrap);
        game.addSystem(Phase.FIXED, context -> hurt(context, extra));
        game.addSystem(Phase.FIXED, PhalanxParts::react);
        for (int step = 0; step < 300; step++) {
            game.step();
        }
    }

    public static long spawn(World world, Motion motion) {
        return world.spawn(new Position(motion.x(), motion.y()), new Velocity(motion.vx(), motion.vy()));
    }

    /** Every component of a type. */
    public static <T> List<T> all(World world, Class<T> type) {
        return Arrays.stream(world.query(Aspect.all(type)).toArray())
                .mapToObj(entity -> world.get(entity, type))
                .toList();
    }

    public static List<Motion> motions(World world) {
        return Arrays.stream(
                        world.query(Aspect.all(Position.class, Velocity.class)).toArray())
                .mapToObj(entity -> motion(world, entity))
                .toList();
    }

    public static Motion motion(World world, long entity) {
        Position position = world.get(entity, Position.class);
        Velocity velocity = world.get(entity, Velocity.class);
        return new Motion(position.x(), position.y(), velocity.x(), velocity.y());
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
}
