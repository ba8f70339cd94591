package dev.phalanx.bench.iterate;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** Mappers in a loop over the subscription's ids. */
final class ArtemisIteration implements Iteration {
    private final World world = ArtemisParts.world(new Movement());

    ArtemisIteration(List<Motion> start) {
        start.forEach(motion -> ArtemisParts.spawn(world, motion));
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
        Movement() {
            super(ArtemisParts.moving());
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
