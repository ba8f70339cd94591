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
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A {@code forEach} with field handles, or with whole records. */
class PhalanxIteration implements Iteration {
    private static final String FROZEN = "frozen";
    private static final Aspect MOVING = Aspect.all(Position.class, Velocity.class);

    final World world = PhalanxParts.warmedWorld();

    PhalanxIteration(List<Motion> start, Function<SystemContext, EntitySystem> movement) {
        start.forEach(motion -> PhalanxParts.spawn(world, motion));
        world.addSystem(Phase.FIXED, movement);
    }

    /** The loop by field handles, with the entities of these numbers left out by a tag. */
    static Iteration excluding(List<Motion> start, int[] excluded) {
        PhalanxIteration iteration =
                new PhalanxIteration(start, context -> new Movement(context, MOVING.withoutTag(FROZEN)));
        long[] ids = iteration.world.query(MOVING).toArray();
        Arrays.stream(excluded).forEach(number -> iteration.world.addTag(ids[number], FROZEN));
        return iteration;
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
        Query moving = context.query(MOVING);
        return delta -> moving.forEach(row -> {
            Position position = positions.get(row);
            Velocity velocity = velocities.get(row);
            positions.set(row, new Position(position.x() + velocity.x() * delta, position.y() + velocity.y() * delta));
        });
    }

    static class Movement implements EntitySystem {
        final Query moving;
        final FloatField x;
        final FloatField y;
        final FloatField vx;
        final FloatField vy;

        Movement(SystemContext context) {
            this(context, MOVING);
        }

        Movement(SystemContext context, Aspect aspect) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.read(Velocity.class).floatField(Velocity::x);
            vy = context.read(Velocity.class).floatField(Velocity::y);
            moving = context.query(aspect);
        }

        @Override
        public void update(float delta) {
            moving.forEach(row -> {
                x.add(row, vx.get(row) * delta);
                y.add(row, vy.get(row) * delta);
            });
        }
    }

    /** The body is a method of the system, which keeps the delta for it. */
    static final class ByReference extends Movement {
        private float delta;

        ByReference(SystemContext context) {
            super(context);
        }

        @Override
        public void update(float delta) {
            this.delta = delta;
            moving.forEach(this::move);
        }

        private void move(Row row) {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        }
    }

    /** The body hands the row to a method, which hands it to another. */
    static final class ByCalls extends Movement {
        ByCalls(SystemContext context) {
            super(context);
        }

        @Override
        public void update(float delta) {
            moving.forEach(row -> move(row, delta));
        }

        private void move(Row row, float delta) {
            advance(x, vx, row, delta);
            advance(y, vy, row, delta);
        }

        private static void advance(FloatField place, FloatField speed, Row row, float delta) {
            place.add(row, speed.get(row) * delta);
        }
    }
}
