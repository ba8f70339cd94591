package dev.phalanx.bench.random;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.DominionParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Asks the entity objects, which are Dominion's ids. */
final class DominionLookup implements Lookup {
    private final Dominion dominion = DominionParts.create();
    private final Entity[] entities;

    DominionLookup(List<Motion> start, int[] order) {
        List<Entity> spawned = IntStream.range(0, start.size())
                .mapToObj(index -> spawn(index, start.get(index)))
                .toList();
        entities = Arrays.stream(order).mapToObj(spawned::get).toArray(Entity[]::new);
    }

    @Override
    public float sumOfX() {
        float sum = 0;
        for (Entity entity : entities) {
            sum += entity.get(Position.class).x;
        }
        return sum;
    }

    @Override
    public void mirror() {
        for (Entity entity : entities) {
            Position position = entity.get(Position.class);
            position.x = -position.x;
        }
    }

    private Entity spawn(int index, Motion motion) {
        Position position = new Position(motion.x(), motion.y());
        Velocity velocity = new Velocity(motion.vx(), motion.vy());
        if (Lookup.isStill(index)) {
            return dominion.createEntity(position);
        }
        return Lookup.isPosed(index)
                ? dominion.createEntity(position, velocity, new PeerPose().set(Pose.of(motion)))
                : dominion.createEntity(position, velocity);
    }
}
