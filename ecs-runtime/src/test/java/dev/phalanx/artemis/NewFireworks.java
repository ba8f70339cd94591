package dev.phalanx.artemis;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Function;

/** {@link OldFireworks}, system by system, for Phalanx. */
final class NewFireworks {
    record Position(float x, float y) {}

    record Velocity(float x, float y) {}

    record Launcher(float reload, int shots) {}

    record Fuse(float left, int sparks) {}

    record Landed() {}

    private NewFireworks() {}

    static List<Function<SystemContext, EntitySystem>> systems() {
        return List.of(NewFireworks::launching, NewFireworks::falling, NewFireworks::bursting, NewFireworks::moving);
    }

    static void setUp(World world) {
        for (int i = 0; i < 3; i++) {
            world.spawn(new Position(100 * i, 0), new Launcher(0.1f * i, 0));
        }
    }

    private static EntitySystem launching(SystemContext context) {
        World world = context.world();
        Query launchers = context.query(Aspect.all(Launcher.class, Position.class));
        return delta -> launchers.forEach(row -> {
            Launcher launcher = world.get(row.entity(), Launcher.class);
            float reload = launcher.reload() - delta;
            int shots = launcher.shots();
            if (reload <= 0) {
                reload += 0.35f;
                shots++;
                Position position = world.get(row.entity(), Position.class);
                world.spawn(position, new Velocity(shots % 7 - 3, 40), new Fuse(0.5f, 2 + shots % 4));
            }
            world.set(row.entity(), new Launcher(reload, shots));
        });
    }

    private static EntitySystem falling(SystemContext context) {
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query flying = context.query(Aspect.all(Velocity.class).exclude(Landed.class));
        return delta -> flying.forEachChunk(chunk -> {
            float[] values = vy.write(chunk);
            for (int i = chunk.from(); i < chunk.to(); i++) {
                values[i] -= 90 * delta;
            }
        });
    }

    private static EntitySystem bursting(SystemContext context) {
        World world = context.world();
        FloatField left = context.write(Fuse.class).floatField(Fuse::left);
        Query burning = context.query(Aspect.all(Fuse.class, Position.class));
        return delta -> burning.forEach(row -> {
            left.add(row, -delta);
            if (left.get(row) <= 0) {
                Position position = world.get(row.entity(), Position.class);
                for (int i = 0; i < world.get(row.entity(), Fuse.class).sparks(); i++) {
                    world.spawn(position, new Velocity(10 * i - 15, 5 * i), new Fuse(0.9f, 0));
                }
                world.destroy(row.entity());
            }
        });
    }

    private static EntitySystem moving(SystemContext context) {
        World world = context.world();
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        Query flying = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> flying.forEach(row -> {
            Velocity velocity = world.get(row.entity(), Velocity.class);
            x.add(row, velocity.x() * delta);
            y.add(row, velocity.y() * delta);
            if (y.get(row) < 0) {
                world.remove(row.entity(), Velocity.class);
                world.set(row.entity(), new Landed());
            }
        });
    }
}
