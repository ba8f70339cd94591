package dev.phalanx.bench.random;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.Motion;
import java.util.Arrays;
import java.util.List;

/** A mapper on the entity objects, which are Ashley's ids. */
final class AshleyLookup implements Lookup {
    private final Entity[] entities;

    AshleyLookup(List<Motion> start, int[] order) {
        Engine engine = new Engine();
        List<Entity> spawned =
                start.stream().map(motion -> AshleyParts.spawn(engine, motion)).toList();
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
}
