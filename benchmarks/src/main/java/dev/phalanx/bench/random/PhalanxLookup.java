package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** A field handle, by id. */
final class PhalanxLookup implements Lookup {
    private final FloatField x;
    private final long[] ids;

    PhalanxLookup(List<Motion> start, int[] order) {
        World world = PhalanxParts.warmedWorld();
        long[] spawned = start.stream()
                .mapToLong(motion -> PhalanxParts.spawn(world, motion))
                .toArray();
        world.step();
        x = world.mapper(Position.class).floatField(Position::x);
        ids = Arrays.stream(order).mapToLong(index -> spawned[index]).toArray();
    }

    @Override
    public float sumOfX() {
        float sum = 0;
        for (long id : ids) {
            sum += x.get(id);
        }
        return sum;
    }
}
