package dev.phalanx.bench.random;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A mapper, by id. */
final class ArtemisLookup implements Lookup {
    private final ComponentMapper<Position> positions;
    private final int[] ids;

    ArtemisLookup(List<Motion> start, int[] order) {
        World world = ArtemisParts.world();
        int[] spawned = IntStream.range(0, start.size())
                .map(index -> spawn(world, index, start.get(index)))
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

    @Override
    public void mirror() {
        for (int id : ids) {
            Position position = positions.get(id);
            position.x = -position.x;
        }
    }

    private static int spawn(World world, int index, Motion motion) {
        int id = ArtemisParts.spawn(world, motion);
        if (Lookup.isStill(index)) {
            world.getMapper(Velocity.class).remove(id);
        } else if (Lookup.isPosed(index)) {
            world.getMapper(PeerPose.class).create(id).set(Pose.of(motion));
        }
        return id;
    }
}
