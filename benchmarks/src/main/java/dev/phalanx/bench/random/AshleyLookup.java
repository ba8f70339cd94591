package dev.phalanx.bench.random;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.AshleyParts.Position;
import dev.phalanx.bench.common.AshleyParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A mapper on the entity objects, which are Ashley's ids. */
final class AshleyLookup implements Lookup {
    private final Entity[] entities;

    AshleyLookup(List<Motion> start, int[] order) {
        Engine engine = new Engine();
        List<Entity> spawned = IntStream.range(0, start.size())
                .mapToObj(index -> spawn(engine, index, start.get(index)))
                .toList();
        entities = Arrays.stream(order).mapToObj(spawned::get).toArray(Entity[]::new);
    }

    @Override
    public float sumOfX() {
        float sum = 0;
        for (Entity entity : entities) {
            sum += AshleyParts.POSITIONS.get(entity).x;
        }
        return sum;
    }

    @Override
    public void mirror() {
        for (Entity entity : entities) {
            Position position = AshleyParts.POSITIONS.get(entity);
            position.x = -position.x;
        }
    }

    private static Entity spawn(Engine engine, int index, Motion motion) {
        Entity entity = AshleyParts.spawn(engine, motion);
        if (Lookup.isStill(index)) {
            entity.remove(Velocity.class);
        } else if (Lookup.isPosed(index)) {
            entity.add(new PeerPose().set(Pose.of(motion)));
        }
        return entity;
    }
}
