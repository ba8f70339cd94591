package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Function;

/** A {@code forEach} with field handles, or with whole records. */
class PhalanxIteration implements Iteration {
    final World world = PhalanxParts.warmedWorld();

    PhalanxIteration(List<Motion> start, Function<SystemContext, EntitySystem> movement) {
        start.forEach(motion -> PhalanxParts.spawn(world, motion));
        world.addSystem(Phase.FIXED, movement);
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Motion> motions() {
        return PhalanxParts.motions(world);
    }

    static EntitySystem moveWholeRecords(SystemContext context) {
        Mapper<Position> positions = context.write(Position.class);
        Mapper<Velocity> velocities = context.read(Velocity.class);
        Query moving = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> moving.forEach(row -> {
            Position position = positions.get(row);
            Velocity velocity = velocities.get(row);
            positions.set(row, new Position(position.x() + velocity.x() * delta, position.y() + velocity.y() * delta));
        });
    }

    static final class Movement implements EntitySystem {
        private final Query moving;
        private final FloatField x;
        private final FloatField y;
        private final FloatField vx;
        private final FloatField vy;

        Movement(SystemContext context) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.read(Velocity.class).floatField(Velocity::x);
            vy = context.read(Velocity.class).floatField(Velocity::y);
            moving = context.query(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        public void update(float delta) {
            moving.forEach(row -> {
                x.add(row, vx.get(row) * delta);
                y.add(row, vy.get(row) * delta);
            });
        }
    }
}
