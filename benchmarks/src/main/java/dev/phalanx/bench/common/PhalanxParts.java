package dev.phalanx.bench.common;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** Phalanx's components, and a world that has been played in. */
public final class PhalanxParts {
    public record Position(float x, float y) {}

    public record Velocity(float x, float y) {}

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
        WarmUpGame.playOnce();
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
}
