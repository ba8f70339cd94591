package dev.phalanx.bench.iterate;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.Arrays;
import java.util.List;

/** Mappers in a loop over the subscription's ids. */
final class ArtemisIteration implements Iteration {
    private final World world;

    /** The entities of the {@code excluded} numbers get a marker that the system's aspect shuts out. */
    ArtemisIteration(List<Motion> start, int... excluded) {
        Aspect.Builder aspect = ArtemisParts.moving();
        // Knowing of the marker would cost an array as long as the others, which memory would count.
        if (excluded.length > 0) {
            aspect.exclude(List.of(PeerMarker.class));
        }
        world = ArtemisParts.world(start.size(), new Movement(aspect));
        int[] ids = start.stream()
                .mapToInt(motion -> ArtemisParts.spawn(world, motion))
                .toArray();
        Arrays.stream(excluded)
                .forEach(number -> world.getMapper(PeerMarker.class).create(ids[number]));
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Motion> motions() {
        return ArtemisParts.motions(world);
    }

    private static final class Movement extends ArtemisLoop {
        Movement(Aspect.Builder aspect) {
            super(aspect);
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            for (int i = 0; i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x * delta;
                position.y += velocity.y * delta;
            }
        }
    }
}
