package dev.phalanx.bench.random;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.Motion;
import java.util.Arrays;
import java.util.List;

/** A mapper, by id. */
final class ArtemisLookup implements Lookup {
    private final ComponentMapper<Position> positions;
    private final int[] ids;

    ArtemisLookup(List<Motion> start, int[] order) {
        World world = ArtemisParts.world();
        int[] spawned = start.stream()
                .mapToInt(motion -> ArtemisParts.spawn(world, motion))
                .toArray();
        world.process();
        positions = world.getMapper(Position.class);
        ids = Arrays.stream(order).map(index -> spawned[index]).toArray();
    }

    @Override
    public float sumOfX() {
        float sum = 0;
        for (int id : ids) {
            sum += positions.get(id).x;
        }
        return sum;
    }
}
