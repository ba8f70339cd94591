package dev.phalanx.bench.random;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.Motion;
import java.util.Arrays;
import java.util.List;

/** Asks the entity objects, which are Dominion's ids. */
final class DominionLookup implements Lookup {
    private final Dominion dominion = DominionParts.create();
    private final Entity[] entities;

    DominionLookup(List<Motion> start, int[] order) {
        List<Entity> spawned = start.stream()
                .map(motion -> DominionParts.spawn(dominion, motion))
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
}
