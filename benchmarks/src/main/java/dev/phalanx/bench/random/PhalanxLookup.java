package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The three ways to an entity's component by id. */
abstract class PhalanxLookup implements Lookup {
    final World world = PhalanxParts.warmedWorld();
    final long[] ids;

    PhalanxLookup(List<Motion> start, int[] order) {
        long[] spawned = IntStream.range(0, start.size())
                .mapToLong(index -> spawn(index, start.get(index)))
                .toArray();
        world.step();
        ids = Arrays.stream(order).mapToLong(index -> spawned[index]).toArray();
    }

    private long spawn(int index, Motion motion) {
        Position position = new Position(motion.x(), motion.y());
        Velocity velocity = new Velocity(motion.vx(), motion.vy());
        if (Lookup.isStill(index)) {
            return world.spawn(position);
        }
        return Lookup.isPosed(index)
                ? world.spawn(position, velocity, Pose.of(motion))
                : world.spawn(position, velocity);
    }

    static final class ByHandle extends PhalanxLookup {
        private final FloatField x = world.mapper(Position.class).floatField(Position::x);

        ByHandle(List<Motion> start, int[] order) {
            super(start, order);
        }

        @Override
        public float sumOfX() {
            float sum = 0;
            for (long id : ids) {
                sum += x.get(id);
            }
            return sum;
        }

        @Override
        public void mirror() {
            for (long id : ids) {
                x.set(id, -x.get(id));
            }
        }
    }

    static final class ByMapper extends PhalanxLookup {
        private final Mapper<Position> positions = world.mapper(Position.class);

        ByMapper(List<Motion> start, int[] order) {
            super(start, order);
        }

        @Override
        public float sumOfX() {
            float sum = 0;
            for (long id : ids) {
                sum += positions.get(id).x();
            }
            return sum;
        }

        @Override
        public void mirror() {
            for (long id : ids) {
                Position position = positions.get(id);
                positions.set(id, new Position(-position.x(), position.y()));
            }
        }
    }

    static final class ByWorld extends PhalanxLookup {
        ByWorld(List<Motion> start, int[] order) {
            super(start, order);
        }

        @Override
        public float sumOfX() {
            float sum = 0;
            for (long id : ids) {
                sum += world.get(id, Position.class).x();
            }
            return sum;
        }

        @Override
        public void mirror() {
            for (long id : ids) {
                Position position = world.get(id, Position.class);
                world.set(id, new Position(-position.x(), position.y()));
            }
        }
    }
}
